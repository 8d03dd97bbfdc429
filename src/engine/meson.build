engine_lib = static_library(
  'engine',
  'evaluate.c',
  'exchange.c',
  'habits.c',
  'levels.c',
  'network.c',
  'picker.c',
  'search.c',
  'table.c',
  'traits.c',
  'tree.c',
  dependencies: [core_dep, m_dep],
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: [core_dep, m_dep])
