/* ficheall-cli lessons: lists every step with its solution, and checks a teacher's file. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "core/fen.h"
#include "learn/course.h"
#include "learn/runner.h"
#include "learn/solution.h"
#include "model/pgn-lesson.h"

static void
add_solution (JsonBuilder *builder, const ChessStep *step)
{
  int budget = G_MAXINT;
  g_auto (GStrv) moves = chess_step_solve (step, &budget);

  json_builder_set_member_name (builder, "solution");
  json_builder_begin_array (builder);
  for (char **move = moves; *move; move++)
    json_builder_add_string_value (builder, *move);
  json_builder_end_array (builder);
}

static void
print_step (const ChessLesson *lesson, const ChessStep *step)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  g_autofree char *text = chess_runner_dup_text (runner);
  char fen[CHESS_FEN_SIZE];

  json_builder_begin_object (builder);
  chess_cli_add_string (builder, "lesson", lesson->id);
  chess_cli_add_string (builder, "step", step->id);
  chess_cli_add_string (builder, "kind", chess_step_kind_to_string (step->kind));
  chess_cli_add_string (builder, "fen", chess_setup_write_fen (&step->start.setup, fen));
  add_solution (builder, step);
  if (step->squares)
    chess_cli_add_squares (builder, step->kind == CHESS_STEP_STARS ? "stars" : "squares",
                           step->squares);
  chess_cli_add_string (builder, "text", text);
  json_builder_end_object (builder);
  chess_cli_print_json (builder);
}

static void
print_lesson (const ChessLesson *lesson)
{
  for (guint i = 0; lesson && i < lesson->steps->len; i++)
    print_step (lesson, lesson->steps->pdata[i]);
}

static ChessExit
print_course (const ChessCourse *course)
{
  for (guint i = 0; i < course->lessons->len; i++)
    print_lesson (course->lessons->pdata[i]);
  print_lesson (course->placement);
  return CHESS_EXIT_DONE;
}

static void
print_notes (const char *name, const GString *notes)
{
  g_auto (GStrv) lines = g_strsplit (notes->str, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s: %s", name, *line);
}

/* The games that could be used are printed, whatever is wrong with the others. */
static ChessExit
print_from_pgn (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *title = g_str_equal (path, "-") ? NULL : chess_pgn_lesson_dup_title (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessPgnReader) reader = chess_cli_open_pgn (path, &error);
  g_autoptr (ChessPgnLesson) lesson =
      reader != NULL ? chess_pgn_lesson_new (reader, title, &error) : NULL;

  if (lesson == NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s: %s", name, error->message);

  if (lesson->n_steps > 0)
    fputs (lesson->text->str, stdout);
  print_notes (name, lesson->faults);
  print_notes (name, lesson->doubts);
  return lesson->faults->len > 0 ? CHESS_EXIT_BAD_INPUT : CHESS_EXIT_DONE;
}

ChessExit
chess_cli_lessons (int argc, char **argv)
{
  g_autofree char *pgn = NULL;
  const GOptionEntry entries[] = {
    { "from-pgn", 0, 0, G_OPTION_ARG_FILENAME, &pgn,
      N_ ("Print a lesson file made from the positions and solutions in a PGN file"), "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  ChessExit status = chess_cli_parse (&argc, &argv, "[FILE]", entries, NULL);
  g_autoptr (ChessCourse) course = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *name = NULL;

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc > (pgn != NULL ? 1 : 2))
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give one file, or none."));
  if (pgn != NULL)
    return print_from_pgn (pgn);
  if (argc < 2)
    return print_course (chess_course_get_default ());

  file = chess_cli_new_file (argv[1]);
  course = chess_course_load (file, NULL, &error);
  if (course)
    return print_course (course);
  name = g_filename_display_name (argv[1]);
  return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s: %s", name, error->message);
}
