speech_deps = [words_dep, gio_dep]
speech_lib = static_library(
  'speech',
  'dispatcher.c',
  'pronunciation.c',
  'screen-reader.c',
  'speaker.c',
  'spoken-moves.c',
  dependencies: [speech_deps, speechd_headers],
  c_args: '-DG_LOG_DOMAIN="Ficheall-Speech"',
)
speech_dep = declare_dependency(link_with: speech_lib, dependencies: speech_deps)
