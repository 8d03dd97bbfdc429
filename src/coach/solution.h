/* What the coach says about a puzzle, whose right moves are known. Each call searches for a few
 * hundredths of a second. */

#pragma once

#include "coach/advice.h"
#include "core/history.h"

/* The legal moves of both sides that solve the position where @history ends. */
typedef struct
{
  const ChessHistory *history;
  const ChessMove *moves;
  int length; /* at least 1 */
} ChessSolution;

/* How a move falls short of the solution. */
typedef enum
{
  CHESS_SHORTFALL_GIVES_AWAY,   /* a mate, material or the win: the advice says which */
  CHESS_SHORTFALL_SLOWER_MATE,  /* it mates too, but later */
  CHESS_SHORTFALL_NO_MATE,      /* in as few moves as the solution takes, after the reply */
  CHESS_SHORTFALL_WINS_LESS,    /* material than the solution does, but some */
  CHESS_SHORTFALL_WINS_NOTHING, /* after the reply, where the solution wins material */
  CHESS_SHORTFALL_WEAKER,       /* in no way that is plain */
} ChessShortfall;

typedef struct
{
  ChessShortfall shortfall;
  ChessMove reply;    /* CHESS_NO_MOVE when the game is over */
  ChessAdvice advice; /* for the position after the move; it never gives the solution away */
} ChessRefutation;

/* The idea behind the first move, without the move. It has no facts when there is none to name. */
ChessAdvice chess_solution_hint (const ChessSolution *self);

/* The point of the solution, for the position after its move at *@ply. Its line is the whole
 * solution. It has no facts when no tactic or defence can be shown: a rule of thumb is never why a
 * puzzle works. */
ChessAdvice chess_solution_explain (const ChessSolution *self, int *ply);

/* Answers legal @move, which is not the solution's first. */
ChessRefutation chess_solution_refute (const ChessSolution *self, ChessMove move);
