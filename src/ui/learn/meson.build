learn_ui_sources = [
  files(
    'confetti.c',
    'end-view.c',
    'learn-page.c',
    'lesson-card.c',
    'lesson-layout.c',
    'lesson-view.c',
    'path-view.c',
    'picture.c',
    'rating.c',
    'standing.c',
    'step-player.c',
  ),
  gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'chess_learn_ui'),
]
