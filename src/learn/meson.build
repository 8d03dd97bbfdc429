lessons_dir = meson.project_source_root() / 'data' / 'lessons'

lesson_resources = gnome.compile_resources(
  'lesson-resources',
  lessons_dir / 'lessons.gresource.xml',
  source_dir: lessons_dir,
  c_name: 'chess_lessons',
)

learn_deps = [core_dep, engine_dep, coach_dep, marks_dep, words_dep, gio_dep]

learn_lib = static_library(
  'learn',
  'answer-key.c',
  'board-reader.c',
  'composer.c',
  'course.c',
  'faults.c',
  'drill.c',
  'endgame.c',
  'feedback.c',
  'goal.c',
  'guide.c',
  'hint.c',
  'lesson.c',
  'material.c',
  'method.c',
  'ouk.c',
  'path-reader.c',
  'play-out.c',
  'puzzle-step.c',
  'question.c',
  'race.c',
  'reader.c',
  'reason.c',
  'referee.c',
  'remarks.c',
  'retry.c',
  'runner.c',
  'script.c',
  'section.c',
  'show-reader.c',
  'solution.c',
  'stars.c',
  'step-reader.c',
  'two-rooks.c',
  'stop-reader.c',
  'stop.c',
  lesson_resources,
  c_pch: gio_pch,
  dependencies: learn_deps,
  c_args: '-DG_LOG_DOMAIN="Ficheall-Learn"',
)

learn_dep = declare_dependency(link_with: learn_lib, dependencies: learn_deps)
