<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/widgets">
    <file>game-options.ui</file>
    <file>message-line.ui</file>
    <file>score-entry.ui</file>
    <file>score-sheet.ui</file>
    <file>speak-button.ui</file>
    <file>tool-button.ui</file>
  </gresource>
</gresources>
