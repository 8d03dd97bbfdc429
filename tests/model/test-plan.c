/* The day's plan, the days and the badges, for learners who are made up day by day. */

#include "engine/opponents.h"
#include "model/badges.h"
#include "model/plan.h"
#include "model/standing.h"
#include "practice/schedule.h"
#include "puzzle/set.h"

#define HOUR ((gint64) 3600)
#define DAY (24 * HOUR)
#define FIRST_MORNING 1804237200 /* 5 March 2027, at 9:00 UTC */

typedef struct
{
  ChessProfile *profile;
  GPtrArray *attempts;
  GArray *games;
  ChessDossier dossier;
  gint64 now;
} Life;

static void
begin (Life *life, gconstpointer data)
{
  life->profile = chess_profile_new (NULL, NULL, NULL, "");
  life->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_attempt_free);
  life->games = g_array_new (FALSE, FALSE, sizeof (ChessGameResult));
  life->dossier = (ChessDossier){ life->profile, life->attempts, life->games, chess_digest_new () };
  life->now = FIRST_MORNING;
}

static void
end (Life *life, gconstpointer data)
{
  chess_digest_free (life->dossier.morning);
  chess_profile_free (life->profile);
  g_ptr_array_unref (life->attempts);
  g_array_unref (life->games);
}

static void
sleep_for (Life *life, int days)
{
  life->now = chess_day_begin (life->now, days) + 9 * HOUR;
}

static void
record (Life *life, ChessAttempt attempt)
{
  attempt.time = ++life->now;
  g_ptr_array_add (life->attempts, chess_attempt_copy (&attempt));
  chess_profile_add_attempt (life->profile, &attempt, life->now);
}

static void
mark (Life *life, const char *key)
{
  chess_profile_set_progress (life->profile, key, (ChessProgress){ 3, .done = ++life->now });
}

static void
solve_step (Life *life, const ChessStep *step, int slips)
{
  g_autofree char *skills = chess_skill_set_dup_ids (step->skills);

  if (step->kind == CHESS_STEP_SHOW)
    mark (life, step->key);
  else
    record (life,
            (ChessAttempt){ .item = step->key,
                            .skills = skills,
                            .stars = 3 - slips,
                            .slips = slips,
                            .result = slips > 0 ? CHESS_ATTEMPT_HELPED : CHESS_ATTEMPT_SOLVED });
}

static void
solve_puzzle (Life *life, ChessSkill skill, ChessAttemptMode mode, gboolean solved)
{
  g_autofree char *id = g_strdup_printf ("p%u", life->attempts->len);

  record (life, (ChessAttempt){ .item = id,
                                .kind = CHESS_ATTEMPT_PUZZLE,
                                .mode = mode,
                                .rating = 700,
                                .skills = chess_skill_to_string (skill),
                                .result = solved ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_FAILED });
}

static void
play (Life *life, int opponent, double points, gboolean rated)
{
  g_autofree char *id = chess_seat_dup_id (&(ChessSeat){ CHESS_SEAT_LEVEL, opponent });
  ChessGameResult game = { g_intern_string (id), points, rated, ++life->now };

  g_array_append_val (life->games, game);
}

static void
pass (Life *life, const ChessStop *stop, int slips)
{
  g_autofree char *result = chess_stop_dup_result_key (stop);

  if (stop->kind == CHESS_STOP_OPPONENT)
    play (life, stop->opponent, 1, FALSE);
  else if (stop->lesson == NULL)
    mark (life, result);
  for (guint i = 0; stop->lesson != NULL && i < stop->lesson->steps->len; i++)
    solve_step (life, stop->lesson->steps->pdata[i], slips);
}

static const ChessStop *
get_stop (const char *id)
{
  return chess_course_find_stop (chess_course_get_default (), id);
}

static void
pass_all (Life *life, int slips)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;

  for (guint i = 0; i < stops->len; i++)
    pass (life, stops->pdata[i], slips);
}

