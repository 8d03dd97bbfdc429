<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/viewer">
    <file>analysis-panel.ui</file>
    <file>comment-popover.ui</file>
    <file>entry-row.ui</file>
    <file>file-view.ui</file>
    <file>game-header.ui</file>
    <file>game-viewer.ui</file>
    <file>line-row.ui</file>
    <file>position-editor.ui</file>
    <file>reading-bar.ui</file>
    <file>recent-button.ui</file>
    <file>viewer.css</file>
  </gresource>
</gresources>
