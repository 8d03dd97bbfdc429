foreach name : ['dates', 'encoding', 'language', 'sentences', 'typed']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: words_dep),
    env: test_env,
    suite: 'words',
    protocol: 'tap',
  )
endforeach

test(
  'try-translation',
  system_python,
  args: [tap, files('test_try_translation.py')],
  depends: ficheall_cli,
  env: test_env,
  suite: 'words',
  protocol: 'tap',
)
