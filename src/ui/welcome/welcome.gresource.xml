<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/welcome">
    <file>welcome.ui</file>
  </gresource>
</gresources>