static ChessPlan *
make_plan (Life *life)
{
  g_autoptr (ChessPlan) afresh = chess_plan_new (
      &(ChessDossier){ life->profile, life->attempts, life->games }, NULL, 0, life->now);
  ChessPlan *plan = chess_plan_new (&life->dossier, NULL, 0, life->now);

  /* What is kept from earlier plans makes no difference, even when the clock goes back. */
  g_assert_cmpuint (plan->tasks->len, ==, afresh->tasks->len);
  for (guint i = 0; i < plan->tasks->len; i++)
    {
      g_assert_cmpint (chess_plan_get_task (plan, i)->skill, ==,
                       chess_plan_get_task (afresh, i)->skill);
      g_assert_cmpint (chess_plan_get_task (plan, i)->goal, ==,
                       chess_plan_get_task (afresh, i)->goal);
    }
  return plan;
}

/* The tasks, without how far they have come. */
static char *
list_tasks (Life *life)
{
  g_autoptr (ChessPlan) plan = make_plan (life);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < plan->tasks->len; i++)
    {
      const ChessTask *task = chess_plan_get_task (plan, i);

      g_string_append_printf (text, "%s:%s:%d ", chess_task_get_kind_id (task),
                              chess_task_get_id (task), task->goal);
    }
  return g_string_free (text, FALSE);
}

static void
assert_tasks (Life *life, const char *pattern)
{
  g_autofree char *tasks = list_tasks (life);

  if (!g_pattern_match_simple (pattern, tasks))
    g_assert_cmpstr (tasks, ==, pattern);
}

/* The first step that is due, or else the first puzzle. */
static void
practise (Life *life)
{
  g_autoptr (ChessSchedule) schedule = chess_schedule_new (life->attempts);
  gint64 tonight = chess_find_end_of_day (life->now);
  g_autoptr (GPtrArray) due = chess_schedule_list_due (schedule, tonight);

  for (guint i = 0; i < life->attempts->len; i++)
    {
      const char *item = ((ChessAttempt *) life->attempts->pdata[i])->item;

      if (chess_progress_is_due (chess_profile_get_progress (life->profile, item), tonight))
        {
          record (life,
                  (ChessAttempt){ .item = item, .mode = CHESS_ATTEMPT_MODE_REPEAT, .stars = 3 });
          return;
        }
    }

  g_assert_cmpuint (due->len, >, 0);
  record (life, (ChessAttempt){ .item = ((ChessRepeat *) due->pdata[0])->item,
                                .kind = CHESS_ATTEMPT_PUZZLE,
                                .mode = CHESS_ATTEMPT_MODE_REPEAT });
}

static void
do_task (Life *life, const ChessTask *task, GRand *rand)
{
  for (int i = task->count; i < task->goal; i++)
    if (task->kind == CHESS_TASK_STOP)
      pass (life, task->stop, g_rand_int_range (rand, 0, 4) == 0);
    else if (task->kind == CHESS_TASK_GAME)
      play (life, task->opponent, g_rand_boolean (rand), TRUE);
    else if (task->kind == CHESS_TASK_PRACTICE)
      practise (life);
    else if (task->skill == CHESS_SKILL_NONE)
      solve_puzzle (life, CHESS_SKILL_FORK, CHESS_ATTEMPT_MODE_MIXED, g_rand_boolean (rand));
    else
      solve_puzzle (life, task->skill, CHESS_ATTEMPT_MODE_THEME, g_rand_boolean (rand));
}

/* Each task ticks itself off and changes nothing else, and none asks for what has not been taught.
 */
static void
live_a_day (Life *life, GRand *rand)
{
  g_autoptr (ChessPlan) morning = make_plan (life);
  g_autofree char *tasks = list_tasks (life);

  g_test_message ("%s", tasks);
  g_assert_cmpint (chess_plan_get_minutes_left (morning), >=, 5);
  g_assert_cmpint (chess_plan_get_minutes_left (morning), <=, 11);
  for (guint i = 0; i <= morning->tasks->len; i++)
    {
      g_autoptr (ChessPlan) plan = make_plan (life);
      const ChessTask *task;

      assert_tasks (life, tasks);
      g_assert_cmpint (chess_plan_find_next (plan), ==, i < plan->tasks->len ? (int) i : -1);
      if (i == plan->tasks->len)
        break;

      task = chess_plan_get_task (plan, i);
      if (task->kind == CHESS_TASK_GAME || task->kind == CHESS_TASK_PUZZLES)
        g_assert_true (chess_skill_set_has (
            chess_dossier_get_taught (&life->dossier),
            task->skill != CHESS_SKILL_NONE ? task->skill : CHESS_SKILL_MATE_IN_1));
      do_task (life, task, rand);
      life->now += 2 * HOUR;
    }
}

