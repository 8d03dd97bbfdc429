<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/games">
    <file>game-row.ui</file>
    <file>games-page.ui</file>
  </gresource>
</gresources>
