store_deps = [game_dep, gio_dep, sqlite_dep]

store_lib = static_library(
  'store',
  'attempt-rows.c',
  'attempt.c',
  'backups.c',
  'connection.c',
  'database.c',
  'game-rows.c',
  'games.c',
  'learner-file.c',
  'learner-rows.c',
  'learners.c',
  'leftovers.c',
  'merge.c',
  'notes.c',
  'profile.c',
  'progress.c',
  'repair.c',
  'rescue.c',
  'salvage.c',
  'schema.c',
  'store.c',
  c_pch: gio_pch,
  dependencies: store_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Store"',
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
