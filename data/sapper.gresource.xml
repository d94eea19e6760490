<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/sapper_game/Sapper">
    <file>learning.css</file>
    <file>shaders/common.glsl</file>
    <file>shaders/finish.glsl</file>
    <file>shaders/grass.glsl</file>
    <file>shaders/ground.glsl</file>
    <file>shaders/label.glsl</file>
    <file>shaders/prop.glsl</file>
    <file>shaders/shadow.glsl</file>
    <file>shaders/sky.glsl</file>
    <file>style.css</file>
    <file>ui/calendar.ui</file>
    <file>ui/card-panel.ui</file>
    <file>ui/header.ui</file>
    <file>ui/lawn.ui</file>
    <file>ui/panel.ui</file>
    <file>ui/replay-bar.ui</file>
    <file>ui/stage.ui</file>
    <file>ui/status-line.ui</file>
    <file>ui/story.ui</file>
    <file>ui/window.ui</file>
  </gresource>
  <gresource prefix="/io/github/sapper_game/Sapper/icons/scalable/actions">
    <file alias="sapper-step-back-symbolic.svg">icons/sapper-step-back-symbolic.svg</file>
    <file alias="sapper-step-on-symbolic.svg">icons/sapper-step-on-symbolic.svg</file>
    <file alias="sapper-guess-back-symbolic.svg">icons/sapper-guess-back-symbolic.svg</file>
    <file alias="sapper-guess-on-symbolic.svg">icons/sapper-guess-on-symbolic.svg</file>
    <file alias="sapper-calendar-symbolic.svg">icons/sapper-calendar-symbolic.svg</file>
    <file alias="sapper-chart-symbolic.svg">icons/sapper-chart-symbolic.svg</file>
    <file alias="sapper-import-symbolic.svg">icons/sapper-import-symbolic.svg</file>
    <file alias="sapper-path-symbolic.svg">icons/sapper-path-symbolic.svg</file>
    <file alias="sapper-list-symbolic.svg">icons/sapper-list-symbolic.svg</file>
    <file alias="sapper-trophy-symbolic.svg">icons/sapper-trophy-symbolic.svg</file>
    <file alias="sapper-bin-symbolic.svg">icons/sapper-bin-symbolic.svg</file>
    <file alias="sapper-blast-symbolic.svg">icons/sapper-blast-symbolic.svg</file>
    <file alias="sapper-check-symbolic.svg">icons/sapper-check-symbolic.svg</file>
    <file alias="sapper-clock-symbolic.svg">icons/sapper-clock-symbolic.svg</file>
    <file alias="sapper-cross-symbolic.svg">icons/sapper-cross-symbolic.svg</file>
    <file alias="sapper-display-symbolic.svg">icons/sapper-display-symbolic.svg</file>
    <file alias="sapper-flag-symbolic.svg">icons/sapper-flag-symbolic.svg</file>
    <file alias="sapper-hint-symbolic.svg">icons/sapper-hint-symbolic.svg</file>
    <file alias="sapper-mine-symbolic.svg">icons/sapper-mine-symbolic.svg</file>
    <file alias="sapper-new-symbolic.svg">icons/sapper-new-symbolic.svg</file>
    <file alias="sapper-pause-symbolic.svg">icons/sapper-pause-symbolic.svg</file>
    <file alias="sapper-play-symbolic.svg">icons/sapper-play-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/sapper_game/Sapper/icons/scalable/apps">
    <file alias="io.github.sapper_game.Sapper-symbolic.svg">icons/io.github.sapper_game.Sapper-symbolic.svg</file>
    <file alias="io.github.sapper_game.Sapper.svg">icons/io.github.sapper_game.Sapper.svg</file>
  </gresource>
</gresources>
