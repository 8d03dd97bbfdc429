words_lib = static_library(
  'words',
  'encoding.c',
  'endings.c',
  'errors.c',
  'fold.c',
  'language.c',
  'marks.c',
  'names.c',
  'prefix.c',
  'refusals.c',
  'skills.c',
  dependencies: [core_dep, glib_dep],
)

words_dep = declare_dependency(link_with: words_lib, dependencies: [core_dep, glib_dep])

subdir('advice')
