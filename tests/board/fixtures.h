/* Short ways to write squares and set-ups in tests. */

#pragma once

#include <glib.h>

#include "core/fen.h"
#include "core/notation.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
#define CASTLING "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
#define PROMOTION "r7/1P6/7k/8/8/8/8/1K6 w - -"

static inline ChessSetup
setup_of (const char *fen)
{
  ChessSetup setup;

  g_assert_true (chess_setup_parse_fen (&setup, fen, false, NULL));
  return setup;
}

static inline ChessMove
move_of (const ChessSetup *setup, const char *text)
{
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (setup, text, &move), ==, CHESS_NOTATION_OK);
  return move;
}

/* Reads "e2 e4". */
static inline ChessBitboard
squares_of (const char *names)
{
  ChessBitboard squares = 0;

  for (size_t i = 0; i < strlen (names); i += 3)
    squares |= chess_bit (chess_square_parse (names + i));
  return squares;
}
