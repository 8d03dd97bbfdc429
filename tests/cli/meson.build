cli_run = static_library('cli-run', 'run.c', dependencies: [gio_dep, json_dep])

foreach name : ['game', 'rules', 'uci', 'coach', 'review', 'lessons', 'learners', 'pgn', 'puzzles', 'room', 'tournament']
  test(
    'cli-' + name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      dependencies: [core_dep, gio_dep, json_dep, sqlite_dep],
      link_with: cli_run,
    ),
    depends: [ficheall_cli, ficheall_uci],
    env: test_env,
    suite: 'cli',
    protocol: 'tap',
  )
endforeach
