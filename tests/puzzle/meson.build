mining_dep = declare_dependency(
  link_with: static_library(
    'mining',
    'forcing.c',
    'prospector.c',
    'quota.c',
    'referee.c',
    'sparring.c',
    'themes.c',
    dependencies: [puzzle_dep, uci_peer_dep],
  ),
  dependencies: [puzzle_dep, uci_peer_dep],
)

foreach name : ['import', 'pack', 'reader', 'set', 'themes']
  test(
    'puzzle-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: mining_dep),
    env: test_env,
    suite: 'puzzle',
    protocol: 'tap',
  )
endforeach

foreach name : ['added', 'agreement']
  benchmark(
    'puzzle-' + name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: mining_dep),
    suite: 'puzzle',
    timeout: 0,
  )
endforeach

foreach name : ['bench-difficulty', 'mine-puzzles']
  executable(name, name + '.c', dependencies: mining_dep)
endforeach

executable(
  'fit-difficulty',
  'fit-difficulty.c',
  c_args: cc.get_supported_arguments('-O3', '-ffast-math'),
  dependencies: puzzle_dep,
)
