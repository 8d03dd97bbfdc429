store_deps = [game_dep, gio_dep, sqlite_dep]

store_lib = static_library(
  'store',
  'database.c',
  'games.c',
  'schema.c',
  'store.c',
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
