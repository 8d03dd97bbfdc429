<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/lobby">
    <file>lobby.ui</file>
    <file>opponent-card.ui</file>
    <file>opponent-picker.ui</file>
  </gresource>
</gresources>
