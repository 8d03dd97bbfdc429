network_module_sources = [files('module.c'), chat_ui_sources, nearby_ui_sources, online_ui_sources]
