#include "practice/schedule.h"

static gint64
on_day (int day)
{
  return 1798000000 + (gint64) day * 86400;
}

static void
add (ChessSchedule *schedule,
     ChessAttemptKind kind,
     ChessAttemptMode mode,
     const char *item,
     const char *skills,
     gboolean solved,
     int day)
{
  chess_schedule_add (
      schedule, &(ChessAttempt){ .kind = kind,
                                 .mode = mode,
                                 .item = item,
                                 .skills = skills,
                                 .result = solved ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_FAILED,
                                 .time = on_day (day) });
}

static void
repeat (ChessSchedule *schedule, const char *item, const char *skills, gboolean solved, int day)
{
  add (schedule, CHESS_ATTEMPT_PUZZLE, CHESS_ATTEMPT_MODE_REPEAT, item, skills, solved, day);
}

/* Items, or for a fresh one its skill. */
static void
assert_due (ChessSchedule *schedule, int day, const char *expected)
{
  g_autoptr (GPtrArray) due = chess_schedule_list_due (schedule, on_day (day));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < due->len; i++)
    {
      const ChessRepeat *one = due->pdata[i];

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                              one->fresh ? chess_skill_to_string (one->skill) : one->item);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_intervals (void)
{
  g_autoptr (ChessSchedule) schedule = chess_schedule_new (NULL);

  add (schedule, CHESS_ATTEMPT_PUZZLE, CHESS_ATTEMPT_MODE_MIXED, "a", "fork", FALSE, 0);
  add (schedule, CHESS_ATTEMPT_PUZZLE, CHESS_ATTEMPT_MODE_MIXED, "easy", "pin", TRUE, 0);
  add (schedule, CHESS_ATTEMPT_PUZZLE, CHESS_ATTEMPT_MODE_CHALLENGE, "rushed", "pin", FALSE, 0);
  assert_due (schedule, 0, "");

  /* Solving it at once proves nothing. */
  repeat (schedule, "a", "fork", TRUE, 0);
  assert_due (schedule, 1, "a");
  repeat (schedule, "a", "fork", TRUE, 1);
  assert_due (schedule, 3, "");
  assert_due (schedule, 4, "fork");
  repeat (schedule, "b", "fork rookEndgame", TRUE, 4);
  assert_due (schedule, 10, "");
  assert_due (schedule, 11, "fork");
  repeat (schedule, "c", "fork", TRUE, 11);
  assert_due (schedule, 31, "");
  assert_due (schedule, 32, "fork");
  repeat (schedule, "d", "fork", TRUE, 32);
  assert_due (schedule, 999, "");
}

static void
test_missed_again (void)
{
  g_autoptr (ChessSchedule) schedule = chess_schedule_new (NULL);

  repeat (schedule, "a", "fork", FALSE, 0);
  repeat (schedule, "a", "fork", FALSE, 1);
  assert_due (schedule, 2, "a");
  repeat (schedule, "a", "fork", TRUE, 2);
  repeat (schedule, "b", "fork", FALSE, 5);
  assert_due (schedule, 6, "b");
}

static void
test_mistakes (void)
{
  g_autoptr (ChessSchedule) schedule = chess_schedule_new (NULL);

  add (schedule, CHESS_ATTEMPT_MISTAKE, 0, "game/4", "pin", FALSE, 0);
  add (schedule, CHESS_ATTEMPT_MISTAKE, 0, "game/8", NULL, FALSE, 0);
  assert_due (schedule, 0, "game/4 game/8");
  add (schedule, CHESS_ATTEMPT_PRACTICE, 0, "game/4", "pin", TRUE, 0);
  add (schedule, CHESS_ATTEMPT_PRACTICE, 0, "game/8", NULL, TRUE, 0);
  assert_due (schedule, 2, "");
  assert_due (schedule, 3, "pin game/8");
}

static void
test_no_pile (void)
{
  g_autoptr (ChessSchedule) schedule = chess_schedule_new (NULL);
  g_autoptr (GPtrArray) due = NULL;

  for (int day = 0; day < 100; day++)
    {
      g_autofree char *id = g_strdup_printf ("%d", day);

      repeat (schedule, id, "fork", FALSE, day);
    }
  due = chess_schedule_list_due (schedule, on_day (100));
  g_assert_cmpuint (due->len, ==, 12);
  g_assert_cmpstr (((ChessRepeat *) due->pdata[0])->item, ==, "99");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schedule/intervals", test_intervals);
  g_test_add_func ("/schedule/missed-again", test_missed_again);
  g_test_add_func ("/schedule/mistakes", test_mistakes);
  g_test_add_func ("/schedule/no-pile", test_no_pile);
  return g_test_run ();
}
