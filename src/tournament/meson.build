tournament_deps = [gio_dep, words_dep]

tournament_lib = static_library(
  'tournament',
  'matching.c',
  'pairing.c',
  'standings.c',
  'swiss.c',
  'tournament.c',
  'trf-player.c',
  'trf-reader.c',
  'trf-writer.c',
  dependencies: tournament_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Tournament"',
)

tournament_dep = declare_dependency(link_with: tournament_lib, dependencies: tournament_deps)
