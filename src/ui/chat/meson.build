chat_ui_deps = [chat_dep, adwaita_dep]

chat_ui_lib = static_library(
  'chat-ui',
  'chat-box.c',
  'chat-bubble.c',
  gnome.compile_resources('chat-resources', 'chat.gresource.xml', c_name: 'chess_chat'),
  dependencies: chat_ui_deps,
)

chat_ui_dep = declare_dependency(link_whole: chat_ui_lib, dependencies: chat_ui_deps)
