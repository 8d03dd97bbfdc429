/* Sessions of puzzles, what comes back, and the challenges. */

#include <string.h>

#include "core/fen.h"
#include "model/challenge.h"
#include "model/puzzle-result.h"
#include "model/puzzle-sessions.h"
#include "model/puzzle-source.h"
#include "model/repeat-source.h"
#include "model/reviewer.h"
#include "rig.h"

#define DAY ((gint64) 24 * 3600)

typedef struct
{
  ChessModel *model;
  ChessLearner *learner;
  ChessAttemptLog *log;
  ChessChallenge *challenge;
  ChessExerciseSession *session;
  guint n_finished;
} Fixture;

static void
open_model (Fixture *self)
{
  self->model = rig_open (rig_path (NULL));
  self->learner = chess_model_get_learner (self->model);
  self->log = chess_learner_get_log (self->learner);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  open_model (self);
}

static void
drop_session (Fixture *self)
{
  g_clear_object (&self->challenge);
  g_clear_object (&self->session);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  drop_session (self);
  rig_flush (self->model);
  rig_tear_down (self->model);
}

static void
finished_cb (Fixture *self)
{
  self->n_finished++;
}

static void
settle (Fixture *self)
{
  RIG_WAIT_UNTIL (self->n_finished > 0 || (chess_exercise_session_is_ready (self->session)));
}

/* Takes @session. */
static void
start (Fixture *self, ChessExerciseSession *session)
{
  g_clear_object (&self->session);
  self->session = session;
  self->n_finished = 0;
  g_signal_connect_swapped (session, "finished", G_CALLBACK (finished_cb), self);
  chess_exercise_session_start (session, 0);
  settle (self);
}

static void
start_repeats (Fixture *self, ChessRepeatKinds kinds)
{
  g_autoptr (ChessExerciseSource) source = chess_repeat_source_new (self->model, kinds, 10);

  start (self, chess_exercise_session_new (self->model, source));
}

static void
start_challenge (Fixture *self, ChessChallengeKind kind)
{
  drop_session (self);
  self->challenge = chess_challenge_new (self->model, kind);
  start (self, g_object_ref (chess_challenge_get_session (self->challenge)));
}

static const ChessStep *
get_step (Fixture *self)
{
  return chess_exercise_session_get_step (self->session);
}

static void
submit (Fixture *self, ChessAnswer answer)
{
  chess_exercise_session_submit (self->session, answer);
  settle (self);
}

static void
solve (Fixture *self)
{
  const ChessStep *step = get_step (self);

  if (step->squares != 0)
    submit (self,
            (ChessAnswer){ CHESS_ANSWER_SQUARE, .square = chess_bitboard_first (step->squares) });
  for (guint i = 0; i < step->moves->len; i += 2)
    submit (self, (ChessAnswer){ CHESS_ANSWER_MOVE, g_array_index (step->moves, ChessMove, i) });
}

static void
ask_for_hint (Fixture *self)
{
  submit (self, (ChessAnswer){ CHESS_ANSWER_HINT });
}

static void
go_on (Fixture *self)
{
  chess_exercise_session_next (self->session);
  settle (self);
}

static const ChessAttempt *
get_last_attempt (Fixture *self)
{
  const GPtrArray *attempts = chess_attempt_log_get_attempts (self->log);

  g_assert_cmpuint (attempts->len, >, 0);
  return attempts->pdata[attempts->len - 1];
}

static void
start_puzzles (Fixture *self, ChessSkill skill, guint count)
{
  ChessPuzzleRequest request = {
    .skills = chess_skill_set_of (skill),
    .mode = skill != CHESS_SKILL_NONE ? CHESS_ATTEMPT_MODE_THEME : CHESS_ATTEMPT_MODE_MIXED,
    .count = count,
  };
  g_autoptr (ChessExerciseSource) source = chess_puzzle_source_new (self->model, &request);

  start (self, chess_exercise_session_new (self->model, source));
}

static void
test_mixed (Fixture *self, gconstpointer data)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  ChessExerciseSummary summary;

  start_puzzles (self, CHESS_SKILL_NONE, 4);
  for (int i = 0; i < 4; i++)
    {
      g_assert_true (g_hash_table_add (ids, get_step (self)->id));
      g_assert_nonnull (strstr (get_step (self)->text, "Find the best move."));
      if (i == 1)
        ask_for_hint (self);
      if (i != 2)
        solve (self);
      g_assert_cmpuint (self->n_finished, ==, 0);
      go_on (self);
    }

  summary = chess_exercise_session_get_summary (self->session);
  g_assert_cmpuint (self->n_finished, ==, 1);
  g_assert_cmpmem (&summary, sizeof summary, (&(ChessExerciseSummary){ 4, 2, 1, 1 }),
                   sizeof summary);
  g_assert_cmpint (get_last_attempt (self)->kind, ==, CHESS_ATTEMPT_PUZZLE);
  g_assert_cmpint (get_last_attempt (self)->mode, ==, CHESS_ATTEMPT_MODE_MIXED);
  g_assert_cmpint (get_last_attempt (self)->rating, >, 0);
}

