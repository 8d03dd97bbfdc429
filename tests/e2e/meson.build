headless = find_program('headless')

foreach subject : ['play', 'rules', 'coach', 'learn', 'learners', 'nearby', 'online']
  test(
    'window-' + subject,
    headless,
    args: [system_python.full_path(), tap, files('test_@0@.py'.format(subject))],
    depends: [ficheall, ficheall_cli],
    env: test_env,
    suite: 'e2e',
    protocol: 'tap',
    timeout: 900,
  )
endforeach

benchmark(
  'window',
  headless,
  args: [system_python.full_path(), files('bench_window.py')],
  depends: ficheall,
  env: test_env,
  timeout: 300,
)
