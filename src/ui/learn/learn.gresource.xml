<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/learn">
    <file>chapter.ui</file>
    <file>end-view.ui</file>
    <file>exercise-view.css</file>
    <file>exercise-view.ui</file>
    <file>learn.css</file>
    <file>lesson-card.ui</file>
    <file>path-view.ui</file>
  </gresource>
</gresources>
