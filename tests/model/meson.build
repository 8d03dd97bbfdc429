foreach subject : ['coaching', 'launch', 'narrator', 'opponent-list', 'record-pgn', 'score-list']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: model_dep),
    env: test_env,
    suite: 'model',
    protocol: 'tap',
  )
endforeach
