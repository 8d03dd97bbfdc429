games_ui_sources = [
  files(
    'game-row.c',
    'games-page.c',
  ),
  gnome.compile_resources('games-resources', 'games.gresource.xml', c_name: 'chess_games_ui'),
]