static void
test_whole_course (Life *life, gconstpointer data)
{
  const ChessCourse *course = chess_course_get_default ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gboolean finished = FALSE;

  for (guint day = 0; !finished; day++)
    {
      g_autoptr (ChessLadder) ladder = chess_dossier_new_ladder (&life->dossier, G_MAXINT64);

      g_assert_cmpuint (day, <, 2 * course->stops->len);
      finished = chess_standing_find_next (course, &(ChessTrack){ life->profile, ladder }) == NULL;
      live_a_day (life, rand);
      sleep_for (life, day % 25 == 24 ? 30 : 1);
    }
}

static void
test_newcomer (Life *life, gconstpointer data)
{
  g_autoptr (ChessPlan) plan = make_plan (life);

  assert_tasks (life, "lesson:rook:1 lesson:*:1 lesson:*:1 ");
  g_assert_cmpuint (plan->tasks->len, ==, 3);
  g_assert_false (plan->returned);
}

static void
test_first_day_elsewhere (Life *life, gconstpointer data)
{
  pass (life, get_stop ("knight"), 0);
  assert_tasks (life, "lesson:knight:1 *");
}

static void
test_placement (Life *life, gconstpointer data)
{
  mark (life, "rook");
  assert_tasks (life, "lesson:bishop:1 *");
}

static void
test_finished_course (Life *life, gconstpointer data)
{
  pass_all (life, 0);
  for (int i = 0; i < 8; i++)
    {
      solve_puzzle (life, CHESS_SKILL_FORK, CHESS_ATTEMPT_MODE_MIXED, TRUE);
      solve_puzzle (life, CHESS_SKILL_MATE_IN_1, CHESS_ATTEMPT_MODE_MIXED, TRUE);
    }
  sleep_for (life, 1);
  assert_tasks (life, "puzzles:*:3 puzzles:mix:5 game:*:1 ");

  for (int i = 0; i < 8; i++)
    solve_puzzle (life, CHESS_SKILL_PIN, CHESS_ATTEMPT_MODE_MIXED, FALSE);
  sleep_for (life, 1);
  assert_tasks (life, "practice:due:3 puzzles:pin:3 *game:*:1 ");
}

static void
test_no_lessons (Life *life, gconstpointer data)
{
  for (int i = 0; i < 8; i++)
    solve_puzzle (life, CHESS_SKILL_MATE_IN_1, CHESS_ATTEMPT_MODE_MIXED, TRUE);
  solve_puzzle (life, CHESS_SKILL_PIN, CHESS_ATTEMPT_MODE_MIXED, FALSE);
  play (life, CHESS_OPPONENT_RANDOM, 1, TRUE);
  sleep_for (life, 1);
  assert_tasks (life, "practice:due:1 lesson:rook:1 puzzles:mateIn1:3 game:chick:1 ");
}

static void
test_month_away (Life *life, gconstpointer data)
{
  g_autoptr (ChessPlan) plan = NULL;

  pass_all (life, 1);
  sleep_for (life, 30);
  solve_puzzle (life, CHESS_SKILL_FORK, CHESS_ATTEMPT_MODE_REPEAT, TRUE);
  plan = make_plan (life);
  g_assert_true (plan->returned);
  g_assert_cmpint (chess_plan_get_task (plan, 0)->goal, ==, 3);
  g_assert_cmpint (chess_plan_get_minutes_left (plan), <=, 11);
}

