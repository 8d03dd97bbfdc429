<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/today">
    <file>name-prompt.ui</file>
    <file>plan-row.ui</file>
    <file>today-card.ui</file>
    <file>today.css</file>
  </gresource>
</gresources>
