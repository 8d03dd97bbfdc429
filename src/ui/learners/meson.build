learners_ui_sources = [
  files(
    'learner-row.c',
    'learners-view.c',
  ),
  gnome.compile_resources('learners-resources', 'learners.gresource.xml', c_name: 'chess_learners_ui'),
]
