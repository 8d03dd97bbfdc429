lichess_deps = [chat_dep, guard_dep, json_dep, model_dep, secret_dep, soup_dep]

lichess_lib = static_library(
  'lichess',
  'account.c',
  'actions.c',
  'api.c',
  'client.c',
  'conversation.c',
  'courier.c',
  'entry.c',
  'error.c',
  'fields.c',
  'games.c',
  'lobby.c',
  'manager.c',
  'match.c',
  'oauth.c',
  'records.c',
  'search.c',
  'state.c',
  'stream.c',
  'terms.c',
  'watch.c',
  c_pch: gio_pch,
  dependencies: lichess_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Lichess"',
)

lichess_dep = declare_dependency(link_with: lichess_lib, dependencies: lichess_deps)
