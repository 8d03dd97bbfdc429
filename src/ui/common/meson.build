common_ui_deps = [board_dep, pgn_dep, store_dep, words_dep, adwaita_dep]

common_ui_lib = static_library(
  'common-ui',
  'board-layout.c',
  'dialogs.c',
  'fair-play.c',
  'game-options.c',
  'message-line.c',
  'score-sheet.c',
  'opponents.c',
  'record-pgn.c',
  'remote.c',
  'session.c',
  'settings.c',
  'tool-button.c',
  gnome.compile_resources('common-resources', 'common.gresource.xml', c_name: 'chess_common'),
  dependencies: common_ui_deps,
)

common_ui_dep = declare_dependency(link_whole: common_ui_lib, dependencies: common_ui_deps)
