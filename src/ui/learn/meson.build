learn_ui_lib = static_library(
  'learn-ui',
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
  gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'chess_learn_ui'),
  dependencies: [learn_dep, common_ui_deps],
)

learn_ui_dep = declare_dependency(link_whole: learn_ui_lib, dependencies: [learn_dep, common_ui_dep])
