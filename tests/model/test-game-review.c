/* A review is kept, counts its errors once, and praises only what was found alone. */

#include <sqlite3.h>

#include "../learn/answers.h"
#include "model/badges.h"
#include "model/exercise-session.h"
#include "model/move-report.h"
#include "play-fixtures.h"

/* White puts the queen where a pawn takes it. */
#define HANGS "4k3/pp6/4p3/8/8/8/PP6/3QK3 w - - 0 1", "Qd5 exd5"

/* White misses a checkmate on the back rank, which is still there after the reply. */
#define MISSES "6k1/1p3ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "h3 b6"

typedef struct
{
  ChessModel *model;
  ChessGame *game;
  ChessGameReview *review;
  ChessExerciseSession *session;
  char *said;
} Fixture;

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static void
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  self->model = chess_model_new (NULL);
  chess_model_load_async (self->model, keep_result, &result);
  wait_for (&result);
  chess_model_load_finish (self->model, result);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  chess_model_close (self->model);
  g_clear_object (&self->session);
  g_assert_finalize_object (self->review);
  g_clear_object (&self->game);
  g_clear_object (&self->model);
  g_free (self->said);
}

static void
play_game (Fixture *self, int level, const char *fen, const char *moves)
{
  self->game = start_game (fen, level);
  chess_library_add (chess_learner_get_library (chess_model_get_learner (self->model)), self->game);
  play (self->game, moves);
}

/* Returns whether the coach had to search. */
static gboolean
review (Fixture *self, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  double fraction;

  g_clear_object (&self->review);
  self->review = chess_game_review_new (self->model, self->game);
  chess_game_review_load_async (self->review, NULL, keep_result, &result);
  wait_for (&result);
  g_assert_true (chess_game_review_load_finish (self->review, result, error) == (error == NULL));
  g_object_get (self->review, "fraction", &fraction, NULL);
  return fraction > 0;
}

static void
assert_attempts (Fixture *self, const char *expected)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "ficheall", "ficheall.db", NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  sqlite3_stmt *rows;
  sqlite3 *db;

  chess_model_close (self->model);
  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (
      sqlite3_prepare_v2 (
          db,
          "SELECT printf ('%s|%s|%s|%s', kind, result, wrong_moves, skills) FROM attempts ORDER BY rowid",
          -1, &rows, NULL),
      ==, SQLITE_OK);
  while (sqlite3_step (rows) == SQLITE_ROW)
    g_string_append_printf (text, "%s\n", sqlite3_column_text (rows, 0));
  sqlite3_finalize (rows);
  sqlite3_close (db);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
answered_cb (Fixture *self, const ChessFeedback *feedback)
{
  self->said = g_strdup (feedback->text != NULL ? feedback->text : "");
}

static void
practise (Fixture *self)
{
  if (self->session != NULL)
    chess_exercise_session_stop (self->session);
  g_clear_object (&self->session);
  self->session = chess_exercise_session_new_for_review (self->review, (int[]){ 0 }, 1);
  g_signal_connect_swapped (self->session, "answered", G_CALLBACK (answered_cb), self);
  chess_exercise_session_start (self->session, 0);
}

/* A move, or for NULL a hint. Lends what is said first. */
static const char *
answer (Fixture *self, const char *move)
{
  g_clear_pointer (&self->said, g_free);
  chess_exercise_session_submit (
      self->session, move != NULL
                         ? read_answer (chess_exercise_session_get_runner (self->session), move)
                         : (ChessAnswer){ CHESS_ANSWER_HINT });
  while (self->said == NULL)
    g_main_context_iteration (NULL, TRUE);
  return self->said;
}

static void
test_stored (Fixture *self, gconstpointer data)
{
  play_game (self, 1, HANGS);
  g_assert_true (review (self, NULL));
  g_assert_false (review (self, NULL));
  g_assert_cmpint (chess_game_review_tell (self->review, CHESS_WHITE).weakness, ==,
                   CHESS_CAUSE_HANGS);

  play (self->game, "Kd2");
  g_assert_true (review (self, NULL));
  assert_attempts (self, "mistake|failed|d1d5|pieceSafety\n");
}

static void
test_two_people (Fixture *self, gconstpointer data)
{
  play_game (self, -1, HANGS);
  g_assert_true (review (self, NULL));
  g_assert_false (review (self, NULL));
  assert_attempts (self, "");
}

static void
test_no_moves (Fixture *self, gconstpointer data)
{
  int moments[CHESS_REVIEW_MAX_MOMENTS];

  play_game (self, 1, START, "");
  review (self, NULL);
  g_assert_cmpint (chess_game_review_list_moments (self->review, moments), ==, 0);
  g_assert_cmpint (chess_game_review_tell (self->review, CHESS_WHITE).strength, ==,
                   CHESS_STRENGTH_NONE);
}

static void
test_fair_play (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  play_game (self, 1, HANGS);
  review (self, NULL);
  chess_coach_set_banned (chess_model_get_coach (self->model), self, TRUE);
  review (self, &error);
  g_assert_error (error, CHESS_COACH_ERROR, CHESS_COACH_ERROR_BANNED);
}

