foreach subject : ['guides', 'layers', 'translations']
  test(
    subject,
    python,
    args: [tap, files('test_@0@.py'.format(subject))],
    env: test_env,
    suite: 'project',
    protocol: 'tap',
  )
endforeach

test('desktop-file', find_program('desktop-file-validate'), args: desktop_file, suite: 'project')

test(
  'packaging',
  system_python,
  args: [tap, files('test_packaging.py')],
  depends: metainfo_file,
  env: test_env,
  suite: 'project',
  protocol: 'tap',
)
