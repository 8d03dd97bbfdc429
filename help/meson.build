help_pages = [
  'index.page',
  'agreement.page',
  'aim.page',
  'bishop.page',
  'board.page',
  'castling.page',
  'check.page',
  'checkmate.page',
  'chess960.page',
  'clocks.page',
  'dead-positions.page',
  'en-passant.page',
  'fifty-moves.page',
  'glossary.page',
  'king.page',
  'knight.page',
  'learning.page',
  'manners.page',
  'notation.page',
  'ouk.page',
  'pawn.page',
  'promotion.page',
  'queen.page',
  'repetition.page',
  'resigning.page',
  'rook.page',
  'stalemate.page',
  'turns.page',
  'using.page',
  'values.page',
]
help_languages = fs.read('LINGUAS').split()

# Guides are in Help alone, and no part of the rule book.
gnome.yelp(meson.project_name(), sources: help_pages + ['teachers.page'])

help_sources = []
foreach page : help_pages
  help_sources += files('C' / page)
endforeach

# The programs carry the book inside them: one file for each language, with its pages end to end.
help_bundles = [
  custom_target(input: help_sources, output: 'en.book', command: ['cat', '@INPUT@'], capture: true),
]
foreach language : help_languages
  help_bundles += custom_target(
    input: [language / language + '.po', help_sources],
    output: language + '.book',
    command: [find_program('translate-pages'), '@INPUT@'],
    capture: true,
  )
endforeach
