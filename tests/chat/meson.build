test(
  'chat',
  executable('test-chat', 'test-chat.c', dependencies: chat_dep),
  env: test_env,
  suite: 'chat',
  protocol: 'tap',
)
