foreach name : ['perft']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [core_dep, glib_dep]),
    env: test_env,
    suite: 'core',
    protocol: 'tap',
  )
endforeach