static void
test_theme (Fixture *self, gconstpointer data)
{
  g_autofree char *title = NULL;

  start_puzzles (self, CHESS_SKILL_FORK, 3);
  g_object_get (self->session, "title", &title, NULL);
  g_assert_cmpstr (title, ==, "The fork");
  for (; self->n_finished == 0; go_on (self))
    {
      g_assert_true (chess_skill_set_has (get_step (self)->skills, CHESS_SKILL_FORK));
      solve (self);
      g_assert_cmpint (get_last_attempt (self)->mode, ==, CHESS_ATTEMPT_MODE_THEME);
    }
}

static void
test_only_what_was_taught (Fixture *self, gconstpointer data)
{
  ChessSkillSet skills = chess_skill_set_parse ("hangingPiece mateIn1");

  start (self, chess_exercise_session_new_for_test (self->model, "Test", skills, 0, 20));
  for (; self->n_finished == 0; go_on (self))
    {
      g_assert_cmpuint (get_step (self)->skills & skills, !=, 0);
      g_assert_cmpuint (
          get_step (self)->skills & chess_skill_set_parse ("fork pin promotion mateIn2"), ==, 0);
      g_assert_nonnull (strstr (get_step (self)->text, "Find the best move."));
    }
}

static char *
pick_id (Fixture *self, ChessSkill skill)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ChessPuzzle puzzle;

  g_assert_true (chess_puzzle_set_pick (chess_model_get_puzzles (self->model), skill, 800, NULL,
                                        NULL, rand, &puzzle));
  return g_strdup (puzzle.id);
}

static void
test_starting_again_gains_nothing (Fixture *self, gconstpointer data)
{
  start_puzzles (self, CHESS_SKILL_NONE, 1);
  ask_for_hint (self);
  chess_exercise_session_start (self->session, 0);
  solve (self);
  g_assert_cmpint (get_last_attempt (self)->result, ==, CHESS_ATTEMPT_HELPED);
  g_assert_cmpuint (chess_exercise_session_get_summary (self->session).solved, ==, 0);
}

static void
test_solving_again_gains_nothing (Fixture *self, gconstpointer data)
{
  start_puzzles (self, CHESS_SKILL_NONE, 1);
  ask_for_hint (self);
  solve (self);
  chess_exercise_session_start (self->session, 0);
  solve (self);
  g_assert_false (chess_runner_is_unaided (chess_exercise_session_get_runner (self->session)));
  g_assert_cmpuint (chess_attempt_log_get_attempts (self->log)->len, ==, 1);
  g_assert_cmpint (get_last_attempt (self)->result, ==, CHESS_ATTEMPT_HELPED);
}

static void
test_none_is_passed_over (Fixture *self, gconstpointer data)
{
  start_puzzles (self, CHESS_SKILL_NONE, 3);
  g_assert_true (chess_exercise_session_can_start (self->session, 1));
  g_assert_false (chess_exercise_session_can_start (self->session, 2));
  go_on (self);
  go_on (self);
  g_assert_true (chess_exercise_session_can_start (self->session, 0));
  g_assert_true (chess_exercise_session_can_start (self->session, 2));
  g_assert_false (chess_exercise_session_can_start (self->session, 3));
}

static void
test_fair_play (Fixture *self, gconstpointer data)
{
  start_puzzles (self, CHESS_SKILL_NONE, 1);
  chess_coach_set_banned (chess_model_get_coach (self->model), self, TRUE);
  ask_for_hint (self);
  solve (self);
  g_assert_cmpint (chess_runner_get_stars (chess_exercise_session_get_runner (self->session)), ==,
                   0);

  chess_coach_set_banned (chess_model_get_coach (self->model), self, FALSE);
  solve (self);
  g_assert_cmpint (get_last_attempt (self)->result, ==, CHESS_ATTEMPT_SOLVED);
}

static void
record_fork (
    Fixture *self, ChessAttemptKind kind, const char *item, ChessAttemptResult result, int days_ago)
{
  RIG_WAIT_UNTIL (chess_attempt_log_is_loaded (self->log));
  chess_learner_record_attempt (
      self->learner,
      &(ChessAttempt){ .kind = kind,
                       .item = item,
                       .skills = "fork",
                       .result = result,
                       .rating = 800,
                       .slips = result != CHESS_ATTEMPT_SOLVED,
                       .time = g_get_real_time () / G_USEC_PER_SEC - days_ago * DAY });
}

