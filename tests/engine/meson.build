foreach name : ['exchange', 'habits', 'levels', 'opponents', 'search']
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
matches = {
  'chick-grabber': ['chick', 'grabber'],
  'tiger-stockfish': ['tiger', 'stockfish', '--time=50'],
  'steps': ['--steps'],
}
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
  link_with: static_library('games', 'games.c', 'rated-games.c', dependencies: [pgn_dep, gio_dep]),
  dependencies: [uci_peer_dep, pgn_dep],
)

benchmark(
  'likeness',
  executable('bench-likeness', 'bench-likeness.c', dependencies: games_dep),
  suite: 'engine',
  timeout: 0,
)

benchmark(
  'errors',
  executable('bench-errors', 'bench-errors.c', dependencies: games_dep),
  args: ['--first=2700', '--positions=2000', '850', '1000', '1200', '1400', '1600', '1800', '1950'],
  suite: 'engine',
  timeout: 0,
)

foreach name : ['describe-choices', 'label-positions']
  executable(name, name + '.c', dependencies: games_dep)
endforeach

# These run only where they are built, and are ten times slower without the flags.
foreach name : ['fit-habits', 'fit-network']
  executable(
    name,
    name + '.c',
    c_args: cc.get_supported_arguments('-O3', '-ffast-math', '-march=native'),
    dependencies: [engine_dep, glib_dep],
  )
endforeach
