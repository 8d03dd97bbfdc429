model_deps = [book_dep, coach_dep, learn_dep, pgn_dep, store_dep]

model_lib = static_library(
  'model',
  'coach.c',
  'launch.c',
  'record-pgn.c',
  dependencies: model_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Model"',
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
