# The programs find their translations and schema through the data directories, as when installed.
test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings,gc-friendly',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GDK_DEBUG': 'gl-disable',
    'GSK_RENDERER': 'cairo',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
    'LANGUAGE': 'en',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

foreach suite : ['core', 'engine', 'coach', 'words', 'pgn', 'book', 'game', 'learn', 'store', 'board', 'cli', 'ui', 'project', 'e2e']
  if fs.exists(suite / 'meson.build')
    subdir(suite)
  endif
endforeach
