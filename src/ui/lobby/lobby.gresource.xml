<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/lobby">
    <file>computer-page.ui</file>
    <file>lobby.css</file>
    <file>lobby.ui</file>
    <file>opponent-card.ui</file>
  </gresource>
</gresources>
