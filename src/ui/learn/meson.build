learn_ui_sources = [
  files(
    'end-view.c',
    'exercise-view.c',
    'learn-page.c',
    'lesson-card.c',
    'path-view.c',
    'picture.c',
    'star-row.c',
    'step-player.c',
  ),
  gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'chess_learn_ui'),
]
