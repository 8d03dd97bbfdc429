referee_dep = declare_dependency(
  link_with: static_library('referee', 'referee.c', dependencies: [puzzle_dep, uci_peer_dep]),
  dependencies: [puzzle_dep, uci_peer_dep],
)

executable(
  'mine-puzzles',
  'forcing.c',
  'mine-puzzles.c',
  'prospector.c',
  'quota.c',
  'sparring.c',
  'themes.c',
  dependencies: referee_dep,
)

executable(
  'fit-difficulty',
  'fit-difficulty.c',
  c_args: cc.get_supported_arguments('-O3', '-ffast-math'),
  dependencies: puzzle_dep,
)
