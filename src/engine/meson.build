habits_inc = custom_target(
  input: ['embed.py', 'habits.bin'],
  output: 'habits.inc',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

engine_lib = static_library(
  'engine',
  'evaluate.c',
  'exchange.c',
  'habits-inputs.c',
  'habits.c',
  'levels.c',
  'network.c',
  'opponents.c',
  'picker.c',
  'search.c',
  'style.c',
  'table.c',
  'traits-history.c',
  'traits-safety.c',
  'traits.c',
  'tree.c',
  habits_inc,
  dependencies: [core_dep, m_dep],
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: [core_dep, m_dep])
