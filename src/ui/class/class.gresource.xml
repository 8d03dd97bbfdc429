<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/class">
    <file>class-screen.ui</file>
    <file>class-view.ui</file>
    <file>class.css</file>
    <file>exercise-maker.ui</file>
    <file>exercise-set-view.ui</file>
    <file>homework-form.ui</file>
    <file>homework-page.ui</file>
    <file>homework-view.ui</file>
    <file>meeting-page.ui</file>
    <file>pupil-row.ui</file>
    <file>pupil-view.ui</file>
    <file>pupils-page.ui</file>
    <file>teach-game.ui</file>
    <file>teach-page.ui</file>
    <file>teach-screen.ui</file>
    <file>teach-tally.ui</file>
    <file>teach-view.ui</file>
    <file>teach.css</file>
    <file>tournament-page.ui</file>
    <file>tournament-row.ui</file>
    <file>tournament-view.ui</file>
  </gresource>
</gresources>
