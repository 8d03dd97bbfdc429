widgets_ui_sources = [
  files(
    'board-layout.c',
    'buttons.c',
    'confetti.c',
    'dialogs.c',
    'game-options.c',
    'message-line.c',
    'paging.c',
    'picture.c',
    'portrait.c',
    'presenter.c',
    'remote.c',
    'score-sheet.c',
    'settings.c',
    'tool-button.c',
  ),
  gnome.compile_resources('widgets-resources', 'widgets.gresource.xml', c_name: 'chess_widgets_ui'),
]
