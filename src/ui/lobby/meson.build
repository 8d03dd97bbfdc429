lobby_ui_sources = [
  files(
    'engines.c',
    'lobby.c',
    'opponent-card.c',
    'opponent-picker.c',
    'people.c',
  ),
  gnome.compile_resources('lobby-resources', 'lobby.gresource.xml', c_name: 'chess_lobby_ui'),
]
