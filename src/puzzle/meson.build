puzzle_resources = gnome.compile_resources(
  'puzzle-resources',
  'puzzle.gresource.xml',
  c_name: 'chess_puzzle',
  source_dir: '../../data/puzzles',
)

zstd_dep = dependency('libzstd', include_type: 'system')
puzzle_deps = [coach_dep, words_dep, gio_dep, m_dep, sqlite_dep, zstd_dep]

puzzle_lib = static_library(
  'puzzle',
  'added.c',
  'clues.c',
  'difficulty.c',
  'import.c',
  'puzzle.c',
  'reader.c',
  'row.c',
  'set.c',
  'shipped.c',
  'zstd-decompressor.c',
  puzzle_resources,
  c_pch: gio_pch,
  dependencies: puzzle_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Puzzle"',
)

puzzle_dep = declare_dependency(link_with: puzzle_lib, dependencies: puzzle_deps)
