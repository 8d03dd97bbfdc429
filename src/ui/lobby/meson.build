lobby_ui_sources = [
  files(
    'computer-page.c',
    'lobby.c',
    'multiplayer.c',
    'opponent-card.c',
  ),
  gnome.compile_resources('lobby-resources', 'lobby.gresource.xml', c_name: 'chess_lobby_ui'),
]
