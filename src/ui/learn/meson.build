learn_ui_sources = [
  files(
    'chapter-view.c',
    'end-view.c',
    'exercise-view.c',
    'learn-page.c',
    'path-reminder.c',
    'path-view.c',
    'placement-view.c',
    'puzzle-tools.c',
    'shelf-view.c',
    'small-game-view.c',
    'star-row.c',
    'step-player.c',
    'stop-button.c',
    'trail.c',
  ),
  gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'chess_learn_ui'),
]
