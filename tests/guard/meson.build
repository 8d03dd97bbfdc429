test(
  'guard-json',
  executable('test-json', 'test-json.c', dependencies: guard_dep),
  env: test_env,
  suite: 'guard',
  protocol: 'tap',
)
