<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/review">
    <file>moment-card.ui</file>
    <file>move-view.ui</file>
    <file>review-view.ui</file>
    <file>review.css</file>
    <file>story-view.ui</file>
  </gresource>
</gresources>
