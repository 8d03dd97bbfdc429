/* What a learner's tries leave in their record, and what that does to stars and practice. */

#include <sqlite3.h>

#include "../learn/answers.h"
#include "model/exercise-session.h"

/* Checkmate in one, by Ra8. */
#define LESSON "checkmate"
#define STEP 1
#define KEY "checkmate/back-row"

typedef struct
{
  ChessModel *model;
  ChessCourseProgress *progress;
  ChessExerciseSession *session;
} Fixture;

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static void
open_lesson (Fixture *self, const char *id, guint index)
{
  const ChessCourse *course = chess_course_progress_get_course (self->progress);

  if (self->session != NULL)
    chess_exercise_session_stop (self->session);
  g_clear_object (&self->session);
  self->session = chess_exercise_session_new_for_lesson (self->model, self->progress,
                                                         chess_course_find_lesson (course, id));
  chess_exercise_session_start (self->session, index);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  self->model = chess_model_new (NULL);
  chess_model_load_async (self->model, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  chess_model_load_finish (self->model, result);
  self->progress = chess_course_progress_new (chess_model_get_learner (self->model));
  open_lesson (self, LESSON, STEP);
}

/* The model closes first, with the try still open, as it does when the program is told to end. */
static void
tear_down (Fixture *self, gconstpointer data)
{
  chess_model_close (self->model);
  g_assert_finalize_object (g_steal_pointer (&self->session));
  g_assert_finalize_object (g_steal_pointer (&self->progress));
  g_clear_object (&self->model);
}

static void
submit (Fixture *self, ChessAnswer answer)
{
  chess_exercise_session_submit (self->session, answer);
  while (G_OBJECT (self->session)->ref_count > 1)
    g_main_context_iteration (NULL, TRUE);
}

static void
play (Fixture *self, const char *move)
{
  submit (self, read_answer (chess_exercise_session_get_runner (self->session), move));
}

static void
take_hints (Fixture *self, int count)
{
  for (int i = 0; i < count; i++)
    submit (self, (ChessAnswer){ CHESS_ANSWER_HINT });
}

static const ChessProgress *
get_progress (Fixture *self, const char *key)
{
  return chess_profile_get_progress (
      chess_learner_get_profile (chess_model_get_learner (self->model)), key);
}

static void
restart_step (Fixture *self)
{
  chess_exercise_session_start (self->session, STEP);
}

static void
page_down_and_up (Fixture *self)
{
  chess_exercise_session_next (self->session);
  restart_step (self);
}

static void
reopen_lesson (Fixture *self)
{
  open_lesson (self, LESSON, STEP);
}

static void
restart_program (Fixture *self)
{
  tear_down (self, NULL);
  set_up (self, NULL);
}

static void
solve_and_restart (Fixture *self)
{
  play (self, "Ra8");
  restart_step (self);
}

typedef struct
{
  const char *path;
  void (*escape) (Fixture *self);
  int hints, stars;
} Escape;

static const Escape escapes[] = {
  { "/session/clean/restart", restart_step, 0, 3 },
  { "/session/hint/restart", restart_step, 1, 2 },
  { "/session/hint/program", restart_program, 1, 2 },
  { "/session/hint/solved", solve_and_restart, 1, 3 },
  { "/session/answer/restart", restart_step, 3, 1 },
  { "/session/answer/page", page_down_and_up, 3, 1 },
  { "/session/answer/lesson", reopen_lesson, 3, 1 },
  { "/session/answer/program", restart_program, 3, 1 },
  { "/session/answer/solved", solve_and_restart, 3, 1 },
};

static void
test_escape (Fixture *self, gconstpointer data)
{
  const Escape *row = data;

  take_hints (self, row->hints);
  row->escape (self);
  play (self, "Ra8");
  g_assert_cmpint (get_progress (self, KEY)->stars, ==, row->stars);
  g_assert_cmpint (get_progress (self, KEY)->slips, ==, row->hints);
}

static void
test_answer_is_forgotten (Fixture *self, gconstpointer data)
{
  ChessAttempt yesterday = { .item = KEY,
                             .result = CHESS_ATTEMPT_HELPED,
                             .slips = 3,
                             .hints = 3,
                             .answer_shown = TRUE,
                             .stars = 1,
                             .time = (g_get_real_time () - G_TIME_SPAN_DAY) / G_USEC_PER_SEC };

  chess_learner_record_attempt (chess_model_get_learner (self->model), &yesterday);
  reopen_lesson (self);
  play (self, "Ra8");
  g_assert_cmpint (get_progress (self, KEY)->stars, ==, 3);
}

static void
test_stuck (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessExerciseSession) practice = NULL;
  g_autoptr (GPtrArray) hard = NULL;

  g_assert_null (chess_exercise_session_new_for_practice (self->model, self->progress));
  play (self, "Ra7");
  play (self, "Ra6");
  take_hints (self, 2);
  chess_exercise_session_stop (self->session);

  hard = chess_course_progress_list_hard (self->progress);
  g_assert_cmpuint (hard->len, ==, 1);
  g_assert_cmpstr (((ChessLesson *) hard->pdata[0])->id, ==, LESSON);
  practice = chess_exercise_session_new_for_practice (self->model, self->progress);
  g_assert_cmpuint (chess_exercise_session_count_steps (practice), ==, 1);
  g_assert_cmpstr (chess_exercise_session_get_step (practice)->key, ==, KEY);
}

