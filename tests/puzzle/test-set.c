/* Finding and picking among the shipped and the added puzzles. */

#include "../home.h"
#include "puzzle/set.h"
#include "samples.h"

static ChessPuzzleSet *
new_set_with (const char *text)
{
  g_autoptr (GFile) file = sample_write (home_use (), text, -1);
  ChessPuzzleReport report;

  g_assert_true (chess_puzzle_import (home_use (), file, NULL, NULL, NULL, &report, NULL));
  return chess_puzzle_set_new (home_use ());
}

static void
test_near (void)
{
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  ChessPuzzle puzzle, again;

  for (int rating = 300; rating <= 1700; rating += 7)
    {
      g_assert_true (
          chess_puzzle_set_pick (set, CHESS_SKILL_NONE, rating, NULL, NULL, rand, &puzzle));
      g_assert_cmpint (ABS (puzzle.rating - rating), <, 50);
      g_assert_true (chess_puzzle_set_find (set, puzzle.id, &again));
      g_assert_cmpint (again.rating, ==, puzzle.rating);
    }

  g_assert_true (chess_puzzle_set_pick (set, CHESS_SKILL_PIN, G_MININT, NULL, NULL, rand, &puzzle));
  g_assert_true (chess_puzzle_set_pick (set, CHESS_SKILL_PIN, G_MAXINT, NULL, NULL, rand, &again));
  g_assert_cmpint (puzzle.rating + 500, <, again.rating);
  g_assert_false (chess_puzzle_set_pick (set, CHESS_SKILL_CLOCK, 800, NULL, NULL, rand, &puzzle));
}

static gboolean
is_seen (const char *id, gpointer seen)
{
  return g_hash_table_contains (seen, id);
}

/* Each comes once, from the nearest outwards, until none is left. */
static void
test_exhaust (void)
{
  g_autoptr (ChessPuzzleSet) set = new_set_with (SAMPLE "near," MATE_PLAY ",500,,,,backRankMate");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  ChessSkill skill = CHESS_SKILL_BACK_RANK_MATE;
  int farthest = 0;
  ChessPuzzle puzzle;

  while (chess_puzzle_set_pick (set, skill, 500, is_seen, seen, rand, &puzzle))
    {
      g_assert_true (chess_skill_set_has (puzzle.skills, skill));
      g_assert_true (g_hash_table_add (seen, g_strdup (puzzle.id)));
      g_assert_cmpint (ABS (puzzle.rating - 500), >, farthest - 50);
      farthest = MAX (farthest, ABS (puzzle.rating - 500));
    }
  g_assert_cmpuint (g_hash_table_size (seen), ==, chess_puzzle_set_count (set, skill));
  g_assert_true (g_hash_table_contains (seen, "near"));
  g_assert_cmpstr (puzzle.id, ==, "mate1");
}

static void
test_added (void)
{
  g_autoptr (ChessPuzzleSet) shipped = chess_puzzle_set_new (NULL);
  g_autoptr (ChessPuzzleSet) set = new_set_with (SAMPLE);
  ChessPuzzle puzzle;

  g_assert_cmpuint (chess_puzzle_set_count (set, CHESS_SKILL_FORK), ==,
                    chess_puzzle_set_count (shipped, CHESS_SKILL_FORK) + 1);
  g_assert_cmpuint (chess_puzzle_set_count (set, CHESS_SKILL_NONE), ==,
                    chess_puzzle_set_count (shipped, CHESS_SKILL_NONE) + 2);

  g_assert_true (chess_puzzle_set_find (set, "fork1", &puzzle));
  g_assert_false (chess_puzzle_set_find (shipped, "fork1", &puzzle));
  g_assert_false (chess_puzzle_set_find (set, "FORK1", &puzzle));
  g_assert_false (chess_puzzle_set_find (set, "fi-unknown", &puzzle));
  g_assert_cmpint (puzzle.n_moves, ==, 4);
  g_assert_cmpint (puzzle.rating, ==, 3600);
  g_assert_cmpuint (puzzle.skills, ==, chess_skill_set_of (CHESS_SKILL_FORK));
}

static void
test_reads_nothing_until_asked (void)
{
  g_autoptr (ChessPuzzleSet) early = chess_puzzle_set_new (home_use ());

  g_object_unref (new_set_with (SAMPLE));
  g_assert_cmpuint (chess_puzzle_set_count_added (early), ==, 2);
}

/* Learners' records hold these ids. */
static void
test_stable_id (void)
{
  char line[] = "a,8/6k1/8/8/8/8/r1N5/3K4 w - - 7 9,d1e2 a2c2,100,";
  ChessPuzzleRow row = chess_puzzle_row_split (line);
  ChessPuzzle puzzle;

  g_assert_cmpint (chess_puzzle_row_parse (&row, &puzzle), ==, CHESS_PUZZLE_FAULT_NONE);
  chess_puzzle_derive_id (&puzzle);
  g_assert_cmpstr (puzzle.id, ==, "fi-46e5fb8bd1");
}

int
main (int argc, char **argv)
{
  home_init ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/set/near", test_near);
  g_test_add_func ("/set/exhaust", test_exhaust);
  g_test_add_func ("/set/added", test_added);
  g_test_add_func ("/set/reads-nothing-until-asked", test_reads_nothing_until_asked);
  g_test_add_func ("/set/stable-id", test_stable_id);
  return g_test_run ();
}
