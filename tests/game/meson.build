foreach subject : ['engines', 'authority', 'game', 'seat', 'uci']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: game_dep),
    env: test_env,
    suite: 'game',
    protocol: 'tap',
  )
endforeach
