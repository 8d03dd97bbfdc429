# Each folder may use only the folders before it.
subdir('widgets')
subdir('rules')
subdir('today')
subdir('learn')
subdir('puzzles')
subdir('review')
subdir('viewer')
subdir('profiles')
subdir('progress')
subdir('chat')
subdir('nearby')
subdir('class')
subdir('online')
subdir('network')
subdir('lobby')
subdir('play')
subdir('games')
subdir('welcome')

ui_args = '-DG_LOG_DOMAIN="Ficheall"'

pages_deps = [advice_dep, board_dep, book_dep, learn_dep, model_dep, speech_dep, adwaita_dep, gmodule_dep]
pages_lib = static_library(
  'pages',
  widgets_ui_sources,
  rules_ui_sources,
  review_ui_sources,
  viewer_ui_sources,
  today_ui_sources,
  learn_ui_sources,
  puzzles_ui_sources,
  profiles_ui_sources,
  progress_ui_sources,
  lobby_ui_sources,
  play_ui_sources,
  games_ui_sources,
  welcome_ui_sources,
  dependencies: pages_deps,
  c_pch: adwaita_pch,
  c_args: ui_args,
)

# Nothing names the resources that hold the templates, so only linking it whole keeps them.
pages_dep = declare_dependency(link_whole: pages_lib, dependencies: pages_deps)

window_lib = static_library(
  'window',
  'application.c',
  'debug-info.c',
  'drop-paste.c',
  'help.c',
  'hidden-pages.c',
  'large-text.c',
  'navigation.c',
  'open.c',
  'preferences.c',
  'quit.c',
  'scrollers.c',
  'shell.c',
  'today-run.c',
  'window.c',
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'chess_ui'),
  icon_resources,
  dependencies: pages_deps,
  c_pch: adwaita_pch,
  c_args: ui_args,
)

# The module calls into the program, so all that it may call has to be there.
window_dep = declare_dependency(
  link_whole: [
    window_lib,
    base_lib,
    core_lib,
    marks_lib,
    words_lib,
    game_lib,
    store_lib,
    model_lib,
    board_lib,
    pgn_lib,
    learn_lib,
    practice_lib,
  ],
  dependencies: pages_dep,
)

ficheall = executable(
  'ficheall',
  'main.c',
  dependencies: window_dep,
  export_dynamic: true,
  install: true,
  c_args: ui_args,
)

network_module = shared_module(
  'ficheall-network',
  network_module_sources,
  objects: [
    chat_lib.extract_all_objects(recursive: false),
    class_lib.extract_all_objects(recursive: false),
    guard_lib.extract_all_objects(recursive: false),
    lichess_lib.extract_all_objects(recursive: false),
    room_lib.extract_all_objects(recursive: false),
    tournament_lib.extract_all_objects(recursive: false),
  ],
  include_directories: src_include,
  dependencies: [adwaita_dep, avahi_dep, gnutls_dep, json_dep, m_dep, secret_dep, soup_dep],
  install: true,
  install_dir: module_dir,
  c_pch: adwaita_pch,
  c_args: ui_args,
)
