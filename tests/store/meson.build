test(
  'progress',
  executable('test-progress', 'test-progress.c', dependencies: store_dep),
  env: test_env,
  suite: 'store',
  protocol: 'tap',
)
