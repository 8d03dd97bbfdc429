book_pages = [
  'rules.page',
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

# Guides are in Help alone, and no part of the rule book.
guide_pages = [
  'index.page',
  'guide-coach.page',
  'guide-learn.page',
  'guide-learners.page',
  'guide-people.page',
  'guide-play.page',
  'guide-preferences.page',
  'guide-puzzles.page',
  'guide-study.page',
  'teachers-homework.page',
  'teachers-lesson.page',
  'teachers-pupils.page',
  'teachers-tournament.page',
  'teachers-trouble.page',
  'teachers.page',
]
help_languages = fs.read('LINGUAS').split()

gnome.yelp(meson.project_name(), sources: book_pages + guide_pages)

book_sources = []
foreach page : book_pages
  book_sources += files('C' / page)
endforeach
help_sources = book_sources
foreach page : guide_pages
  help_sources += files('C' / page)
endforeach

# The programs carry the book inside them: one file for each language, with its pages end to end.
help_bundles = [
  custom_target(input: book_sources, output: 'en.book', command: ['cat', '@INPUT@'], capture: true),
]
foreach language : help_languages
  help_bundles += custom_target(
    input: [language / language + '.po', book_sources],
    output: language + '.book',
    command: [find_program('translate-pages'), '@INPUT@'],
    capture: true,
  )
endforeach
