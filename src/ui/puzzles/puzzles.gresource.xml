<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/puzzles">
    <file>challenge-bar.ui</file>
    <file>puzzle-card.ui</file>
    <file>puzzle-importer.ui</file>
    <file>puzzles-home.ui</file>
    <file>puzzles.css</file>
    <file>result-view.ui</file>
  </gresource>
</gresources>
