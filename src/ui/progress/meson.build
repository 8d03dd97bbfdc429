progress_ui_sources = [
  files(
    'progress-page.c',
    'progress-view.c',
    'rating-graph.c',
  ),
  gnome.compile_resources('progress-resources', 'progress.gresource.xml', c_name: 'chess_progress_ui'),
]
