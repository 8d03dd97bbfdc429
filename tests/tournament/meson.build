foreach subject : ['matching', 'pairing', 'trf']
  program = executable('test-' + subject, 'test-@0@.c'.format(subject), dependencies: tournament_dep)
  test(subject, program, env: test_env, suite: 'tournament', protocol: 'tap')
  if subject == 'pairing'
    benchmark(subject, program, args: ['-m', 'perf', '-p', '/pairing/benchmark'], suite: 'tournament', timeout: 300)
  endif
endforeach
