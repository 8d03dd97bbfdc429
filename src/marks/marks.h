/* The drawings that go with a sentence, as plain values. */

#pragma once

#include <glib.h>

#include "core/types.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_MARK_ARROW,  /* the only shape that uses @to */
  CHESS_MARK_RING,   /* look at this piece or square */
  CHESS_MARK_SQUARE, /* a tint with a border */
  CHESS_MARK_CROSS,  /* not here */
  CHESS_MARK_DOT,    /* a piece could go here */
  CHESS_MARK_STAR,   /* collect this */
} ChessMarkShape;

typedef enum
{
  CHESS_MARK_GREEN,
  CHESS_MARK_RED,
  CHESS_MARK_BLUE,
  CHESS_MARK_YELLOW,
} ChessMarkColor;

typedef struct
{
  ChessMarkShape shape;
  ChessMarkColor color;
  ChessSquare from, to;
} ChessMark;

/* As chess_bit(), but empty for CHESS_NO_SQUARE. */
static inline ChessBitboard
chess_square_set (ChessSquare square)
{
  return square >= 0 && square < CHESS_N_SQUARES ? chess_bit (square) : 0;
}

/* An empty array of ChessMark. */
GArray *chess_marks_new (void);
void
chess_marks_add (GArray *marks, ChessMarkShape shape, ChessMarkColor color, ChessBitboard squares);
void chess_marks_add_arrow (GArray *marks, ChessMarkColor color, ChessSquare from, ChessSquare to);

/* Adds @mark in place of any like it in another colour, or takes it off if it is there already.
 * Returns whether it was added. */
gboolean chess_marks_toggle (GArray *marks, ChessMark mark);

G_END_DECLS