/* Every attempt of the database, as "result|wrong moves|hints|skills" with a line for each. */
static char *
dump_attempts (Fixture *self)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "ficheall", "ficheall.db", NULL);
  GString *text = g_string_new (NULL);
  sqlite3_stmt *rows;
  sqlite3 *db;

  chess_model_close (self->model);
  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (
      sqlite3_prepare_v2 (
          db,
          "SELECT printf ('%s|%s|%d|%s', result, wrong_moves, hints, skills) FROM attempts ORDER BY rowid",
          -1, &rows, NULL),
      ==, SQLITE_OK);
  while (sqlite3_step (rows) == SQLITE_ROW)
    g_string_append_printf (text, "%s\n", sqlite3_column_text (rows, 0));
  sqlite3_finalize (rows);
  sqlite3_close (db);
  return g_string_free (text, FALSE);
}

static void
test_results (Fixture *self, gconstpointer data)
{
  ChessMoveAttempt sideways = { chess_square_parse ("a1"), chess_square_parse ("b2"),
                                CHESS_NO_ROLE };
  g_autofree char *attempts = NULL;

  restart_step (self);
  chess_exercise_session_refuse (self->session, &sideways);
  solve_and_restart (self);
  page_down_and_up (self);
  play (self, "Ra7");
  solve_and_restart (self);
  take_hints (self, 3);

  attempts = dump_attempts (self);
  g_assert_cmpstr (attempts, ==,
                   "solved|a1b2|0|mate mateIn1\n"
                   "left||0|mate mateIn1\n"
                   "helped|a1a7|0|mate mateIn1\n"
                   "failed||3|mate mateIn1\n");
}

static void
test_placement_resumed (Fixture *self, gconstpointer data)
{
  ChessExerciseSummary summary;

  open_lesson (self, "placement", 0);
  play (self, "b2b7");
  play (self, "f1h3");
  for (int i = 0; i < 3; i++)
    chess_exercise_session_next (self->session);
  restart_program (self);

  open_lesson (self, "placement", 3);
  chess_exercise_session_recall (self->session, 3);
  summary = chess_exercise_session_get_summary (self->session);
  g_assert_cmpuint (summary.solved, ==, 1);
  g_assert_cmpuint (summary.missed, ==, 2);
}

