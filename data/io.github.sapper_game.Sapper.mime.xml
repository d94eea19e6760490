<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <glob pattern="*.avf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <glob pattern="*.mvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Vienna MineSweeper replay</comment>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper replay as text</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board</comment>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mine">
    <comment>Minesweeper board</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
