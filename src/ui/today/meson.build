today_ui_sources = [
  files(
    'name-prompt.c',
    'plan-row.c',
    'today-card.c',
  ),
  gnome.compile_resources('today-resources', 'today.gresource.xml', c_name: 'chess_today_ui'),
]
