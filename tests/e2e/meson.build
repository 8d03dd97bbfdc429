subdir('probe')

# GLib and GTK lose memory on purpose, as when the table of quarks grows, and naming those leaks
# takes an unwinder too slow for a whole window. The soak benchmark watches for growth instead.
window_env = test_env
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')

subjects = ['nearby', 'learn', 'keyboard', 'play', 'games', 'online', 'learners', 'rules', 'coach', 'quit']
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

test('wayland', find_program('wayland'), depends: ficheall, env: window_env, suite: 'e2e')

foreach subject : ['window', 'idle', 'scale']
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
  'library',
  headless,
  args: [system_python.full_path(), files('bench_library.py')],
  depends: ficheall,
  env: test_env,
  timeout: 600,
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
  timeout: 1800,
)
