# GIO loads every library in this folder, so it holds only the one.
shared_module(
  'bounds',
  'bounds.c',
  dependencies: gtk_dep,
  build_by_default: gtk_dep.version().version_compare('>= 4.10'),
)
