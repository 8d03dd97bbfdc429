learners_ui_lib = static_library(
  'learners-ui',
  'learner-row.c',
  'learners-view.c',
  gnome.compile_resources('learners-resources', 'learners.gresource.xml', c_name: 'chess_learners_ui'),
  dependencies: [learn_dep, common_ui_deps],
)

learners_ui_dep = declare_dependency(link_whole: learners_ui_lib, dependencies: [learn_dep, common_ui_dep])
