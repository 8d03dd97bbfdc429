/* What the files that work out traits share. */

#pragma once

#include "engine/evaluate.h"
#include "engine/traits.h"

/* One move, with the boards on either side of it. */
typedef struct
{
  ChessTraits *traits;
  const ChessSetup *before;
  ChessPosition after;
  ChessMove move;
  ChessColor us, them;
  ChessSquare from, to;
  ChessRole role, victim;
  ChessBitboard old_reach, new_reach;
} ChessMoveView;

/* What taking care shows before any move is tried. */
typedef struct
{
  ChessNetwork network;
  int evaluation, danger, threat, our_checks, their_checks;
  ChessBitboard endangered; /* the mover's pieces that could be won */
} ChessOutlook;

/* How many of the rising steps @value reaches. */
#define CHESS_GRADE(value, ...)                                                                    \
  chess_grade (value, (const int[]){ __VA_ARGS__ }, sizeof ((int[]){ __VA_ARGS__ }) / sizeof (int))

static inline int
chess_grade (int value, const int *steps, int n_steps)
{
  int reached = 0;

  for (int i = 0; i < n_steps; i++)
    reached += value >= steps[i];
  return reached;
}

static inline void
chess_traits_set (ChessTraits *self, ChessTrait trait, int value)
{
  self->values[trait] = (uint8_t) (1 + value);
}

static inline ChessBitboard
chess_attackers_of (const ChessSetup *setup, ChessSquare square, ChessColor color)
{
  return chess_setup_attackers (setup, square, chess_setup_occupied (setup)) &
         setup->by_color[color];
}

/* Where @square lies from @origin as the mover sees it, up to three steps each way: 0 to 48. */
static inline int
chess_move_view_offset (const ChessMoveView *self, ChessSquare origin, ChessSquare square)
{
  int files = chess_square_file (square) - chess_square_file (origin);
  int ranks =
      chess_square_relative_rank (square, self->us) - chess_square_relative_rank (origin, self->us);

  return (chess_clamp (files, -3, 3) + 3) * 7 + chess_clamp (ranks, -3, 3) + 3;
}

/* @history must have at least two moves. */
void chess_traits_describe_history (const ChessMoveView *view, const ChessHistory *history);

void chess_outlook_init (ChessOutlook *self, const ChessSetup *setup);
void chess_traits_describe_safety (const ChessMoveView *view, ChessOutlook *outlook);

/* The traits that compare @moves by a short search. False if @limits stopped it. */
bool chess_traits_look_ahead (ChessTraits *traits,
                              const ChessPosition *position,
                              const ChessMoveList *moves,
                              ChessSearch *search,
                              const ChessSearchLimits *limits);
