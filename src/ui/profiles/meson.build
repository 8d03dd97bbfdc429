profiles_ui_sources = [
  files(
    'avatar.c',
    'learner-import.c',
    'learner-row.c',
    'learners-view.c',
  ),
  gnome.compile_resources('profiles-resources', 'profiles.gresource.xml', c_name: 'chess_profiles_ui'),
]
