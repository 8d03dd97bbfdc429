store_deps = [game_dep, gio_dep, sqlite_dep]

store_lib = static_library(
  'store',
  'database.c',
  'game-rows.c',
  'games.c',
  'learner-file.c',
  'profile.c',
  'learners.c',
  'progress.c',
  'schema.c',
  'store.c',
  'transfer.c',
  dependencies: store_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Store"',
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
