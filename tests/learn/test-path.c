/* The path: its format, our own course's order, the small games' opponents and Ouk's moves. */

#include "core/fen.h"
#include "engine/opponents.h"
#include "learn/course.h"
#include "learn/ouk.h"
#include "learn/race.h"

#define LESSON(id, more) "[lesson " id "]\ntitle: T\n" more "[show s]\ntext: T\n"
#define START "[chapter one]\ntitle: One\n" LESSON ("a", "") /* six lines */
#define GAME "[game g]\ntitle: G\ntext: T\n"

typedef struct
{
  const char *name, *text, *message;
} Fault;

static const Fault faults[] = {
  { "unknown-stop", START "[path one]\nstops: a b\n", "Line 8: “[lesson b]” is missing." },
  { "unknown-chapter", START "[path two]\nstops: a\n", "Line 7: “[chapter two]” is missing." },
  { "unknown-skip", START "[path one]\nskips: b\n", "Line 8: “[lesson b]” is missing." },
  { "named-twice", START "[path one]\nstops: a a\n", "Line 8: “a” is given twice." },
  { "same-id", START "[test a]\n", "Line 7: “a” is given twice." },
  { "step-in-a-test", START "[test t]\n[show s]\ntext: T\n", "Line 8: “[lesson …]” is missing." },
  { "no-theme", START "[puzzles p]\n", "Line 7: “skills” is missing." },
  { "count", START "[test t]\ncount: 0\n", "Line 8: A number from 1 to 30 is needed." },
  { "animal", START "[opponent dragon]\n", "Line 7: “dragon” does not belong here*chick*" },
  { "game-king", START GAME "white: Ke1 a2\nblack: a7\n", "Line 7: *king*" },
  { "game-one-side", START GAME "white: a2\n", "Line 7: “black” is missing." },
  { "game-stuck", START GAME "white: a4\nblack: a5\n", "Line 7: *first move*" },
  { "game-crowd", START GAME "white: Qa1-h1 Qa2-h2 Qa3\nblack: a7\n", "Line 7: *" },
  { "picture-of-nothing", START "[picture b]\nwhite: Ra1\n", "Line 7: “[lesson b]” is missing." },
  { "picture-empty", START "[picture a]\nsign: 1\n", "Line 7: “white” is missing." },
  { "picture-arrow", START "[picture a]\nwhite: Ra1\narrows: a1\n",
    "Line 9: “a1” cannot be read*" },
  { "picture-sign", START "[picture a]\nwhite: Ra1\nsign: 12345\n", "Line 9: *limit*4." },
  { "picture-twice", START "[picture a]\nwhite: Ra1\n[picture a]\n",
    "Line 9: “a” is given twice." },
};

static void
test_fault (gconstpointer data)
{
  const Fault *row = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (chess_course_new_from_data (row->text, strlen (row->text), &error));
  if (!g_pattern_match_simple (row->message, error->message))
    g_test_fail_printf ("%s", error->message);
}

static char *
describe_order (const ChessCourse *course)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < course->stops->len; i++)
    {
      const ChessStop *stop = course->stops->pdata[i];

      g_string_append_printf (text, "%u%s ", stop->chapter, stop->id);
    }
  return g_string_free (text, FALSE);
}

static void
test_order (void)
{
  static const char text[] =
      "[path three]\nstops: b t\n"
      "[chapter one]\ntitle: 1\n" LESSON (
          "a",
          "skills: fork\n") "[opponent cat]\n"
                            "[chapter two]\ntitle: 2\n" LESSON (
                                "b",
                                "skills: pin\n") "[chapter three]\ntitle: 3\n[test t]\n" LESSON ("c",
                                                                                                 "");
  g_autoptr (ChessCourse) course = chess_course_new_from_data (text, strlen (text), NULL);
  g_autofree char *order = describe_order (course);

  g_assert_cmpstr (order, ==, "0a 0cat 1c 1b 1t ");
  g_assert_cmpuint (course->chapters->len, ==, 2);
  g_assert_cmpstr (((ChessLesson *) course->lessons->pdata[1])->id, ==, "c");
  g_assert_cmpuint (chess_course_find_stop (course, "t")->skills, ==,
                    chess_skill_set_of (CHESS_SKILL_FORK) | chess_skill_set_of (CHESS_SKILL_PIN));
}

static const ChessStop *
get_from_end (const ChessCourseChapter *chapter, guint back)
{
  return chapter->stops->pdata[chapter->stops->len - 1 - back];
}

/* The first three chapters teach the rules. */
static void
test_play_is_woven_in (void)
{
  const ChessCourse *course = chess_course_get_default ();
  int beaten = CHESS_OPPONENT_RANDOM;

  g_assert_cmpuint (chess_course_find_stop (course, "five-pawns")->chapter, ==, 0);
  g_assert_false (chess_course_find_stop (course, "five-pawns")->en_passant);
  g_assert_cmpstr (get_from_end (course->chapters->pdata[2], 0)->id, ==, "random");

  for (guint i = 3; i < course->chapters->len; i++)
    {
      const ChessCourseChapter *chapter = course->chapters->pdata[i];

      if (chapter->skips)
        continue;
      g_assert_cmpint (get_from_end (chapter, 1)->kind, ==, CHESS_STOP_TEST);
      g_assert_cmpint (get_from_end (chapter, 0)->kind, ==, CHESS_STOP_OPPONENT);
      g_assert_cmpint (get_from_end (chapter, 0)->opponent, >, beaten);
      beaten = get_from_end (chapter, 0)->opponent;
    }
}