/* A few lucky solves would be worth a club player's rating. */
static void
test_no_early_rating (Fixture *self, gconstpointer data)
{
  static const char *const skills[] = { "fork", "pin", "skewer", "mateIn1", "hangingPiece" };

  RIG_WAIT_UNTIL (chess_attempt_log_is_loaded (self->log));
  for (int i = 1; i <= 60; i++)
    {
      g_autofree char *id = g_strdup_printf ("%d", i), *standing = NULL;
      g_autoptr (GArray) shown = NULL;
      const ChessAbility *ability;

      chess_learner_record_attempt (
          self->learner,
          &(ChessAttempt){ .kind = CHESS_ATTEMPT_PUZZLE,
                           .item = id,
                           .skills = skills[i <= 9 ? 0 : i % G_N_ELEMENTS (skills)],
                           .result = i > 9 && i % 2 ? CHESS_ATTEMPT_FAILED : CHESS_ATTEMPT_SOLVED,
                           .rating = 800,
                           .time = i });
      if (i != 9 && i != 60)
        continue;

      ability = chess_attempt_log_get_ability (self->log);
      standing = chess_describe_standing (ability, CHESS_SKILL_FORK);
      shown = chess_list_shown_ratings (chess_ability_get_history (ability));
      g_assert_cmpint (strpbrk (standing, "0123456789") != NULL, ==, i == 60);
      g_assert_cmpint (shown->len > 0, ==, i == 60);
      g_assert_cmpuint (shown->len, <=, i - 9);
    }
}

static void
test_missed_comes_back (Fixture *self, gconstpointer data)
{
  g_autofree char *id = pick_id (self, CHESS_SKILL_FORK);

  g_assert_null (chess_repeat_source_new (self->model, CHESS_REPEATS_ALL, 10));
  record_fork (self, CHESS_ATTEMPT_PUZZLE, id, CHESS_ATTEMPT_FAILED, 2);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_PUZZLES), ==, 1);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_MISTAKES), ==, 0);

  start_repeats (self, CHESS_REPEATS_ALL);
  g_assert_cmpstr (get_step (self)->id, ==, id);
  solve (self);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_ALL), ==, 0);
}

static void
test_then_a_fresh_one (Fixture *self, gconstpointer data)
{
  g_autofree char *id = pick_id (self, CHESS_SKILL_FORK);

  record_fork (self, CHESS_ATTEMPT_PUZZLE, id, CHESS_ATTEMPT_FAILED, 20);
  record_fork (self, CHESS_ATTEMPT_PUZZLE, id, CHESS_ATTEMPT_SOLVED, 18);
  start_repeats (self, CHESS_REPEATS_ALL);
  g_assert_cmpstr (get_step (self)->id, !=, id);
  g_assert_true (chess_skill_set_has (get_step (self)->skills, CHESS_SKILL_FORK));
  solve (self);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_ALL), ==, 0);
}

/* The count does not stay up for ever. */
static void
test_skipped_comes_last (Fixture *self, gconstpointer data)
{
  record_fork (self, CHESS_ATTEMPT_PUZZLE, "older", CHESS_ATTEMPT_FAILED, 3);
  record_fork (self, CHESS_ATTEMPT_PUZZLE, "newer", CHESS_ATTEMPT_FAILED, 2);
  for (int i = 0; i < 2; i++)
    {
      start_repeats (self, CHESS_REPEATS_ALL);
      go_on (self);
      g_assert_cmpstr (get_last_attempt (self)->item, ==, i == 0 ? "newer" : "older");
    }
}

static void
test_gone (Fixture *self, gconstpointer data)
{
  record_fork (self, CHESS_ATTEMPT_PUZZLE, "elsewhere", CHESS_ATTEMPT_FAILED, 2);
  record_fork (self, CHESS_ATTEMPT_MISTAKE, "deleted/4", CHESS_ATTEMPT_FAILED, 2);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_ALL), ==, 2);

  for (start_repeats (self, CHESS_REPEATS_ALL); self->n_finished == 0; go_on (self))
    solve (self);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_ALL), ==, 0);
}

