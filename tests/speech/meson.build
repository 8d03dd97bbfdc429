test(
  'spoken-words',
  executable('test-spoken-words', 'test-spoken-words.c', dependencies: speech_dep),
  env: test_env,
  suite: 'speech',
  protocol: 'tap',
)
