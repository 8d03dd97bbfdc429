pgn_support = static_library('pgn-support', 'support.c', dependencies: pgn_dep)

foreach subject : ['corpus', 'index', 'limits', 'reader', 'writer']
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
