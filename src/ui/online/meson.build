online_ui_sources = [
  files(
    'entry-row.c',
    'game-panel.c',
    'online-page.c',
    'search-form.c',
    'service.c',
  ),
  gnome.compile_resources('online-resources', 'online.gresource.xml', c_name: 'chess_online_ui'),
]
