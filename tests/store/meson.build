foreach subject : ['store', 'learners', 'progress', 'transfer']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: store_dep),
    env: test_env,
    suite: 'store',
    protocol: 'tap',
  )
endforeach
