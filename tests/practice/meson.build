foreach subject : ['ability', 'schedule']
  test(
    subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: practice_dep),
    env: test_env,
    suite: 'practice',
    protocol: 'tap',
  )
endforeach

benchmark(
  'learners',
  executable('benchmark-learners', 'benchmark-learners.c', dependencies: [model_dep, m_dep]),
  suite: 'practice',
  timeout: 300,
)
