coach_lib = static_library(
  'coach',
  'compose.c',
  'explain.c',
  'hint.c',
  'line.c',
  'motifs.c',
  'patterns.c',
  'review.c',
  'tactics.c',
  'threats.c',
  'warning.c',
  dependencies: [engine_dep, m_dep],
)

coach_dep = declare_dependency(link_with: coach_lib, dependencies: [engine_dep, m_dep])
