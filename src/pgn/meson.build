pgn_deps = [core_dep, marks_dep, words_dep, gio_dep]

pgn_lib = static_library(
  'pgn',
  'characters.c',
  'comment.c',
  'document.c',
  'draft.c',
  'entry-list.c',
  'error.c',
  'file.c',
  'game.c',
  'glyph.c',
  'index.c',
  'lexer.c',
  'move.c',
  'movetext.c',
  'names.c',
  'parser.c',
  'plain-move.c',
  'reader.c',
  'scan.c',
  'source.c',
  'splitter.c',
  'tag.c',
  'transcript.c',
  'writer.c',
  dependencies: pgn_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Pgn"',
)

pgn_dep = declare_dependency(link_with: pgn_lib, dependencies: pgn_deps)
