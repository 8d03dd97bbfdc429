chat_deps = [core_dep, gio_dep]

chat_lib = static_library(
  'chat',
  'chat.c',
  'line.c',
  'phrases.c',
  'text.c',
  dependencies: chat_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Chat"',
)

chat_dep = declare_dependency(link_with: chat_lib, dependencies: chat_deps)
