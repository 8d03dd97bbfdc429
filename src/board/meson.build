board_sounds = custom_target(
  'sounds',
  output: ['move.wav', 'capture.wav', 'check.wav', 'refuse.wav', 'end.wav', 'success.wav'],
  command: [python, files('../../build-aux/make-sounds.py'), '@OUTDIR@'],
)

board_resources = gnome.compile_resources(
  'board-resources',
  'board.gresource.xml',
  c_name: 'chess_board',
  source_dir: ['.', '../../data'],
  dependencies: board_sounds,
)

board_deps = [core_dep, marks_dep, words_dep, gtk_dep, m_dep]

board_lib = static_library(
  'board',
  'appearance.c',
  'board.c',
  'board-events.c',
  'canvas.c',
  'hand.c',
  'input.c',
  'keys.c',
  'movable.c',
  'piece-paintable.c',
  'pieces.c',
  'scene.c',
  'shapes.c',
  'slides.c',
  'sound.c',
  'square-grid.c',
  'theme.c',
  board_resources,
  dependencies: [board_deps, gmodule_dep, rsvg_dep],
  c_args: '-DG_LOG_DOMAIN="Ficheall-Board"',
)

board_dep = declare_dependency(link_with: board_lib, dependencies: board_deps)
