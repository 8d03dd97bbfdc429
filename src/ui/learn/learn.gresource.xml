<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/learn">
    <file>chapter.ui</file>
    <file>end-view.ui</file>
    <file>learn-page.ui</file>
    <file>learn.css</file>
    <file>lesson-card.ui</file>
    <file>lesson-view.ui</file>
    <file>path-view.ui</file>
  </gresource>
</gresources>
