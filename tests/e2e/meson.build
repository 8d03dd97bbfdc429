subdir('probe')

# Only the slow unwinder can tell the toolkit's leaks from ours, and it more than doubles the cost of
# a window. So leaks are sought in one test, window-leaks, which passes through every screen.
window_env = test_env
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')

subjects = [
  'nearby',
  'learn',
  'path',
  'keyboard',
  'play',
  'puzzles',
  'games',
  'study',
  'homework',
  'online',
  'learners',
  'today',
  'rules',
  'class',
  'teach',
  'tournament',
  'coach',
  'review',
  'speech',
  'ending',
  'quit',
]
foreach subject : subjects
  test(
    'window-' + subject,
    headless,
    args: [system_python.full_path(), tap, files('test_@0@.py'.format(subject))],
    depends: [ficheall, ficheall_cli, network_module],
    env: window_env,
    priority: 1,
    suite: 'e2e',
    protocol: 'tap',
    timeout: 300,
  )
endforeach

# The window fills the display, so each size is a test of its own.
walks = {
  'layout-360x600': ['test_layout.py', '360x600'],
  'layout-1366x768': ['test_layout.py', '1366x768'],
  'probe': ['test_probe.py', '360x600'],
  'random': ['test_random.py', '1000x740'],
}
foreach name, walk : walks
  walk_env = window_env
  walk_env.set('FICHEALL_SCREEN', walk[1])
  test(
    'window-' + name,
    headless,
    args: [system_python.full_path(), tap, files(walk[0])],
    depends: [ficheall, network_module, probe],
    env: walk_env,
    priority: 1,
    suite: 'e2e',
    protocol: 'tap',
    timeout: 300,
  )
endforeach

if get_option('b_sanitize') != 'none'
  leak_env = test_env
  # GCC 12's sanitizer misreads the thread-local storage of loaded modules, and crashes at exit.
  leak_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=12:intercept_tls_get_addr=0')
  leak_env.set(
    'LSAN_OPTIONS',
    'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  )
  leak_env.set('FICHEALL_PATIENCE', '120')
  leak_env.set('FICHEALL_SCREEN', '1000x740')
  test(
    'window-leaks',
    headless,
    args: [system_python.full_path(), tap, files('test_layout.py'), 'english'],
    depends: [ficheall, network_module, probe],
    env: leak_env,
    priority: 2,
    suite: 'e2e',
    protocol: 'tap',
    timeout: 300,
  )
endif

test('wayland', find_program('wayland'), depends: ficheall, env: window_env, suite: 'e2e')

foreach subject : ['window', 'idle', 'library', 'meetings']
  benchmark(
    subject,
    headless,
    args: [system_python.full_path(), files('bench_@0@.py'.format(subject))],
    depends: [ficheall, network_module, probe],
    env: test_env,
    timeout: 900,
  )
endforeach

benchmark(
  'path',
  headless,
  args: executable(
    'bench-path',
    'bench-path.c',
    objects: ficheall.extract_all_objects(recursive: false),
    dependencies: window_dep,
  ),
  env: test_env,
  timeout: 300,
)

benchmark(
  'soak',
  headless,
  args: executable(
    'bench-soak',
    'bench-soak.c',
    objects: ficheall.extract_all_objects(recursive: false),
    dependencies: window_dep,
  ),
  env: test_env,
  timeout: 7200,
)
