pgn_support = static_library('pgn-support', 'support.c', dependencies: pgn_dep)

foreach subject : ['corpus', 'display', 'document', 'index', 'limits', 'reader', 'sloppy', 'writer', 'written']
  test(
    'pgn-' + subject,
    executable(
      'test-' + subject,
      'test-@0@.c'.format(subject),
      link_with: pgn_support,
      dependencies: pgn_dep,
    ),
    env: test_env,
    suite: 'pgn',
    protocol: 'tap',
  )
endforeach

# This one packs its own archives.
test(
  'pgn-input',
  executable(
    'test-input',
    'test-input.c',
    link_with: pgn_support,
    dependencies: [pgn_dep, dependency('libarchive', include_type: 'system')],
  ),
  env: test_env,
  suite: 'pgn',
  protocol: 'tap',
)

benchmark(
  'pgn-list',
  python,
  args: [files('benchmark.py'), ficheall_cli],
  suite: 'pgn',
  timeout: 120,
)

# Every build replays tests/fuzz/inputs/TARGET as a test. build-aux/fuzz explores from there.
foreach target : ['fen', 'pgn', 'san']
  source = '../fuzz/fuzz-@0@.c'.format(target)
  test(
    'fuzz-' + target,
    executable('replay-' + target, source, '../fuzz/replay.c', dependencies: pgn_dep),
    args: meson.current_source_dir() / '../fuzz/inputs' / target,
    env: test_env,
    suite: 'pgn',
    protocol: 'tap',
  )
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + target, source, dependencies: pgn_dep, link_args: '-fsanitize=fuzzer')
  endif
endforeach
