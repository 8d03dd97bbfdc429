model_deps = [advice_dep, book_dep, coach_dep, learn_dep, marks_dep, pgn_dep, practice_dep, store_dep]

model_lib = static_library(
  'model',
  'attempt-log.c',
  'banter.c',
  'coach.c',
  'coaching.c',
  'course-progress.c',
  'epilogue.c',
  'exercise-session.c',
  'game-item.c',
  'game-list.c',
  'game-review.c',
  'games-export.c',
  'ladder.c',
  'launch.c',
  'learner.c',
  'library.c',
  'message.c',
  'model-files.c',
  'model.c',
  'move-report.c',
  'narrator.c',
  'opponent-item.c',
  'opponent-list.c',
  'record-pgn.c',
  'score-entry.c',
  'score-list.c',
  dependencies: model_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Model"',
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
