<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/icons/scalable/actions">
    <file alias="ficheall-chat-symbolic.svg">icons/actions/ficheall-chat-symbolic.svg</file>
    <file alias="ficheall-clock-symbolic.svg">icons/actions/ficheall-clock-symbolic.svg</file>
    <file alias="ficheall-computer-symbolic.svg">icons/actions/ficheall-computer-symbolic.svg</file>
    <file alias="ficheall-draw-symbolic.svg">icons/actions/ficheall-draw-symbolic.svg</file>
    <file alias="ficheall-flip-symbolic.svg">icons/actions/ficheall-flip-symbolic.svg</file>
    <file alias="ficheall-games-symbolic.svg">icons/actions/ficheall-games-symbolic.svg</file>
    <file alias="ficheall-hint-symbolic.svg">icons/actions/ficheall-hint-symbolic.svg</file>
    <file alias="ficheall-learn-symbolic.svg">icons/actions/ficheall-learn-symbolic.svg</file>
    <file alias="ficheall-nearby-symbolic.svg">icons/actions/ficheall-nearby-symbolic.svg</file>
    <file alias="ficheall-online-symbolic.svg">icons/actions/ficheall-online-symbolic.svg</file>
    <file alias="ficheall-people-symbolic.svg">icons/actions/ficheall-people-symbolic.svg</file>
    <file alias="ficheall-play-symbolic.svg">icons/actions/ficheall-play-symbolic.svg</file>
    <file alias="ficheall-resign-symbolic.svg">icons/actions/ficheall-resign-symbolic.svg</file>
    <file alias="ficheall-review-symbolic.svg">icons/actions/ficheall-review-symbolic.svg</file>
    <file alias="ficheall-rules-symbolic.svg">icons/actions/ficheall-rules-symbolic.svg</file>
    <file alias="ficheall-star-symbolic.svg">icons/actions/ficheall-star-symbolic.svg</file>
    <file alias="ficheall-threats-symbolic.svg">icons/actions/ficheall-threats-symbolic.svg</file>
    <file alias="ficheall-trophy-symbolic.svg">icons/actions/ficheall-trophy-symbolic.svg</file>
    <file alias="ficheall-engine.svg">opponents/engine.svg</file>
    <file alias="ficheall-level-0.svg">opponents/level-0.svg</file>
    <file alias="ficheall-level-1.svg">opponents/level-1.svg</file>
    <file alias="ficheall-level-10.svg">opponents/level-10.svg</file>
    <file alias="ficheall-level-2.svg">opponents/level-2.svg</file>
    <file alias="ficheall-level-3.svg">opponents/level-3.svg</file>
    <file alias="ficheall-level-4.svg">opponents/level-4.svg</file>
    <file alias="ficheall-level-5.svg">opponents/level-5.svg</file>
    <file alias="ficheall-level-6.svg">opponents/level-6.svg</file>
    <file alias="ficheall-level-7.svg">opponents/level-7.svg</file>
    <file alias="ficheall-level-8.svg">opponents/level-8.svg</file>
    <file alias="ficheall-level-9.svg">opponents/level-9.svg</file>
    <file alias="io.github.ficheall.Ficheall.svg">icons/hicolor/scalable/apps/io.github.ficheall.Ficheall.svg</file>
  </gresource>
</gresources>
