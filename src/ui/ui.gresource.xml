<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall">
    <file>large-text.css</file>
    <file>preferences.ui</file>
    <file>screen-frame.ui</file>
    <file>shell.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
