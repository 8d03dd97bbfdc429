nearby_ui_sources = [
  files(
    'calls.c',
    'nearby-page.c',
    'nearby.c',
    'room-lists.c',
    'room-page.c',
    'room-panel.c',
    'room-row.c',
    'sign.c',
  ),
  gnome.compile_resources('nearby-resources', 'nearby.gresource.xml', c_name: 'chess_nearby_ui'),
]
