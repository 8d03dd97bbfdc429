practice_deps = [store_dep, meson.get_compiler('c').find_library('m')]

practice_lib = static_library(
  'practice',
  'ability.c',
  'digest.c',
  'form.c',
  'picker.c',
  'rating.c',
  'schedule.c',
  dependencies: practice_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Practice"',
)

practice_dep = declare_dependency(link_with: practice_lib, dependencies: practice_deps)
