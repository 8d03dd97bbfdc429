play_ui_sources = [
  files(
    'play-actions.c',
    'play-moments.c',
    'play-page.c',
    'player-bar.c',
    'side-tabs.c',
    'speech-bubble.c',
    'win-card.c',
  ),
  gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'chess_play_ui'),
]
