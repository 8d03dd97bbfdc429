<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/nearby">
    <file>fate-list.ui</file>
    <file>found-room-row.ui</file>
    <file>member-row.ui</file>
    <file>nearby-page.ui</file>
    <file>room-page.ui</file>
    <file>room-panel.ui</file>
    <file>table-row.ui</file>
  </gresource>
</gresources>
