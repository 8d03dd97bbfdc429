/* Boards and games for tests, from text or at random. */

#pragma once

#include <glib.h>

#include "core/movegen.h"
#include "core/random.h"
#include "words/rules.h"

/* Registers each row of a table whose rows begin with a path. */
#define ADD_CASES(cases, function)                                                                 \
  for (gsize row = 0; row < G_N_ELEMENTS (cases); row++)                                           \
  g_test_add_data_func ((cases)[row].path, &(cases)[row], function)

/* NULL gives the standard start. */
static inline ChessPosition
position_from (const char *fen)
{
  ChessPosition position;

  chess_position_init_standard (&position);
  if (fen)
    g_assert_true (chess_position_parse_fen (&position, fen, false, NULL));
  return position;
}

/* @moves are separated by spaces. */
static inline ChessHistory *
history_from (const char *fen, const char *moves)
{
  ChessPosition start = position_from (fen);
  ChessHistory *history = chess_history_new (&start);
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (int i = 0; words[i]; i++)
    {
      ChessMove move;

      g_assert_cmpint (
          chess_setup_parse_move (&chess_history_get_current (history)->setup, words[i], &move), ==,
          CHESS_NOTATION_OK);
      chess_history_push (history, move);
    }
  return history;
}

/* CHESS_NO_MOVE if there is none. */
static inline ChessMove
random_move (const ChessSetup *setup, ChessRandom *random)
{
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  return list.count ? list.moves[chess_random_below (random, list.count)] : CHESS_NO_MOVE;
}

/* Any pieces anywhere: a side may have no king or many, and pawns stand on any rank. */
static inline ChessSetup
random_setup (ChessRandom *random)
{
  ChessSetup setup;

  chess_setup_init (&setup);
  setup.turn = chess_random_below (random, CHESS_N_COLORS);
  for (int left = chess_random_below (random, 40); left > 0; left--)
    {
      ChessSquare square = chess_random_below (random, CHESS_N_SQUARES);
      ChessColor color = chess_random_below (random, CHESS_N_COLORS);

      chess_setup_put (&setup, square, color, chess_random_below (random, CHESS_N_ROLES));
    }
  return setup;
}