static void
test_placement (Fixture *self, gconstpointer data)
{
  ChessMoveAttempt straight = { chess_square_parse ("f2"), chess_square_parse ("f4"),
                                CHESS_NO_ROLE };
  const ChessCourse *course = chess_course_get_default ();

  open_lesson (self, "placement", 0);
  play (self, "b2b7");
  play (self, "f1h3");
  chess_exercise_session_next (self->session);
  chess_exercise_session_refuse (self->session, &straight);
  play (self, "Ne4");
  play (self, "Nd6");

  g_assert_cmpuint (chess_course_progress_apply_placement (self->progress), ==, 3);
  g_assert_cmpint (
      chess_course_progress_get_standing (self->progress, chess_course_find_stop (course, "rook"))
          .state,
      ==, CHESS_STOP_SKIPPED);
  g_assert_cmpint (
      chess_course_progress_get_standing (self->progress, chess_course_find_stop (course, "knight"))
          .state,
      ==, CHESS_STOP_NEW);
}

static void
test_fair_play (Fixture *self, gconstpointer data)
{
  chess_coach_set_banned (chess_model_get_coach (self->model), self, TRUE);
  take_hints (self, 3);
  chess_coach_set_banned (chess_model_get_coach (self->model), self, FALSE);
  play (self, "Ra8");
  g_assert_cmpint (get_progress (self, KEY)->stars, ==, 3);
}

static void
test_switch (Fixture *self, gconstpointer data)
{
  ChessLearner *first = chess_model_get_learner (self->model), *second;

  chess_learner_set_name (first, "Aoife");
  second = chess_model_add_learner (self->model, "Dara");
  play (self, "Ra7");
  chess_model_switch_learner (self->model, second);
  while (chess_model_get_learner (self->model) != second)
    g_main_context_iteration (NULL, TRUE);
  chess_exercise_session_stop (self->session);

  g_assert_cmpint (get_progress (self, KEY)->slips, ==, 0);
  g_assert_cmpint (chess_profile_get_progress (chess_learner_get_profile (first), KEY)->slips, ==,
                   1);
}

static void
test_file (Fixture *self, gconstpointer data)
{
  static const char text[] =
      "[lesson rook]\ntitle: T\n[stars first]\ntext: T\nwhite: Ra1\nstars: a8\n";
  g_autoptr (GFile) file = g_file_new_for_path ("/club.lesson");
  g_autofree char *summary = NULL;
  const char *place;

  g_object_unref (self->progress);
  self->progress = chess_course_progress_new_for_file (
      chess_model_get_learner (self->model), chess_course_new_from_data (text, strlen (text), NULL),
      file);
  g_assert_false (chess_course_progress_get_place (self->progress, &place));
  open_lesson (self, "rook", 0);
  play (self, "Ra8");

  g_object_get (self->progress, "summary", &summary, NULL);
  g_assert_cmpstr (summary, ==, "Lessons done: 1 of 1");
  g_assert_null (chess_course_progress_get_next (self->progress));
  g_assert_true (chess_course_progress_get_place (self->progress, &place));
  g_assert_cmpstr (place, ==, "rook/first");
  g_assert_cmpint (get_progress (self, "club.lesson:rook/first")->stars, ==, 3);
  g_assert_cmpint (get_progress (self, "rook/first")->stars, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (escapes); i++)
    g_test_add (escapes[i].path, Fixture, &escapes[i], set_up, test_escape, tear_down);
  g_test_add ("/session/answer/forgotten", Fixture, NULL, set_up, test_answer_is_forgotten,
              tear_down);
  g_test_add ("/session/stuck", Fixture, NULL, set_up, test_stuck, tear_down);
  g_test_add ("/session/results", Fixture, NULL, set_up, test_results, tear_down);
  g_test_add ("/session/placement", Fixture, NULL, set_up, test_placement, tear_down);
  g_test_add ("/session/placement-resumed", Fixture, NULL, set_up, test_placement_resumed,
              tear_down);
  g_test_add ("/session/fair-play", Fixture, NULL, set_up, test_fair_play, tear_down);
  g_test_add ("/session/switch", Fixture, NULL, set_up, test_switch, tear_down);
  g_test_add ("/session/file", Fixture, NULL, set_up, test_file, tear_down);

  return g_test_run ();
}
