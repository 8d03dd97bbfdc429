/* What follows from a learner's record is the same after a restart, and on any computer that has
 * all of it. And learners look different. */

#include "learn/course.h"
#include "model/attempt-log.h"
#include "model/badges.h"
#include "model/challenge.h"
#include "model/look.h"
#include "model/plan.h"
#include "rig.h"

static gint64 now;

static void
add_points (GString *text, const GArray *points)
{
  for (guint i = 0; i < points->len; i++)
    g_string_append_printf (text, "%d ", g_array_index (points, ChessRatingPoint, i).rating);
  g_string_append_c (text, '\n');
}

static char *
describe (ChessModel *model)
{
  ChessLearner *learner = chess_model_get_learner (model);
  ChessAttemptLog *log = chess_learner_get_log (learner);
  GString *text = g_string_new (NULL);
  g_autoptr (GArray) playing = NULL;
  g_autoptr (ChessPlan) plan = NULL;
  ChessDossier dossier;

  rig_flush (model);
  RIG_WAIT_UNTIL (chess_attempt_log_is_loaded (log));
  dossier = chess_dossier_of (learner);
  playing = chess_dossier_list_playing_ratings (&dossier);
  plan = chess_plan_new (&dossier, NULL, 0, now);

  add_points (text, playing);
  add_points (text, chess_ability_get_history (chess_attempt_log_get_ability (log)));
  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    g_string_append_printf (
        text, "%d", chess_ability_get_skill (chess_attempt_log_get_ability (log), skill).mastery);
  g_string_append_printf (text, "\nbest %u\nbadges",
                          chess_challenge_find_best (log, CHESS_CHALLENGE_RUN));
  for (ChessBadgeKind kind = 0; kind < CHESS_N_BADGES; kind++)
    g_string_append_printf (text, " %d", chess_badge_get (kind, &dossier).count);
  for (guint i = 0; i < plan->tasks->len; i++)
    {
      const ChessTask *task = chess_plan_get_task (plan, i);

      g_string_append_printf (text, "\n%s %d/%d", chess_task_get_id (task), task->count,
                              task->goal);
    }
  return g_string_free (text, FALSE);
}

static void
win (ChessModel *model, int opponent, gint64 time)
{
  ChessPosition start;
  ChessRecord *record;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  record->started = time;
  record->seats[CHESS_WHITE] = (ChessSeat){ CHESS_SEAT_LEVEL, opponent };
  g_assert_true (chess_record_push_text (record, "f2f3 e7e5 g2g4 d8h4", ""));
  record->outcome = chess_history_get_outcome (record->history);
  g_assert_true (chess_model_start_game (model, record, NULL));
}

static void
work (ChessModel *model, int days_ago, const char *lesson_id)
{
  const ChessLesson *lesson = chess_course_find_lesson (chess_course_get_default (), lesson_id);
  ChessLearner *learner = chess_model_get_learner (model);
  gint64 time = chess_day_begin (now, -days_ago);

  for (guint i = 0; i < lesson->steps->len; i++)
    chess_learner_record_attempt (
        learner, &(ChessAttempt){ .item = ((ChessStep *) lesson->steps->pdata[i])->key,
                                  .stars = 3,
                                  .time = time });
  for (int i = 0; i < 9; i++)
    {
      g_autofree char *id = g_strdup_printf ("%d-%d", days_ago, i);

      chess_learner_record_attempt (
          learner, &(ChessAttempt){ .item = id,
                                    .kind = CHESS_ATTEMPT_PUZZLE,
                                    .skills = i % 2 ? "fork" : "pin",
                                    .result = i % 4 ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_FAILED,
                                    .rating = 500 + 40 * i,
                                    .time = time + i });
    }
  chess_learner_record_attempt (
      learner, &(ChessAttempt){ .item = chess_challenge_kind_to_string (CHESS_CHALLENGE_RUN),
                                .kind = CHESS_ATTEMPT_CHALLENGE,
                                .score = days_ago == 2 ? 17 : 5,
                                .time = time });
  win (model, days_ago, time);
}

static void
carry (ChessModel *from, ChessModel *to)
{
  rig_export (chess_model_get_learner (from), rig_path ("carried.learner"));
  g_assert_true (rig_import (to, rig_path ("carried.learner"), NULL));
}

static void
assert_same (ChessModel *model, const char *expected)
{
  g_autofree char *text = describe (model);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_merge (void)
{
  ChessModel *one = rig_open (rig_path ("one.db"));
  ChessModel *home = rig_open (rig_path ("home.db")), *school = rig_open (rig_path ("school.db"));
  g_autofree char *expected = NULL, *half = NULL;

  work (one, 3, "rook");
  work (one, 2, "bishop");
  work (one, 1, "queen");
  work (one, 0, "king");
  expected = describe (one);
  g_assert_nonnull (strstr (expected, "\nbest 17\n"));

  work (home, 3, "rook");
  carry (home, school);
  work (school, 2, "bishop");
  work (home, 1, "queen");
  work (school, 0, "king");
  half = describe (home);
  g_assert_cmpstr (half, !=, expected);

  carry (school, home);
  carry (home, school);
  carry (home, school);
  assert_same (home, expected);
  assert_same (school, expected);

  rig_close (home);
  home = rig_open (rig_path ("home.db"));
  assert_same (home, expected);
  rig_close (one);
  rig_close (home);
  rig_close (school);
}

static void
test_looks (void)
{
  ChessModel *model = rig_open (rig_path (NULL));
  ChessLook looks[CHESS_N_ROLES * CHESS_N_LOOK_COLORS];

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      looks[i] = chess_look_among (chess_model_get_learners (model),
                                   chess_model_add_learner (model, "Aoife"));
      for (guint j = 0; j < i; j++)
        g_assert_cmpint ((looks[i].role != looks[j].role) + (looks[i].color != looks[j].color), >=,
                         i < CHESS_N_ROLES ? 2 : 1);
    }

  /* Later learners change nobody's picture. */
  g_assert_cmpint (
      chess_look_among (chess_model_get_learners (model), rig_learner (model, 1)).color, ==,
      looks[1].color);
  g_assert_cmpint (
      chess_look_for_identity (chess_learner_get_profile (rig_learner (model, 0))->identity).role,
      ==, looks[0].role);
  rig_close (model);
}

static void
test_lessons (void)
{
  const GPtrArray *steps = chess_course_find_lesson (chess_course_get_default (), "rook")->steps;
  ChessModel *model = rig_open (NULL);
  ChessLearner *learner = chess_model_get_learner (model);

  chess_learner_mark_done (learner, "bishop", 1); /* as the placement check skips it */
  for (guint i = 0; i < steps->len; i++)
    {
      ChessDossier dossier;

      rig_solve (learner, ((ChessStep *) steps->pdata[i])->key, 3);
      dossier = chess_dossier_of (learner);
      if (i == 0 || i + 1 == steps->len)
        g_assert_cmpint (chess_dossier_count_lessons (&dossier), ==, i > 0);
    }
  rig_close (model);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);
  now = g_get_real_time () / G_USEC_PER_SEC;
  g_test_add_func ("/dossier/merge", test_merge);
  g_test_add_func ("/dossier/looks", test_looks);
  g_test_add_func ("/dossier/lessons", test_lessons);
  return g_test_run ();
}