/* White puts the queen where a pawn takes it, and resigns. */
static void
lose_queen (Fixture *self)
{
  g_autoptr (ChessGame) game = NULL;
  ChessPosition position;
  ChessRecord *record;

  g_assert_true (
      chess_position_parse_fen (&position, "4k3/pp6/4p3/8/8/8/PP6/3QK3 b - - 0 1", FALSE, NULL));
  record = chess_record_new (&position, (ChessTimeControl){ 0 });
  record->seats[CHESS_BLACK].kind = CHESS_SEAT_LEVEL;
  g_assert_true (chess_record_push_text (record, "a7a6 d1d5 e6d5", ""));
  record->outcome = (ChessOutcome){ CHESS_RESULT_BLACK_WINS, CHESS_ENDING_RESIGNATION };
  game = chess_game_new_for_record (record);
  chess_library_add (rig_library (self->model), game);
  chess_model_set_game (self->model, game);
}

static void
review_in_background (Fixture *self)
{
  g_autoptr (ChessReviewer) reviewer = chess_reviewer_new (self->model, 0);

  RIG_WAIT_UNTIL (chess_reviewer_is_idle (reviewer) && chess_attempt_log_is_loaded (self->log));
}

static void
test_own_mistake (Fixture *self, gconstpointer data)
{
  ChessMove move;

  lose_queen (self);
  drop_session (self);
  rig_flush (self->model);
  rig_close (self->model);
  open_model (self);
  review_in_background (self);
  review_in_background (self);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_MISTAKES), ==, 1);

  start_repeats (self, CHESS_REPEATS_MISTAKES);
  g_assert_true (get_step (self)->is_retry);
  g_assert_cmpint (chess_move_to (get_step (self)->start.last_move), ==, chess_square_parse ("a6"));

  /* Not the best move, but a good one. */
  move = chess_move_new (chess_square_parse ("a2"), chess_square_parse ("a3"), CHESS_MOVE_NORMAL);
  g_assert_cmpint (move, !=, g_array_index (get_step (self)->moves, ChessMove, 0));
  submit (self, (ChessAnswer){ CHESS_ANSWER_MOVE, move });
  g_assert_cmpint (get_last_attempt (self)->result, ==, CHESS_ATTEMPT_SOLVED);
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_ALL), ==, 0);
}

/* The first start is cancelled by the second, which alone reports. */
static void
test_adder (Fixture *self, gconstpointer data)
{
  ChessPuzzleAdder *adder = chess_model_get_puzzle_adder (self->model);
  g_autofree char *path = g_strconcat (rig_path (NULL), ".csv", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) missing = g_file_get_child (file, "missing");

  g_file_set_contents (
      path, "fork1,r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,700,80,90,100,fork,,\n",
      -1, NULL);
  g_signal_connect_swapped (adder, "finished", G_CALLBACK (finished_cb), self);
  chess_puzzle_adder_start (adder, missing);
  chess_puzzle_adder_start (adder, file);
  g_assert_true (chess_puzzle_adder_is_running (adder));

  RIG_WAIT_UNTIL (!chess_puzzle_adder_is_running (adder));
  g_assert_cmpuint (self->n_finished, ==, 1);
  g_assert_cmpuint (chess_puzzle_set_count_added (chess_model_get_puzzles (self->model)), ==, 1);
}

static void
test_review_waits (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessReviewer) reviewer = NULL;
  ChessPosition position;

  lose_queen (self);
  chess_position_init_standard (&position);
  chess_model_start_game (self->model, chess_record_new (&position, (ChessTimeControl){ 3600000 }),
                          NULL);
  reviewer = chess_reviewer_new (self->model, 0);
  RIG_WAIT_UNTIL (chess_reviewer_is_idle (reviewer) && chess_attempt_log_is_loaded (self->log));
  g_assert_cmpuint (chess_count_repeats (self->learner, CHESS_REPEATS_MISTAKES), ==, 0);

  rig_play (chess_model_get_game (self->model), "f3 e5 g4 Qh4#");
  RIG_WAIT_UNTIL (chess_count_repeats (self->learner, CHESS_REPEATS_MISTAKES) == 1 &&
                  chess_reviewer_is_idle (reviewer));
}

static void
test_run (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessPuzzleResult) result = NULL;

  start_challenge (self, CHESS_CHALLENGE_RUN);
  for (int i = 0; i < 5; i++)
    {
      g_assert_cmpuint (self->n_finished, ==, 0);
      if (i % 2 == 0)
        ask_for_hint (self);
      solve (self);
      go_on (self);
    }

  g_assert_cmpuint (self->n_finished, ==, 1);
  g_assert_cmpint (get_last_attempt (self)->kind, ==, CHESS_ATTEMPT_CHALLENGE);
  g_assert_cmpuint (chess_challenge_find_best (self->log, CHESS_CHALLENGE_RUN), ==, 2);
  g_assert_cmpuint (chess_challenge_find_best (self->log, CHESS_CHALLENGE_RACE), ==, 0);
  g_assert_cmpint (chess_ability_count_rated (chess_attempt_log_get_ability (self->log)), ==, 0);
  result = chess_puzzle_result_new_for_challenge (self->challenge);
  g_assert_true (result->earned);
}

