/* The shipped puzzles are what docs/puzzles.md says that they are. */

#include "core/movegen.h"
#include "engine/traits.h"
#include "puzzle/difficulty.h"
#include "puzzle/set.h"
#include "themes.h"

static GArray *puzzles;

static gboolean
collect (const ChessPuzzle *puzzle, gpointer data)
{
  g_array_append_vals (puzzles, puzzle, 1);
  return TRUE;
}

static const ChessPuzzle *
get (guint index)
{
  return &g_array_index (puzzles, ChessPuzzle, index);
}

/* A row that cannot be played is counted, but not walked. */
static void
test_legal (void)
{
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_cmpuint (puzzles->len, ==, chess_puzzle_set_count (set, CHESS_SKILL_NONE));
  for (guint i = 0; i < puzzles->len; i++)
    {
      ChessPuzzle puzzle = *get (i);
      ChessSetup setup = puzzle.position.setup;

      for (int ply = 0; ply < puzzle.n_moves; ply++)
        {
          g_assert_true (chess_setup_is_legal (&setup, puzzle.moves[ply]));
          chess_setup_play (&setup, puzzle.moves[ply]);
        }
      g_assert_cmpint (chess_setup_is_checkmate (&setup), ==,
                       chess_skill_set_has (puzzle.skills, CHESS_SKILL_MATE));

      chess_puzzle_derive_id (&puzzle);
      g_assert_cmpstr (puzzle.id, ==, get (i)->id);
      g_assert_true (g_hash_table_add (ids, (gpointer) get (i)->id));
    }
}

static void
test_ratings (void)
{
  guint n_easy = 0, n_first = 0, n_hard = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      const ChessPuzzle *puzzle = get (i);

      g_assert_cmpint (puzzle->rating, >=, i > 0 ? get (i - 1)->rating : 1);
      n_easy += puzzle->rating < 800;
      n_hard += puzzle->rating >= 2000;
      n_first += puzzle->rating < 400 &&
                 chess_skill_set_has (puzzle->skills, CHESS_SKILL_HANGING_PIECE) &&
                 chess_bitboard_count (chess_setup_occupied (&puzzle->position.setup)) <= 8;
    }
  g_assert_cmpuint (puzzles->len, >=, 20000);
  g_assert_cmpuint (n_easy, >=, 6000);
  g_assert_cmpuint (n_first, >=, 100);
  g_assert_cmpuint (n_hard, >=, 20);
}

static void
test_supply (void)
{
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (NULL);
  int n_plentiful = 0;

  for (ChessSkill skill = CHESS_SKILL_NONE + 1; skill < CHESS_N_SKILLS; skill++)
    n_plentiful += chess_puzzle_set_count (set, skill) >= 200;
  g_assert_cmpint (n_plentiful, >=, 20);
  g_assert_cmpuint (chess_puzzle_set_count (set, CHESS_SKILL_PIECE_SAFETY), >=, 200);
  g_assert_cmpuint (chess_puzzle_set_count (set, CHESS_SKILL_STOPPING_MATE), >=, 200);
  g_assert_cmpuint (chess_puzzle_set_count (set, CHESS_SKILL_EQUALITY), >=, 200);
}

/* If the coach or the model has changed, make the pack again. A rating may round differently. */
static void
test_up_to_date (void)
{
  ChessSearch *search = chess_search_new (CHESS_TRAITS_TABLE_SIZE);

  for (guint i = 0; i < puzzles->len; i++)
    {
      const ChessPuzzle *puzzle = get (i);
      bool drawn = chess_skill_set_has (puzzle->skills, CHESS_SKILL_EQUALITY);

      g_assert_cmphex (themes_find (puzzle, drawn), ==, puzzle->skills);
      if (i % 200 == 0)
        g_assert_cmpint (ABS (chess_difficulty_estimate (puzzle, search) - puzzle->rating), <=, 1);
    }
  chess_search_free (search);
}

int
main (int argc, char **argv)
{
  g_autoptr (ChessPuzzleSet) set = chess_puzzle_set_new (NULL);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (ChessPuzzle));

  g_test_init (&argc, &argv, NULL);
  puzzles = all;
  chess_puzzle_set_foreach_shipped (set, CHESS_SKILL_NONE, collect, NULL);

  g_test_add_func ("/pack/legal", test_legal);
  g_test_add_func ("/pack/ratings", test_ratings);
  g_test_add_func ("/pack/supply", test_supply);
  g_test_add_func ("/pack/up-to-date", test_up_to_date);
  return g_test_run ();
}
