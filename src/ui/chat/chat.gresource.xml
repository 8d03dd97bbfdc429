<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/chat">
    <file>chat-box.ui</file>
    <file>chat-bubble.ui</file>
    <file>chat.css</file>
  </gresource>
</gresources>
