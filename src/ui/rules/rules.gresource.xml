<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/rules">
    <file>contents.ui</file>
    <file>diagram-view.ui</file>
    <file>rules-view.ui</file>
    <file>rules.css</file>
    <file>topic-view.ui</file>
  </gresource>
</gresources>
