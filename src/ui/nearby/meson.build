nearby_ui_sources = [
  files(
    'close-room.c',
    'fate-list.c',
    'found-room-row.c',
    'member-row.c',
    'nearby-page.c',
    'room-page.c',
    'room-panel.c',
    'room-toasts.c',
    'sign.c',
    'table-row.c',
  ),
  gnome.compile_resources('nearby-resources', 'nearby.gresource.xml', c_name: 'chess_nearby_ui'),
]
