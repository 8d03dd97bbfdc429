welcome_ui_sources = [
  files(
    'language-list.c',
    'welcome.c',
  ),
  gnome.compile_resources('welcome-resources', 'welcome.gresource.xml', c_name: 'chess_welcome_ui'),
]
