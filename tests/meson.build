test_env = environment(
  {
    'FICHEALL': ficheall.full_path(),
    'FICHEALL_CLI': ficheall_cli.full_path(),
    'FICHEALL_LOCALE_DIR': [meson.project_build_root() / 'po', meson.project_build_root() / 'po/lessons'],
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
    'PYTHONDONTWRITEBYTECODE': '1',
    'SPEECHD_ADDRESS': 'unix_socket:/nonexistent/speech',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

# GTK leaks the modules that it finds for sound and printing, and GStreamer more.
if get_option('b_sanitize') != 'none'
  test_env.set('GTK_EXE_PREFIX', '/nonexistent')
endif

# GLib never frees the folders that it isolates, and only a full stack shows that it is those.
isolated_env = test_env
isolated_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=8')

# The distribution's own Python, which is the one that has pyatspi.
system_python = find_program('/usr/bin/python3', 'python3')
tap = files('tap.py')
headless = find_program('e2e/headless')

subdir('core')
subdir('engine')
subdir('coach')
subdir('base')
subdir('words')
subdir('speech')
subdir('pgn')
subdir('book')
subdir('tournament')
subdir('game')
subdir('learn')
subdir('puzzle')
subdir('store')
subdir('practice')
subdir('model')
subdir('guard')
subdir('chat')
subdir('room')
subdir('class')
subdir('lichess')
subdir('board')
subdir('cli')
subdir('project')
subdir('e2e')
subdir('e2e/bounds')
subdir('ui')
