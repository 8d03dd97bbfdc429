/* A set-up that a game can be played from. Read its fields freely; change it only through these. */

#pragma once

#include "core/setup.h"

typedef struct
{
  ChessSetup setup;
} ChessPosition;

typedef enum
{
  CHESS_POSITION_OK,
  CHESS_POSITION_NO_KING,
  CHESS_POSITION_TOO_MANY_KINGS,
  CHESS_POSITION_PAWN_ON_END_RANK,
  CHESS_POSITION_TOO_MANY_PIECES,
  CHESS_POSITION_TOO_MANY_PAWNS,
  CHESS_POSITION_KINGS_ADJACENT,
  CHESS_POSITION_WAITING_SIDE_IN_CHECK,
} ChessPositionStatus;

typedef struct
{
  ChessPositionStatus status;
  ChessColor color;      /* the side at fault */
  ChessBitboard squares; /* the pieces that show it */
} ChessPositionFault;

#define CHESS_N_CHESS960_STARTS 960

void chess_position_init_standard (ChessPosition *self);

/* @number is below 960, in the usual numbering where 518 is the standard start. */
void chess_position_init_chess960 (ChessPosition *self, unsigned number);

/* Writes @self only on success, and @fault (which may be NULL) only on failure. */
bool
chess_position_from_setup (ChessPosition *self, const ChessSetup *setup, ChessPositionFault *fault);

/* @move must be legal in @self. */
static inline void
chess_position_play (ChessPosition *self, ChessMove move)
{
  chess_setup_play (&self->setup, move);
}