static void
test_found (Fixture *self, gconstpointer data)
{
  play_game (self, 1, HANGS);
  review (self, NULL);
  practise (self);
  answer (self, "Qd7");
  g_assert_cmpstr (answer (self, "Qd6"), ==, "Well found!");
  g_assert_true (chess_game_review_was_found (self->review, 0));
  assert_attempts (self, "mistake|failed|d1d5|pieceSafety\npractice|helped|d1d7|pieceSafety\n");
}

static ChessAttemptLog *
load_log (Fixture *self)
{
  ChessAttemptLog *log = chess_learner_get_log (chess_model_get_learner (self->model));

  while (!chess_attempt_log_is_loaded (log))
    g_main_context_iteration (NULL, TRUE);
  return log;
}

static void
test_foreign (Fixture *self, gconstpointer two_people)
{
  ChessLearner *learner = chess_model_get_learner (self->model);
  ChessAttemptLog *log = load_log (self);
  ChessDossier dossier;

  if (two_people)
    play_game (self, -1, HANGS);
  else
    play_game (self, 1, "3qk3/pp6/8/8/8/4P3/PP6/4K3 b - - 0 1", "Qd4 exd4");

  for (int slips = 0; slips <= 1; slips++)
    {
      g_autoptr (GPtrArray) due = NULL;

      review (self, NULL);
      practise (self);
      if (slips > 0)
        answer (self, NULL);
      answer (self, "Qd6");
      g_assert_cmpuint (chess_attempt_log_get_attempts (log)->len, ==, slips + 1);
      due = chess_schedule_list_due (chess_attempt_log_get_schedule (log), G_MAXUINT32);
      g_assert_cmpuint (due->len, ==, 0);
    }
  dossier = chess_dossier_of (learner);
  g_assert_cmpint (chess_badge_get (CHESS_BADGE_MENDED, &dossier).count, ==, 0);
}

static void
test_hinted (Fixture *self, gconstpointer data)
{
  play_game (self, 1, HANGS);
  review (self, NULL);
  practise (self);
  answer (self, NULL);
  practise (self);
  g_assert_cmpstr (answer (self, "Qd6"), ==, "That move is better.");
  g_assert_false (chess_game_review_was_found (self->review, 0));
}

static void
test_revealed (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessMoveReport) before = NULL;
  g_autoptr (ChessMoveReport) after = NULL;

  play_game (self, 1, MISSES);
  review (self, NULL);
  before = chess_move_report_new (self->review, 0);
  assert_says (before->message, "Can you find it?");
  g_assert_cmpuint (before->message->line->len, ==, 0);

  chess_game_review_reveal (self->review, 0);
  after = chess_move_report_new (self->review, 0);
  g_assert_true (after->gives_answer);
  g_assert_cmpuint (after->message->line->len, ==, 1);

  practise (self);
  g_assert_cmpstr (answer (self, "Ra8"), ==, "That move is better.");
  g_assert_false (chess_game_review_was_found (self->review, 0));
}

static void
test_opponent (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessMoveReport) report = NULL;

  play_game (self, 1, "3qk3/pp6/8/8/8/4P3/PP6/4K3 b - - 0 1", "Qd4 a3");
  review (self, NULL);
  report = chess_move_report_new (self->review, 0);
  assert_says (report->message, "Your opponent had a better move");
  g_assert_false (report->is_error);

  /* Its line would be the capture that the learner has yet to find. */
  g_assert_cmpuint (report->message->line->len, ==, 0);
}

static void
test_praise (Fixture *self, gconstpointer helped)
{
  g_autoptr (ChessMoveReport) report = NULL;

  play_game (self, 1, MISSES);
  if (helped)
    chess_game_note_help (self->game);
  play (self->game, "Ra8");
  review (self, NULL);

  report = chess_move_report_new (self->review, 2);
  g_assert_cmpstr (report->glyph, ==, helped ? "" : "!");
  g_assert_true ((chess_game_review_tell (self->review, CHESS_WHITE).strength ==
                  CHESS_STRENGTH_MATE) == !helped);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add ("/review/stored", Fixture, NULL, set_up, test_stored, tear_down);
  g_test_add ("/review/two-people", Fixture, NULL, set_up, test_two_people, tear_down);
  g_test_add ("/review/no-moves", Fixture, NULL, set_up, test_no_moves, tear_down);
  g_test_add ("/review/fair-play", Fixture, NULL, set_up, test_fair_play, tear_down);
  g_test_add ("/review/practice/found", Fixture, NULL, set_up, test_found, tear_down);
  g_test_add ("/review/practice/hinted", Fixture, NULL, set_up, test_hinted, tear_down);
  g_test_add ("/review/practice/revealed", Fixture, NULL, set_up, test_revealed, tear_down);
  g_test_add ("/review/foreign/two-people", Fixture, "two", set_up, test_foreign, tear_down);
  g_test_add ("/review/foreign/opponent", Fixture, NULL, set_up, test_foreign, tear_down);
  g_test_add ("/review/opponent", Fixture, NULL, set_up, test_opponent, tear_down);
  g_test_add ("/review/praise/alone", Fixture, NULL, set_up, test_praise, tear_down);
  g_test_add ("/review/praise/helped", Fixture, "helped", set_up, test_praise, tear_down);

  return g_test_run ();
}
