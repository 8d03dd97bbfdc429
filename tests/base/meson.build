test(
  'log',
  executable('test-log', 'test-log.c', dependencies: base_dep),
  env: test_env,
  suite: 'base',
  protocol: 'tap',
)
