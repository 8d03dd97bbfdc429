ficheall_cli = executable(
  'ficheall-cli',
  'advice.c',
  'coach.c',
  'command.c',
  'learners.c',
  'lessons.c',
  'main.c',
  'opening.c',
  'opponents.c',
  'perft.c',
  'pgn.c',
  'review.c',
  'room.c',
  'rules.c',
  'status.c',
  'tournament.c',
  'uci-go.c',
  'uci-session.c',
  'uci.c',
  'warn.c',
  'why.c',
  dependencies: [
    [advice_dep, book_dep, engine_dep, json_dep, learn_dep, m_dep, model_dep, pgn_dep, room_dep],
    tournament_dep,
    dependency('gio-unix-2.0', include_type: 'system'),
  ],
  install: true,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Cli"',
)

install_symlink('ficheall-uci', install_dir: get_option('bindir'), pointing_to: 'ficheall-cli')
ficheall_uci = custom_target(
  output: 'ficheall-uci',
  command: [find_program('ln'), '-sf', 'ficheall-cli', '@OUTPUT@'],
  depends: ficheall_cli,
  build_by_default: true,
)
