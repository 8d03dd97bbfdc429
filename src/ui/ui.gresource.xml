<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall">
    <file>games/game-row.ui</file>
    <file>games/games-page.ui</file>
    <file>lobby/lobby.ui</file>
    <file>lobby/opponent-card.ui</file>
    <file>lobby/opponent-picker.ui</file>
    <file>play/play-page.ui</file>
    <file>play/player-bar.ui</file>
    <file>preferences.ui</file>
    <file>screen.ui</file>
    <file>shell.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
    <file>welcome/welcome.ui</file>
  </gresource>
</gresources>
