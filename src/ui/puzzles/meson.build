puzzles_ui_sources = [
  files(
    'challenge-bar.c',
    'puzzle-card.c',
    'puzzle-importer.c',
    'puzzles-home.c',
    'puzzles-page.c',
    'result-view.c',
  ),
  gnome.compile_resources('puzzles-resources', 'puzzles.gresource.xml', c_name: 'chess_puzzles_ui'),
]
