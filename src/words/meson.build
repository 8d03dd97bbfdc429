words_lib = static_library(
  'words',
  'csv.c',
  'dates.c',
  'alphabet.c',
  'charset.c',
  'encoding.c',
  'endings.c',
  'errors.c',
  'fen-text.c',
  'fold.c',
  'language.c',
  'names.c',
  'plain.c',
  'refusals.c',
  'skills.c',
  'toolkit-strings.c',
  'voices.c',
  dependencies: [base_dep, core_dep, uchardet_headers],
  c_args: '-DG_LOG_DOMAIN="Ficheall-Words"',
)

words_dep = declare_dependency(link_with: words_lib, dependencies: [base_dep, core_dep])

subdir('advice')
