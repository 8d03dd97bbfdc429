/* A teacher's own exercises: making them, and keeping their files. */

#include <glib/gstdio.h>

#include "core/fen.h"
#include "learn/answer-key.h"
#include "learn/composer.h"
#include "model/pgn-lesson.h"
#include "model/shelf.h"
#include "rig.h"

#define BACK_RANK "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
#define FORK "r3k3/8/8/3N4/8/8/7P/6K1 w - - 0 1"
#define GAME(fen, moves) "[FEN \"" fen "\"]\n\n" moves " *\n\n"

typedef struct
{
  const char *path, *pgn;
  const char *answer; /* of the last step; NULL where there is no step */
  gboolean fault, doubt;
} Case;

static const Case cases[] = {
  { "/exercises/mate", GAME (BACK_RANK, "{[lesson x]\n\nMate} 1. Ra8#"), "Ra8#" },
  { "/exercises/line", GAME (FORK, "1. Nc7+ Kd7 2. Nxa8 Kc6"), "Nc7+ Kd7, Nxa8" },
  { "/exercises/other-move", GAME (FORK, "1. Nc7+ (1. Nf6+!) (1. h3)"), "Nc7+ / Nf6+" },
  { "/exercises/no-solution", GAME (BACK_RANK, ""), "Ra8#" },
  { "/exercises/opponent-begins", "[Orientation \"black\"]\n" GAME (FORK, "1. Ne7 Kxe7"), "Kxe7" },
  { "/exercises/misses-mate", GAME (BACK_RANK, "1. Ra7"), "Ra7", .doubt = TRUE },
  { "/exercises/loses-piece", GAME (FORK, "1. Ne7"), "Ne7", .doubt = TRUE },
  { "/exercises/mate-not-forced", "1. e4 e5 2. Qh5 Ke7 3. Qxe5# *", "e4 e5, Qh5 Ke7, Qxe5#",
    .doubt = TRUE },
  { "/exercises/illegal", GAME (BACK_RANK, "1. Rb8"), NULL, .fault = TRUE },
  { "/exercises/twice", GAME (FORK, "1. Nc7+") GAME (FORK, "1. Nc7+"), "Nc7+", .fault = TRUE },
};

static void
test_pgn (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (row->pgn, -1);
  g_autoptr (ChessPgnLesson) lesson = chess_pgn_lesson_new (reader, "\n[Club]", NULL);
  g_autoptr (ChessCourse) course =
      chess_course_new_from_data (lesson->text->str, lesson->text->len, NULL);
  g_autofree char *answer =
      course != NULL
          ? chess_step_dup_answer (((ChessLesson *) course->lessons->pdata[0])->steps->pdata[0])
          : NULL;

  g_assert_cmpstr (answer, ==, row->answer);
  g_assert_cmpuint (lesson->n_steps, ==, row->answer != NULL);
  g_assert_cmpint (lesson->faults->len > 0, ==, row->fault);
  g_assert_cmpint (lesson->doubts->len > 0, ==, row->doubt);
}

static void
test_add_and_remove (void)
{
  static const char *const fens[] = { BACK_RANK, FORK };
  g_autoptr (GString) text = chess_compose_lesson ("Club");
  g_autoptr (ChessCourse) both = NULL, one = NULL;
  const GPtrArray *steps;

  for (gsize i = 0; i < G_N_ELEMENTS (fens); i++)
    {
      ChessComposition exercise = { .opening = CHESS_NO_MOVE };
      g_autofree char *step = NULL;

      chess_setup_parse_fen (&exercise.setup, fens[i], FALSE, NULL);
      g_assert_true (chess_composition_find_answer (&exercise));
      step = chess_composition_write (&exercise, NULL);
      g_assert_true (chess_compose_add (text, step, NULL));
    }

  both = chess_course_parse (text->str, text->len, NULL);
  steps = ((ChessLesson *) both->lessons->pdata[0])->steps;
  chess_compose_remove (text, ((ChessStep *) steps->pdata[0])->line);
  one = chess_course_new_from_data (text->str, text->len, NULL);
  g_assert_null (chess_course_find_step (one, ((ChessStep *) steps->pdata[0])->key));
  g_assert_nonnull (chess_course_find_step (one, ((ChessStep *) steps->pdata[1])->key));
}

static gboolean
open_file (ChessShelf *shelf, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path), location = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (ChessCourse) course = NULL;

  chess_shelf_open_async (shelf, file, NULL, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  course = chess_shelf_open_finish (shelf, result, &location, NULL);
  return course != NULL;
}

static void
test_stick (void)
{
  const char *path = rig_path ("club.lesson");
  ChessModel *model = rig_open (rig_path (NULL));
  ChessShelf *shelf = chess_shelf_get_for_model (model);
  g_autoptr (ChessLessonFile) kept = NULL;
  g_autofree char *name = NULL;

  g_assert_false (open_file (shelf, path));
  g_file_set_contents (path, "[lesson a]\ntitle: A\n[stars s]\ntext: Go.\nwhite: Ra1\nstars: a5",
                       -1, NULL);
  g_assert_true (open_file (shelf, path));

  /* A faulty file does not replace the copy. */
  g_file_set_contents (path, "[lesson a]", -1, NULL);
  g_assert_false (open_file (shelf, path));
  g_remove (path);
  rig_close (model);

  model = rig_open (rig_path (NULL));
  shelf = chess_shelf_get_for_model (model);
  RIG_WAIT_UNTIL ((kept = g_list_model_get_item (chess_shelf_get_files (shelf), 0)) != NULL);
  g_assert_cmpstr (chess_lesson_file_get_name (kept), ==, "club.lesson");
  g_assert_true (open_file (shelf, path));
  g_assert_cmpuint (g_list_model_get_n_items (chess_shelf_get_files (shelf)), ==, 1);
  name = chess_shelf_choose_name (shelf, "../club");
  g_assert_cmpstr (name, ==, "club 2.lesson");
  rig_close (model);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_pgn);
  g_test_add_func ("/exercises/add-and-remove", test_add_and_remove);
  g_test_add_func ("/exercises/stick", test_stick);
  return g_test_run ();
}
