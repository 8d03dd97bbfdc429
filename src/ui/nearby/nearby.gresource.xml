<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/nearby">
    <file>nearby-page.ui</file>
    <file>room-page.ui</file>
    <file>room-panel.ui</file>
    <file>room-row.ui</file>
  </gresource>
</gresources>
