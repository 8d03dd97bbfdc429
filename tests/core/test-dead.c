/* Hunts by brute force for a mate where the rules say that there can be none. */

#include "boards.h"

#define SEARCH_LIMIT 4000

static ChessSquare
random_square_among (ChessBitboard squares, ChessRandom *random)
{
  for (int skip = chess_random_below (random, chess_bitboard_count (squares)); skip > 0; skip--)
    squares &= squares - 1;
  return chess_bitboard_first (squares);
}

static void
scatter (
    ChessSetup *setup, ChessColor color, ChessRole role, ChessBitboard area, ChessRandom *random)
{
  area &= ~chess_setup_occupied (setup);
  if (area)
    chess_setup_put (setup, random_square_among (area, random), color, role);
}

/* White has a knight or bishops, and Black's own pieces crowd its king, which is on an edge. */
static ChessSetup
random_crowded_king (ChessRandom *random)
{
  ChessSquare king = chess_random_below (random, 4);
  ChessRole role = chess_random_below (random, 2) ? CHESS_KNIGHT : CHESS_BISHOP;
  ChessSetup setup;

  chess_setup_init (&setup);
  setup.turn = CHESS_BLACK;
  chess_setup_put (&setup, king, CHESS_BLACK, CHESS_KING);
  scatter (&setup, CHESS_WHITE, role, chess_attacks (role, CHESS_WHITE, king, 0), random);
  for (int i = chess_random_below (random, 5); i > 0; i--)
    scatter (&setup, CHESS_BLACK, chess_random_below (random, CHESS_KING),
             chess_king_attacks (king), random);
  scatter (&setup, CHESS_WHITE, CHESS_KING, UINT64_C (0x3f3f3f), random);
  if (chess_random_below (random, 2))
    scatter (&setup, CHESS_WHITE, CHESS_BISHOP, UINT64_MAX, random);
  return setup;
}

/* Takes each mate found, moves the king out of it, and asks whether that material can mate. */
static void
test_material (void)
{
  ChessRandom random = { 1 };
  int mates = 0;

  for (int i = 0; i < 1000000; i++)
    {
      ChessSetup setup = random_crowded_king (&random);
      ChessBitboard checkers = chess_setup_checkers (&setup);
      ChessPosition position;

      /* No move gives check with two bishops at once. */
      if (chess_bitboard_count (checkers) != 1 || checkers & setup.by_role[CHESS_KING] ||
          !chess_setup_is_checkmate (&setup))
        continue;
      chess_setup_put (&setup, chess_setup_king (&setup, CHESS_BLACK), CHESS_BLACK, CHESS_NO_ROLE);
      scatter (&setup, CHESS_BLACK, CHESS_KING, CHESS_RANK_SQUARES (6), &random);
      if (!chess_position_from_setup (&position, &setup, NULL) || !chess_setup_count_moves (&setup))
        continue;
      g_assert_true (chess_position_can_mate (&position, CHESS_WHITE));
      mates++;
    }
  g_test_message ("%d mates", mates);
  g_assert_cmpint (mates, >, 1000);
}

/* A chain of pawns across the board, often with flaws, and a few pieces anywhere. */
static ChessSetup
random_wall (ChessRandom *random)
{
  int rank = 1 + chess_random_below (random, 5);
  ChessSetup setup;

  chess_setup_init (&setup);
  setup.turn = chess_random_below (random, 2);
  for (int file = chess_random_below (random, 2); file < 8;)
    {
      int stride = 1 + chess_random_below (random, 3);

      chess_setup_put (&setup, chess_square (file, rank), CHESS_WHITE, CHESS_PAWN);
      chess_setup_put (&setup, chess_square (file, rank + 1), CHESS_BLACK, CHESS_PAWN);
      file += stride;
      if (stride == 1 || chess_random_below (random, 8) == 0)
        rank += rank == 5 || (rank > 1 && chess_random_below (random, 2)) ? -1 : 1;
    }
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      scatter (&setup, color, CHESS_KING, UINT64_MAX, random);
      for (int i = chess_random_below (random, 3); i > 0; i--)
        scatter (&setup, color, chess_random_below (random, CHESS_QUEEN), UINT64_MAX, random);
    }
  return setup;
}

/* Visits what can be reached from @start, nearest first. Returns whether that was everything. */
static bool
assert_never_mates (const ChessSetup *start, ChessColor color)
{
  static ChessSetup queue[SEARCH_LIMIT];
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  int length = 1;

  queue[0] = *start;
  for (int next = 0; next < length; next++)
    {
      ChessMoveList list;

      chess_setup_list_moves (&queue[next], &list);
      for (int i = 0; i < list.count; i++)
        {
          ChessSetup after = queue[next];

          chess_setup_play (&after, list.moves[i]);
          g_assert_false (after.turn != color && chess_setup_is_checkmate (&after));
          g_assert_cmpint (chess_bitboard_count (after.by_role[CHESS_PAWN]), ==,
                           chess_bitboard_count (start->by_role[CHESS_PAWN]));
          if (length < SEARCH_LIMIT &&
              g_hash_table_add (seen, GSIZE_TO_POINTER (chess_setup_hash (&after))))
            queue[length++] = after;
        }
    }
  return length < SEARCH_LIMIT;
}

static void
test_locked (void)
{
  int wanted = g_test_thorough () ? 10000 : 300, exhausted = 0;
  ChessRandom random = { 2 };

  for (int locked = 0; locked < wanted;)
    {
      ChessSetup setup = random_wall (&random);
      ChessColor color = chess_random_below (&random, 2);
      ChessPosition position;

      if (chess_position_from_setup (&position, &setup, NULL) &&
          !chess_position_can_mate (&position, color))
        {
          exhausted += assert_never_mates (&setup, color);
          locked++;
        }
    }
  g_test_message ("%d of %d searched to the end", exhausted, wanted);
  g_assert_cmpint (exhausted, >, wanted / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dead/material", test_material);
  g_test_add_func ("/dead/locked", test_locked);
  return g_test_run ();
}
