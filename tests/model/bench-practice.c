/* Times what a learner with a long record waits for: the day's plan, and the next puzzle.
 *
 * The record is fifty puzzles a day. They are the added puzzles nearest to the learner's level, so
 * that every pick has to pass over all of them. */

#include <stdio.h>
#include <time.h>

#include "model/plan.h"
#include "model/puzzle-sessions.h"
#include "model/puzzle-source.h"
#include "rig.h"

#define N_ATTEMPTS 50000
#define PER_DAY 50
#define RATING 1000
#define N_RUNS 200

typedef struct
{
  ChessLearner *learner;
  FILE *file;
  GRand *rand;
  gint64 now;
  int count;
} History;

static double
get_milliseconds (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static gboolean
add_and_try (const ChessPuzzle *shipped, gpointer data)
{
  History *history = data;
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *skills = chess_skill_set_dup_ids (shipped->skills);
  ChessPuzzle puzzle = *shipped;
  gint64 days_ago = (N_ATTEMPTS - 1 - history->count) / PER_DAY;

  g_snprintf (puzzle.id, sizeof puzzle.id, "%x", history->count * 2654435761U);
  puzzle.rating = RATING + g_rand_int_range (history->rand, -40, 40);
  chess_puzzle_row_write (line, &puzzle);
  fprintf (history->file, "%s\n", line->str);

  chess_learner_record_attempt (history->learner,
                                &(ChessAttempt){ .item = puzzle.id,
                                                 .kind = CHESS_ATTEMPT_PUZZLE,
                                                 .skills = skills,
                                                 .rating = puzzle.rating,
                                                 .result = g_rand_double (history->rand) < 0.72
                                                               ? CHESS_ATTEMPT_SOLVED
                                                               : CHESS_ATTEMPT_FAILED,
                                                 .time = history->now - days_ago * 24 * 3600 -
                                                         PER_DAY + history->count % PER_DAY });
  return ++history->count < N_ATTEMPTS;
}

static void
make_history (void)
{
  ChessModel *model = rig_open (rig_path (NULL));
  g_autoptr (GFile) file = g_file_new_for_path (rig_path ("rows.csv"));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GAsyncResult) result = NULL;
  History history = { chess_model_get_learner (model), fopen (g_file_peek_path (file), "we"), rand,
                      g_get_real_time () / G_USEC_PER_SEC };
  ChessPuzzleSet *puzzles = chess_model_get_puzzles (model);
  ChessPuzzleReport report;

  g_assert_nonnull (history.file);
  fputs (CHESS_PUZZLE_HEADER "\n", history.file);
  while (history.count < N_ATTEMPTS)
    chess_puzzle_set_foreach_shipped (puzzles, CHESS_SKILL_NONE, add_and_try, &history);
  fclose (history.file);

  chess_puzzle_set_add_async (puzzles, file, NULL, NULL, NULL, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  g_assert_true (chess_puzzle_set_add_finish (puzzles, result, &report, NULL));
  g_clear_object (&result);
  rig_close (model);
}

static void
make_plan (ChessModel *model, gconstpointer data)
{
  chess_plan_free (chess_plan_new_for_learner (chess_model_get_learner (model)));
}

static void
choose_puzzle (ChessModel *model, gconstpointer request)
{
  g_autoptr (ChessExerciseSource) source = chess_puzzle_source_new (model, request);

  chess_exercise_free (CHESS_EXERCISE_SOURCE_GET_IFACE (source)->create (source, 0));
}

/* A puzzle is solved between runs, as it would be. */
static void
measure (const char *name, void (*func) (ChessModel *, gconstpointer), gconstpointer data)
{
  ChessModel *model = rig_open (rig_path (NULL));
  ChessLearner *learner = chess_model_get_learner (model);
  double first = 0, total = 0, worst = 0;

  RIG_WAIT_UNTIL (chess_attempt_log_is_loaded (chess_learner_get_log (learner)));
  for (int i = 0; i <= N_RUNS; i++)
    {
      g_autofree char *id = g_strdup_printf ("%s %d", name, i);
      double time = -get_milliseconds ();

      func (model, data);
      time += get_milliseconds ();
      if (i == 0)
        first = time;
      else
        {
          total += time;
          worst = MAX (worst, time);
        }
      chess_learner_record_attempt (
          learner,
          &(ChessAttempt){ .item = id,
                           .kind = CHESS_ATTEMPT_PUZZLE,
                           .rating = RATING,
                           .result = i % 4 ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_FAILED });
    }
  g_print ("%s: the first in %.1f ms; then %.1f ms on average, and the slowest of %d in %.1f ms\n",
           name, first, total / N_RUNS, N_RUNS, worst);
  rig_close (model);
}

static void
ignore_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

static void
measure_all (void)
{
  g_log_set_handler ("Ficheall-Model", G_LOG_LEVEL_DEBUG, ignore_cb, NULL);
  make_history ();
  g_print ("With %d attempts:\n", N_ATTEMPTS);
  measure ("The plan", make_plan, NULL);
  measure ("A mixed puzzle", choose_puzzle, &(ChessPuzzleRequest){ 0 });
  measure ("A puzzle for a test, with no untaught tactic", choose_puzzle,
           &(ChessPuzzleRequest){ .avoided = chess_list_untaught_skills (0) });
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);
  g_test_add_func ("/practice/speed", measure_all);
  return g_test_run ();
}
