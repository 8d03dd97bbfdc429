viewer_ui_deps = [common_ui_dep, review_ui_dep, advice_dep, pgn_dep]

viewer_ui_lib = static_library(
  'viewer-ui',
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
  gnome.compile_resources(
    'viewer-resources',
    'viewer.gresource.xml',
    c_name: 'chess_viewer',
    extra_args: '--manual-register',
  ),
  dependencies: viewer_ui_deps,
)

viewer_ui_dep = declare_dependency(link_with: viewer_ui_lib, dependencies: viewer_ui_deps)
