<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/review">
    <file>moment-row.ui</file>
    <file>review-view.ui</file>
  </gresource>
</gresources>
