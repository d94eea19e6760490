<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtk/libgtk/theme/Default">
    <file alias="gtk.css">blank.css</file>
    <file alias="gtk-dark.css">blank.css</file>
  </gresource>
</gresources>
