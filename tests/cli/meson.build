cli_run = static_library('cli-run', 'run.c', dependencies: [gio_dep, json_dep])
cli_test_env = test_env
cli_test_env.set('FICHEALL_CLI', ficheall_cli.full_path())

foreach name : ['game', 'rules', 'uci', 'coach', 'review', 'lessons', 'pgn', 'room']
  if fs.exists('test-@0@.c'.format(name))
    test(
      'cli-' + name,
      executable(
        'test-' + name,
        'test-@0@.c'.format(name),
        dependencies: [core_dep, gio_dep, json_dep],
        link_with: cli_run,
      ),
      depends: ficheall_cli,
      env: cli_test_env,
      suite: 'cli',
      protocol: 'tap',
    )
  endif
endforeach
