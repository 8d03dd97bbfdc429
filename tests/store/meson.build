foreach subject : ['store']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: store_dep),
    env: test_env,
    suite: 'store',
    protocol: 'tap',
  )
endforeach
