play_ui_sources = [
  files(
    'coaching.c',
    'narrator.c',
    'play-actions.c',
    'play-page.c',
    'player-bar.c',
  ),
  gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'chess_play_ui'),
]
