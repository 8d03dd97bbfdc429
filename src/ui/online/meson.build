online_ui_sources = [
  files(
    'entry-row.c',
    'game-panel.c',
    'notifier.c',
    'online-page.c',
    'search-form.c',
  ),
  gnome.compile_resources('online-resources', 'online.gresource.xml', c_name: 'chess_online_ui'),
]
