online_ui_lib = static_library(
  'online-ui',
  'entry-row.c',
  'game-panel.c',
  'online-page.c',
  'search-form.c',
  'service.c',
  gnome.compile_resources('online-resources', 'online.gresource.xml', c_name: 'chess_online'),
  dependencies: [lichess_dep, common_ui_deps],
)

online_ui_dep = declare_dependency(
  link_whole: online_ui_lib,
  dependencies: [lichess_dep, chat_ui_dep, common_ui_dep],
)
