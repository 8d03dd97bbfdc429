/* Positions and moves from text, for tests. */

#pragma once

#include <glib.h>

#include "core/fen.h"
#include "engine/levels.h"

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessOpponent, chess_opponent_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessSearch, chess_search_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessHistory, chess_history_free)

static inline ChessPosition
read_position (const char *fen)
{
  ChessPosition position;

  if (!chess_position_parse_fen (&position, fen, false, NULL))
    g_error ("Bad FEN: %s", fen);
  return position;
}

static inline ChessMove
read_move (const ChessSetup *setup, const char *text)
{
  ChessMove move = CHESS_NO_MOVE;

  g_assert_cmpint (chess_setup_parse_move (setup, text, &move), ==, CHESS_NOTATION_OK);
  return move;
}

static inline const ChessSetup *
get_board (const ChessHistory *history)
{
  return &chess_history_get_current (history)->setup;
}

/* @moves are parted by spaces. */
static inline ChessHistory *
read_history (const char *fen, const char *moves)
{
  ChessPosition start = read_position (fen);
  ChessHistory *history = chess_history_new (&start);
  g_auto (GStrv) words = g_strsplit (moves, " ", 0);

  for (char **word = words; *word; word++)
    chess_history_push (history, read_move (get_board (history), *word));
  return history;
}
