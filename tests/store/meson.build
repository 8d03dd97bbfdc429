# GLib never frees the folders that it isolates, and only a full stack shows that it is those.
store_env = test_env
store_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

foreach subject : ['progress']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: store_dep),
    env: store_env,
    suite: 'store',
    protocol: 'tap',
  )
endforeach
