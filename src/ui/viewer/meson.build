viewer_ui_sources = [
  files(
    'comment-popover.c',
    'drafts.c',
    'entry-row.c',
    'file-view.c',
    'game-header.c',
    'game-viewer.c',
    'move-text.c',
    'position-editor.c',
    'reading-bar.c',
    'template.c',
  ),
  gnome.compile_resources('viewer-resources', 'viewer.gresource.xml', c_name: 'chess_viewer_ui'),
]
