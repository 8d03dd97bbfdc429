<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/learn">
    <file>chapter-view.ui</file>
    <file>end-view.ui</file>
    <file>exercise-view.css</file>
    <file>exercise-view.ui</file>
    <file>learn.css</file>
    <file>level-button.ui</file>
    <file>path-view.ui</file>
    <file>placement-view.ui</file>
    <file>puzzle-tools.ui</file>
    <file>small-game-view.ui</file>
    <file>stop-button.ui</file>
  </gresource>
</gresources>
