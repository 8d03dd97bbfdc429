subdir('common')

page_deps = []
page_args = []
foreach page : ['rules', 'review', 'viewer', 'learn', 'learners', 'games', 'chat', 'nearby', 'online']
  if fs.exists(page / 'meson.build')
    subdir(page)
    page_deps += get_variable(page + '_ui_dep')
    page_args += '-DHAVE_' + page.to_upper()
  endif
endforeach

ficheall = executable(
  'ficheall',
  'application.c',
  'help.c',
  'hidden-pages.c',
  'lobby/engines.c',
  'lobby/lobby.c',
  'lobby/opponent-card.c',
  'lobby/opponent-picker.c',
  'main.c',
  'navigation.c',
  'options.c',
  'play/coaching.c',
  'play/narrator.c',
  'play/play-page.c',
  'play/player-bar.c',
  'preferences.c',
  'screens.c',
  'shell.c',
  'welcome/language-list.c',
  'welcome/welcome.c',
  'window.c',
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'chess_ui'),
  icon_resources,
  c_args: page_args,
  dependencies: [common_ui_dep, page_deps],
  install: true,
)
