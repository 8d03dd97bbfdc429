figure_lib = static_library('figure', 'figure.c', dependencies: [book_dep, board_dep])

# The common widgets are linked whole, so naming them here too would link them twice.
rules_ui_deps = [book_dep, learn_dep, board_dep, adwaita_dep]
rules_ui_lib = static_library(
  'rules-ui',
  'contents.c',
  'diagram-view.c',
  'print.c',
  'rules-view.c',
  'topic-view.c',
  'typeset.c',
  gnome.compile_resources('rules-resources', 'rules.gresource.xml', c_name: 'chess_rules'),
  dependencies: rules_ui_deps,
)
rules_ui_dep = declare_dependency(
  link_whole: rules_ui_lib,
  link_with: figure_lib,
  dependencies: [rules_ui_deps, common_ui_dep],
)

# The pictures hold no words, so every language of the help shares one set.
help_figures = custom_target(
  output: 'figures',
  command: [
    executable(
      'draw-figures',
      'draw-figures.c',
      link_with: figure_lib,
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
