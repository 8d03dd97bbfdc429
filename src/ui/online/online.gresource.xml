<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/online">
    <file>entry-row.ui</file>
    <file>game-panel.ui</file>
    <file>online-page.ui</file>
    <file>search-form.ui</file>
  </gresource>
</gresources>
