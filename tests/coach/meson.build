claims_deps = [advice_dep, words_dep]
claims_lib = static_library('claims', 'claims.c', 'probes.c', 'proofs.c', dependencies: claims_deps)

foreach name : ['facts', 'hint', 'remarks', 'review', 'story', 'threats', 'warning']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: claims_lib, dependencies: claims_deps),
    env: test_env,
    suite: 'coach',
    protocol: 'tap',
    timeout: 120,
  )
endforeach

foreach subject : ['puzzles', 'games']
  foreach half : ['tuning', 'held-out']
    benchmark(
      '@0@-@1@'.format(subject, half),
      python,
      args: [files('benchmark.py'), ficheall_cli, subject, half],
      suite: 'coach',
      timeout: 600,
    )
  endforeach
endforeach
