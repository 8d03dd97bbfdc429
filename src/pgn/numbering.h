/* Holds a line's move numbers against its moves, to notice a move that was left out. */

#pragma once

#include "core/setup.h"
#include "pgn/lexer.h"

/* All zeros at the start of a line of play. */
typedef struct
{
  const char *at; /* the number that waits for its move, or NULL */
  int number, previous;
  int offset;         /* how far the numbers run ahead of the board's own count */
  gboolean paired;    /* a move by each side has shared a number */
  gboolean by_ply;    /* each side's move has a number of its own */
  gboolean went_back; /* a number was too low */
} ChessPgnNumbering;

static inline void
chess_pgn_numbering_see (ChessPgnNumbering *self, const ChessPgnToken *token)
{
  self->at = token->start;
  self->number = token->number;
}

/* How much too high the waiting number is for a move in @setup. */
static inline int
chess_pgn_numbering_get_lead (const ChessPgnNumbering *self, const ChessSetup *setup)
{
  if (self->at == NULL || self->previous == 0 || self->by_ply)
    return 0;
  return self->number - setup->move_number - self->offset;
}

/* Notes that a move is played in @setup. */
static inline void
chess_pgn_numbering_take_move (ChessPgnNumbering *self, const ChessSetup *setup)
{
  int lead = chess_pgn_numbering_get_lead (self, setup);

  if (setup->turn == CHESS_BLACK && self->previous != 0)
    {
      self->by_ply |= lead > 0 && !self->paired;
      self->paired |= lead == 0 && (self->at == NULL || self->number == self->previous);
    }
  if (self->at == NULL)
    return;
  self->went_back |= lead < 0;
  self->offset = self->number - setup->move_number;
  self->previous = self->number;
  self->at = NULL;
}