/* As a released version left it: with progress, but no attempts. */
static void
test_old_progress (Life *life, gconstpointer data)
{
  const GPtrArray *steps = get_stop ("rook")->lesson->steps;
  const ChessStep *tricky = chess_course_find_step (chess_course_get_default (), "rook/lines");
  g_autoptr (ChessPlan) plan = NULL;

  for (guint i = 0; i < steps->len; i++)
    mark (life, ((ChessStep *) steps->pdata[i])->key);
  chess_profile_set_progress (life->profile, tricky->key,
                              (ChessProgress){ 2, 1, 0, life->now + DAY, life->now });
  sleep_for (life, 2);
  assert_tasks (life, "practice:due:1 lesson:bishop:1 *");

  solve_step (life, tricky, 0);
  assert_tasks (life, "practice:due:1 lesson:bishop:1 *");
  plan = make_plan (life);
  g_assert_cmpint (chess_plan_find_next (plan), ==, 1);
}

static void
test_each_counts_once (Life *life, gconstpointer data)
{
  g_autoptr (ChessPlan) before = NULL;
  g_autoptr (ChessPlan) after = NULL;
  const ChessTask *puzzles;

  pass_all (life, 1);
  sleep_for (life, 2);
  before = make_plan (life);
  puzzles = chess_plan_get_task (before, 1);
  g_assert_cmpint (chess_plan_get_task (before, 0)->kind, ==, CHESS_TASK_PRACTICE);
  g_assert_cmpint (puzzles->kind, ==, CHESS_TASK_PUZZLES);

  for (int i = 0; i < 3; i++)
    {
      record (life, (ChessAttempt){ .item = "game/4", .kind = CHESS_ATTEMPT_PRACTICE });
      record (life, (ChessAttempt){ .item = "puzzle",
                                    .kind = CHESS_ATTEMPT_PUZZLE,
                                    .mode = CHESS_ATTEMPT_MODE_THEME,
                                    .skills = chess_skill_to_string (puzzles->skill),
                                    .result = CHESS_ATTEMPT_LEFT });
    }
  after = make_plan (life);
  g_assert_cmpint (chess_plan_get_task (after, 0)->count, ==, 1);
  g_assert_cmpint (chess_plan_get_task (after, 1)->count, ==, 1);
}

static void
test_other_work (Life *life, gconstpointer data)
{
  g_autofree char *tasks = NULL;

  pass (life, get_stop ("rook"), 0);
  sleep_for (life, 1);
  tasks = list_tasks (life);
  pass (life, get_stop ("rook"), 1);
  pass (life, get_stop ("castling"), 1);
  solve_puzzle (life, CHESS_SKILL_FORK, CHESS_ATTEMPT_MODE_MIXED, FALSE);
  play (life, CHESS_OPPONENT_RANDOM, 1, TRUE);
  life->now = chess_day_begin (life->now, 1) - 1;
  assert_tasks (life, tasks);

  life->now++;
  assert_tasks (life, "practice:due:3 *");
}

static void
test_wrong_clock (Life *life, gconstpointer data)
{
  life->now += 400 * DAY;
  pass (life, get_stop ("rook"), 0);
  life->now = FIRST_MORNING;
  assert_tasks (life, "lesson:bishop:1 *");
}

static void
test_assigned (Life *life, gconstpointer data)
{
  ChessTask homework = { CHESS_TASK_PUZZLES, "For Friday", .skill = CHESS_SKILL_PIN, .goal = 14,
                         .count = 4 };
  g_autoptr (ChessPlan) plan = chess_plan_new (&life->dossier, &homework, 1, life->now);

  g_assert_cmpuint (plan->tasks->len, ==, 2);
  g_assert_cmpint (chess_plan_get_task (plan, 0)->count, ==, 4);
  g_assert_cmpstr (chess_task_get_id (chess_plan_get_task (plan, 1)), ==, "rook");
}

static int
count_badge (Life *life, ChessBadgeKind kind)
{
  return chess_badge_get (kind, &life->dossier).count;
}

