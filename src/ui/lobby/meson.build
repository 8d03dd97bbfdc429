lobby_ui_sources = [
  files(
    'lobby.c',
    'network.c',
    'opponent-card.c',
    'opponent-picker.c',
  ),
  gnome.compile_resources('lobby-resources', 'lobby.gresource.xml', c_name: 'chess_lobby_ui'),
]
