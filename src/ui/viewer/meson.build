viewer_ui_sources = [
  files(
    'comment-popover.c',
    'document.c',
    'entry-list.c',
    'entry-row.c',
    'file-view.c',
    'game-header.c',
    'game-viewer.c',
    'move-text.c',
    'position-editor.c',
    'screen.c',
    'study-board.c',
    'transcript.c',
  ),
  gnome.compile_resources('viewer-resources', 'viewer.gresource.xml', c_name: 'chess_viewer_ui'),
]
