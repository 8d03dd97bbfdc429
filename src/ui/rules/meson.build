rules_ui_sources = [
  files(
    'certificate.c',
    'contents.c',
    'diagram-view.c',
    'figure.c',
    'handout.c',
    'paper.c',
    'print.c',
    'rules-view.c',
    'summary.c',
    'topic-view.c',
    'typeset.c',
    'worksheet.c',
  ),
  gnome.compile_resources('rules-resources', 'rules.gresource.xml', c_name: 'chess_rules_ui'),
]

# The pictures hold no words, so every language of the help shares one set.
help_figures = custom_target(
  output: 'figures',
  command: [
    executable(
      'draw-figures',
      'draw-figures.c',
      'figure.c',
      dependencies: [book_dep, board_dep],
    ),
    '@OUTPUT@',
  ],
  # Fontconfig keeps its tables until exit, which would fail a build with sanitizers.
  env: {'ASAN_OPTIONS': 'detect_leaks=0'},
  install: true,
  install_dir: datadir / 'help' / 'C' / meson.project_name(),
  install_tag: 'doc',
)
foreach language : help_languages
  install_symlink(
    'figures',
    install_dir: datadir / 'help' / language / meson.project_name(),
    install_tag: 'doc',
    pointing_to: '../../C' / meson.project_name() / 'figures',
  )
endforeach
