<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/profiles">
    <file>learner-row.ui</file>
    <file>learners-view.ui</file>
  </gresource>
</gresources>
