network_module_sources = [
  files('module.c', 'room-action.c'),
  chat_ui_sources,
  nearby_ui_sources,
  class_ui_sources,
  online_ui_sources,
]
