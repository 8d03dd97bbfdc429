marks_lib = static_library(
  'marks',
  'endings.c',
  'marks.c',
  'refusals.c',
  'targets.c',
  dependencies: [core_dep, glib_dep],
  c_args: '-DG_LOG_DOMAIN="Ficheall-Marks"',
)

marks_dep = declare_dependency(link_with: marks_lib, dependencies: [core_dep, glib_dep])
