base_lib = static_library(
  'base',
  'folders.c',
  'library.c',
  'log.c',
  'paths.c',
  'process.c',
  include_directories: src_include,
  dependencies: [glib_dep, dependency('dl')],
  c_args: '-DG_LOG_DOMAIN="Ficheall-Base"',
)

base_dep = declare_dependency(link_with: base_lib, include_directories: src_include, dependencies: glib_dep)
