# The program looks for the module beside itself.
module_copy = custom_target(
  input: network_module,
  output: fs.name(network_module.full_path()),
  command: ['cp', '@INPUT@', '@OUTPUT@'],
)

test(
  'finalize',
  headless,
  args: executable('test-finalize', 'test-finalize.c', dependencies: window_dep, export_dynamic: true),
  depends: module_copy,
  env: window_env,
  suite: 'ui',
  protocol: 'tap',
  timeout: 300,
)

foreach subject : ['scrollers', 'toasts']
  test(
    subject,
    headless,
    args: executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: window_dep),
    env: window_env,
    suite: 'ui',
    protocol: 'tap',
  )
endforeach
