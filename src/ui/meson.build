subdir('common')
subdir('rules')
subdir('review')
subdir('viewer')
subdir('learn')
subdir('learners')
subdir('chat')
subdir('nearby')
subdir('online')

ficheall = executable(
  'ficheall',
  'application.c',
  'games/export.c',
  'games/game-item.c',
  'games/game-row.c',
  'games/games-page.c',
  'help.c',
  'hidden-pages.c',
  'intake.c',
  'lobby/engines.c',
  'lobby/lobby.c',
  'lobby/opponent-card.c',
  'lobby/opponent-picker.c',
  'main.c',
  'navigation.c',
  'options.c',
  'play/coaching.c',
  'play/narrator.c',
  'play/play-actions.c',
  'play/play-page.c',
  'play/player-bar.c',
  'preferences.c',
  'screens.c',
  'shell.c',
  'toolkit-strings.c',
  'welcome/language-list.c',
  'welcome/welcome.c',
  'window.c',
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'chess_ui'),
  icon_resources,
  dependencies: [
    common_ui_dep,
    rules_ui_dep,
    review_ui_dep,
    viewer_ui_dep,
    learn_ui_dep,
    learners_ui_dep,
    chat_ui_dep,
    nearby_ui_dep,
    online_ui_dep,
  ],
  install: true,
)