static void
test_skipping_is_a_miss (Fixture *self, gconstpointer data)
{
  g_autoptr (ChessPuzzleResult) result = NULL;

  start_challenge (self, CHESS_CHALLENGE_RUN);
  for (int i = 0; i < CHESS_CHALLENGE_MAX_MISSES; i++)
    go_on (self);
  g_assert_cmpuint (self->n_finished, ==, 1);
  result = chess_puzzle_result_new_for_challenge (self->challenge);
  g_assert_false (result->earned);
}

static gboolean
is_clock_running (Fixture *self)
{
  return g_main_context_find_source_by_user_data (NULL, self->challenge) != NULL;
}

static void
test_pause (Fixture *self, gconstpointer data)
{
  start_challenge (self, CHESS_CHALLENGE_RACE);
  chess_challenge_set_paused (self->challenge, FALSE);
  g_assert_false (is_clock_running (self));
  ask_for_hint (self);
  g_assert_true (is_clock_running (self));

  chess_challenge_set_paused (self->challenge, TRUE);
  g_assert_false (is_clock_running (self));
  chess_challenge_set_paused (self->challenge, FALSE);
  g_assert_true (is_clock_running (self));

  chess_exercise_session_finish (self->session);
  chess_challenge_set_paused (self->challenge, FALSE);
  g_assert_false (is_clock_running (self));
}

static void
test_clock (Fixture *self, gconstpointer data)
{
  ChessChallengeKind kind = GPOINTER_TO_INT (data);

  start_challenge (self, kind);
  for (guint i = 1; i <= 2; i++)
    {
      solve (self);
      RIG_WAIT_UNTIL (chess_exercise_session_get_index (self->session) == i);
    }
  while (self->n_finished == 0)
    chess_challenge_tick (self->challenge);

  g_assert_cmpuint (chess_challenge_get_seconds (self->challenge), ==, 0);
  g_assert_cmpuint (chess_challenge_get_best (self->challenge), ==, 0);
  drop_session (self);
  rig_flush (self->model);
  rig_close (self->model);
  open_model (self);
  RIG_WAIT_UNTIL (chess_attempt_log_is_loaded (self->log));
  g_assert_cmpuint (chess_challenge_find_best (self->log, kind), ==, 2);
}

static void
test_leaving_keeps_the_score (Fixture *self, gconstpointer data)
{
  start_challenge (self, CHESS_CHALLENGE_RUN);
  solve (self);
  drop_session (self);
  g_assert_cmpuint (chess_challenge_find_best (self->log, CHESS_CHALLENGE_RUN), ==, 1);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), int data)
{
  g_test_add (path, Fixture, GINT_TO_POINTER (data), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  add ("/puzzles/mixed", test_mixed, 0);
  add ("/puzzles/theme", test_theme, 0);
  add ("/puzzles/only-what-was-taught", test_only_what_was_taught, 0);
  add ("/puzzles/starting-again-gains-nothing", test_starting_again_gains_nothing, 0);
  add ("/puzzles/solving-again-gains-nothing", test_solving_again_gains_nothing, 0);
  add ("/puzzles/none-is-passed-over", test_none_is_passed_over, 0);
  add ("/puzzles/no-early-rating", test_no_early_rating, 0);
  add ("/puzzles/fair-play", test_fair_play, 0);
  add ("/repeats/missed-comes-back", test_missed_comes_back, 0);
  add ("/repeats/then-a-fresh-one", test_then_a_fresh_one, 0);
  add ("/repeats/skipped-comes-last", test_skipped_comes_last, 0);
  add ("/repeats/gone", test_gone, 0);
  add ("/puzzles/adder", test_adder, 0);
  add ("/repeats/own-mistake", test_own_mistake, 0);
  add ("/repeats/review-waits-for-a-clock", test_review_waits, 0);
  add ("/challenge/run", test_run, 0);
  add ("/challenge/skipping-is-a-miss", test_skipping_is_a_miss, 0);
  add ("/challenge/pause", test_pause, 0);
  add ("/challenge/race", test_clock, CHESS_CHALLENGE_RACE);
  add ("/challenge/squares", test_clock, CHESS_CHALLENGE_SQUARES);
  add ("/challenge/leaving-keeps-the-score", test_leaving_keeps_the_score, 0);

  return g_test_run ();
}
