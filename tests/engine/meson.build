foreach name : ['exchange', 'levels', 'search']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [engine_dep, glib_dep]),
    env: test_env,
    suite: 'engine',
    protocol: 'tap',
  )
endforeach

uci_peer_dep = declare_dependency(
  link_with: static_library('peer', 'peer.c', dependencies: [core_dep, gio_dep]),
  include_directories: include_directories('.'),
  dependencies: [engine_dep, gio_dep],
)

bench_ladder = executable('bench-ladder', 'bench-ladder.c', dependencies: uci_peer_dep)
matches = {'1-grabber': ['1', 'grabber'], '10-stockfish': ['10', 'stockfish', '--time=50']}
foreach level : range(1, 11)
  matches += {'@0@-@1@'.format(level, level - 1): [level.to_string(), (level - 1).to_string()]}
endforeach
foreach name, args : matches
  benchmark('ladder-' + name, bench_ladder, args: args, suite: 'engine', timeout: 0)
endforeach

benchmark(
  'search-puzzles',
  executable('bench-puzzles', 'bench-puzzles.c', dependencies: [engine_dep, glib_dep]),
  suite: 'engine',
  timeout: 0,
)

games_dep = declare_dependency(
  link_with: static_library('games', 'games.c', dependencies: [pgn_dep, gio_dep]),
  dependencies: [uci_peer_dep, pgn_dep],
)

benchmark(
  'likeness',
  executable('bench-likeness', 'bench-likeness.c', dependencies: games_dep),
  suite: 'engine',
  timeout: 0,
)

foreach name : ['fit-habits', 'label-positions']
  executable(name, name + '.c', dependencies: games_dep)
endforeach

# It runs only where it is built, and is ten times slower without these.
executable(
  'fit-network',
  'fit-network.c',
  c_args: cc.get_supported_arguments('-O3', '-ffast-math', '-march=native'),
  dependencies: [core_dep, glib_dep, m_dep],
)
