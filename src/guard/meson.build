guard_lib = static_library(
  'guard',
  'json.c',
  include_directories: src_include,
  dependencies: gio_dep,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Guard"',
)

guard_dep = declare_dependency(link_with: guard_lib, include_directories: src_include, dependencies: gio_dep)
