# GIO loads every library in this folder, so it holds only the one.
probe = shared_module(
  'probe',
  'confine.c',
  'faults.c',
  'probe.c',
  'widgets.c',
  dependencies: adwaita_dep,
)