static void
test_badges (Life *life, gconstpointer data)
{
  ChessAttempt mended = { .item = "game/4", .kind = CHESS_ATTEMPT_PRACTICE };

  for (ChessBadgeKind kind = 0; kind < CHESS_N_BADGES; kind++)
    g_assert_cmpint (count_badge (life, kind), ==, 0);

  /* A skipped lesson, a missed puzzle, a draw, help and the same thing twice earn nothing. */
  mark (life, "rook");
  solve_puzzle (life, CHESS_SKILL_FORK, CHESS_ATTEMPT_MODE_MIXED, FALSE);
  play (life, 1, 0.5, TRUE);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_FIRST_LESSON), ==, 0);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_PUZZLES), ==, 0);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_FIRST_WIN), ==, 0);
  play (life, 1, 1, FALSE);
  play (life, 2, 1, TRUE);
  play (life, 2, 1, TRUE);
  record (life, mended);
  record (life, mended);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_UNAIDED), ==, 1);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_MENDED), ==, 1);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_DAYS), ==, 1);

  sleep_for (life, 40);
  pass_all (life, 1);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_DAYS), ==, 2);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_FIRST_LESSON), ==, 1);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_RULES), ==,
                   chess_badge_get (CHESS_BADGE_RULES, &life->dossier).goal);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_STARS), <, 10);
  pass_all (life, 0);
  g_assert_cmpint (count_badge (life, CHESS_BADGE_STARS), ==, 10);
}

static void
test_new_badge (Life *life, gconstpointer data)
{
  g_autoptr (ChessPlan) today = NULL, tomorrow = NULL;

  pass (life, get_stop ("rook"), 0);
  today = make_plan (life);
  sleep_for (life, 1);
  pass (life, get_stop ("rook"), 0);
  tomorrow = make_plan (life);
  for (ChessBadgeKind kind = 0; kind < CHESS_N_BADGES; kind++)
    {
      g_assert_cmpint (today->new_badges[kind], ==, kind == CHESS_BADGE_FIRST_LESSON);
      g_assert_false (tomorrow->new_badges[kind]);
    }
}

static void
test_puzzles_exist (void)
{
  g_autoptr (ChessPuzzleSet) puzzles = chess_puzzle_set_new (NULL);

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (chess_plan_get_puzzle_skills (), skill))
      g_assert_cmpuint (chess_puzzle_set_count (puzzles, skill), >=, 20);
}

/* The clocks go forward on 28 March 2027. */
static void
test_summer_time (void)
{
  gint64 short_day = chess_day_begin (FIRST_MORNING, 23);

  g_assert_cmpint (short_day, ==, FIRST_MORNING - 9 * HOUR + 23 * DAY);
  g_assert_cmpint (chess_day_begin (short_day, 1) - short_day, ==, 23 * HOUR);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "GMT0IST,M3.5.0/1,M10.5.0", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/plan/newcomer", Life, NULL, begin, test_newcomer, end);
  g_test_add ("/plan/first-day-elsewhere", Life, NULL, begin, test_first_day_elsewhere, end);
  g_test_add ("/plan/placement", Life, NULL, begin, test_placement, end);
  g_test_add ("/plan/finished-course", Life, NULL, begin, test_finished_course, end);
  g_test_add ("/plan/no-lessons", Life, NULL, begin, test_no_lessons, end);
  g_test_add ("/plan/month-away", Life, NULL, begin, test_month_away, end);
  g_test_add ("/plan/old-progress", Life, NULL, begin, test_old_progress, end);
  g_test_add ("/plan/each-counts-once", Life, NULL, begin, test_each_counts_once, end);
  g_test_add ("/plan/other-work", Life, NULL, begin, test_other_work, end);
  g_test_add ("/plan/wrong-clock", Life, NULL, begin, test_wrong_clock, end);
  g_test_add ("/plan/assigned", Life, NULL, begin, test_assigned, end);
  g_test_add ("/plan/badges", Life, NULL, begin, test_badges, end);
  g_test_add ("/plan/whole-course", Life, NULL, begin, test_whole_course, end);
  g_test_add ("/plan/new-badge", Life, NULL, begin, test_new_badge, end);
  g_test_add_func ("/plan/puzzles-exist", test_puzzles_exist);
  g_test_add_func ("/plan/summer-time", test_summer_time);
  return g_test_run ();
}
