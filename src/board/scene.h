/* Everything that one still picture of a board shows, and how to paint it. */

#pragma once

#include "board/input.h"
#include "board/pieces.h"
#include "board/theme.h"

G_BEGIN_DECLS

typedef struct
{
  ChessSetup setup;
  const GArray *marks; /* lent; may be NULL */
  const ChessTheme *theme;
  bool flipped, coordinates;
  ChessMove last_move;
  ChessSquare selected;
  ChessTargets targets;
  ChessSquare premove_from, premove_to;
  ChessMark sketch;      /* being drawn; from CHESS_NO_SQUARE when there is none */
  ChessSquare lifted;    /* the piece in hand, which leaves a faint copy */
  ChessSquare promotion; /* where the chooser is open */
  ChessBitboard hidden;  /* pieces that are drawn above the picture */
} ChessScene;

/* A bare @setup in the current appearance. */
void chess_scene_init (ChessScene *self, const ChessSetup *setup);

/* Marks are compared by address. */
bool chess_scene_equal (const ChessScene *a, const ChessScene *b);

/* Squares are @cell wide. Without @sprites, the pieces are vectors. */
void chess_scene_paint (const ChessScene *self, cairo_t *cr, double cell, ChessSprites *sprites);

G_END_DECLS
