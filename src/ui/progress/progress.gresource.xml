<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/progress">
    <file>badge-tile.ui</file>
    <file>opponent-tile.ui</file>
    <file>progress-page.ui</file>
    <file>progress-view.ui</file>
    <file>progress.css</file>
    <file>rating-graph.ui</file>
    <file>skill-tile.ui</file>
  </gresource>
</gresources>
