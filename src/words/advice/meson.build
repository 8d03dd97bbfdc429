advice_lib = static_library(
  'advice',
  'advice.c',
  'pair-sentences.c',
  'piece-sentences.c',
  'plain-sentences.c',
  'story.c',
  dependencies: [coach_dep, glib_dep],
)

advice_dep = declare_dependency(link_with: advice_lib, dependencies: [coach_dep, glib_dep])
