model_deps = [coach_dep, learn_dep, pgn_dep, store_dep]

model_lib = static_library(
  'model',
  'coach.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
