game_deps = [core_dep, engine_dep, words_dep, gio_dep]

game_lib = static_library(
  'game',
  'action.c',
  'analyst.c',
  'authority.c',
  'computer-player.c',
  'engines.c',
  'game-remote.c',
  'game.c',
  'human-player.c',
  'local-authority.c',
  'names.c',
  'odds.c',
  'own-analyst.c',
  'player.c',
  'record.c',
  'seat.c',
  'uci-analyst.c',
  'uci-player.c',
  'uci-process.c',
  c_pch: gio_pch,
  dependencies: game_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Game"',
)

game_dep = declare_dependency(link_with: game_lib, dependencies: game_deps)
