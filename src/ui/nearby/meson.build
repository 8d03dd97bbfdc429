nearby_ui_deps = [common_ui_dep, chat_ui_dep, room_dep]

nearby_ui_lib = static_library(
  'nearby-ui',
  'calls.c',
  'nearby-page.c',
  'nearby.c',
  'room-lists.c',
  'room-page.c',
  'room-panel.c',
  'room-row.c',
  'sign.c',
  gnome.compile_resources('nearby-resources', 'nearby.gresource.xml', c_name: 'chess_nearby'),
  dependencies: [board_dep, store_dep, adwaita_dep, room_dep],
)

nearby_ui_dep = declare_dependency(link_whole: nearby_ui_lib, dependencies: nearby_ui_deps)