static void
test_taught_first (void)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;
  ChessSkillSet taught = 0;

  for (guint i = 0; i < stops->len; i++)
    {
      const ChessStop *stop = stops->pdata[i];

      if (stop->skills & ~taught ||
          (stop->en_passant && !chess_skill_set_has (taught, CHESS_SKILL_EN_PASSANT)))
        g_test_fail_printf ("%s comes before its lesson", stop->id);
      if (stop->lesson)
        taught |= stop->lesson->skills;
    }
}

static gboolean
look_alike (const ChessPicture *a, const ChessPicture *b)
{
  return chess_setup_same (&a->setup, &b->setup) && g_strcmp0 (a->sign, b->sign) == 0 &&
         a->marks->len == b->marks->len;
}

static void
test_pictures (void)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;

  for (guint i = 0; i < stops->len; i++)
    {
      const ChessStop *stop = stops->pdata[i];

      if (stop->lesson && !stop->picture)
        g_test_fail_printf ("%s has no picture", stop->id);
      for (guint j = 0; j < i && stop->lesson && stop->picture; j++)
        {
          const ChessStop *other = stops->pdata[j];

          if (other->lesson && other->picture && look_alike (stop->picture, other->picture))
            g_test_fail_printf ("%s looks like %s", stop->id, other->id);
        }
    }
}

/* The games of @n_games that @level wins against the level below, with each colour in turn. */
static int
count_wins (ChessRaceLevel level, int n_games)
{
  guint64 seed = 1;
  int wins = 0;

  for (int game = 0; game < n_games; game++)
    {
      ChessSetup setup = chess_course_find_stop (chess_course_get_default (), "five-pawns")->start;
      gboolean won = FALSE, stronger = FALSE;

      while (!won)
        {
          ChessMove move;

          stronger = setup.turn == game % 2;
          move = chess_race_choose_at (&setup, stronger ? level : level - 1, seed++);
          won = chess_race_is_won (&setup, move);
          chess_setup_play (&setup, move);
        }
      wins += stronger;
    }
  return wins;
}

static void
test_levels (void)
{
  int n_games = g_test_thorough () ? 200 : 10;

  for (ChessRaceLevel level = CHESS_RACE_MEDIUM; level <= CHESS_RACE_HARD; level++)
    {
      int wins = count_wins (level, n_games);

      g_test_message ("Level %d won %d of %d", level, wins, n_games);
      g_assert_cmpint (10 * wins, >=, 7 * n_games);
    }
}

static void
test_ouk (void)
{
  static const struct
  {
    const char *fen, *from, *to, *word;
  } rows[] = {
    { "4k3/8/8/8/8/8/8/2B1K3 w", "c1", "c2", "bishop" },
    { "2b1k3/8/8/8/8/8/8/4K3 b", "c8", "c7", "bishop" },
    { "4k3/8/8/8/8/2p5/2B5/4K3 w", "c2", "c3", "bishop" },
    { "4k3/8/8/8/8/8/2B5/4K3 w", "c2", "c1", NULL },
    { "4k3/8/8/8/8/8/2P5/2B1K3 w", "c1", "c2", NULL },
    { "4k3/8/8/8/8/8/8/4K3 w", "e1", "g2", "king" },
    { "4k3/8/8/8/8/8/8/4K3 b", "e8", "c7", "king" },
    { "4k3/8/8/8/8/8/8/4K3 w", "e1", "f3", NULL },
    { "4k3/8/8/8/8/8/4K3/8 w", "e2", "g3", NULL },
    { "4k3/4r3/8/8/8/8/8/4K3 w", "e1", "g2", NULL },
    { "4k3/8/8/8/8/8/3P4/3QK3 w", "d1", "d3", "queen" },
    { "4k3/8/8/8/8/8/3P4/3QK3 w", "d1", "d4", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      ChessMoveAttempt attempt = { chess_square_parse (rows[i].from),
                                   chess_square_parse (rows[i].to), CHESS_NO_ROLE };
      ChessFenError fault;
      ChessRefusal refusal;
      ChessSetup setup;
      const char *text;

      g_assert_true (chess_setup_parse_fen (&setup, rows[i].fen, FALSE, &fault));
      refusal = chess_setup_judge (&setup, attempt);
      text = chess_ouk_describe_refusal (&setup, &refusal);
      if (rows[i].word ? !text || !strstr (text, rows[i].word) : text != NULL)
        g_test_fail_printf ("%s %s%s", rows[i].fen, rows[i].from, rows[i].to);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/path/fault/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }
  g_test_add_func ("/path/order", test_order);
  g_test_add_func ("/path/play-is-woven-in", test_play_is_woven_in);
  g_test_add_func ("/path/taught-first", test_taught_first);
  g_test_add_func ("/path/pictures", test_pictures);
  g_test_add_func ("/path/levels", test_levels);
  g_test_add_func ("/path/ouk", test_ouk);

  return g_test_run ();
}
