<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/play">
    <file>play.css</file>
    <file>play-page.ui</file>
    <file>player-bar.ui</file>
    <file>side-tabs.ui</file>
    <file>speech-bubble.ui</file>
    <file>win-card.ui</file>
  </gresource>
</gresources>
