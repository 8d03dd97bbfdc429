/* The shapes of highlights and marks. Each meaning has a shape of its own, not just a colour. */

#pragma once

#include "board/theme.h"
#include "marks/marks.h"

G_BEGIN_DECLS

/* Where and how to draw. */
typedef struct
{
  cairo_t *cr;
  const ChessTheme *theme;
  double cell;
  bool flipped;
  ChessBitboard occupied; /* marks keep clear of pieces */
} ChessPen;

/* Adds the board's rounded outline to the path. */
void chess_pen_trace_board (const ChessPen *self);

/* A line just inside that outline, which parts white squares from a white page. */
void chess_pen_draw_edge (const ChessPen *self);

void chess_pen_tint (const ChessPen *self, ChessSquare square, const GdkRGBA *tint);
void chess_pen_frame (const ChessPen *self,
                      ChessSquare square,
                      const GdkRGBA *tint,
                      const GdkRGBA *border);

void chess_pen_draw_last_move (const ChessPen *self, ChessSquare square);
void chess_pen_draw_check (const ChessPen *self, ChessSquare king);
void chess_pen_draw_target (const ChessPen *self, ChessSquare square, bool ring);
void chess_pen_draw_mark (const ChessPen *self, const ChessMark *mark);

/* Dashed and hollow, as the move has yet to happen. */
void chess_pen_draw_premove_square (const ChessPen *self, ChessSquare square);
void chess_pen_draw_premove_arrow (const ChessPen *self, ChessSquare from, ChessSquare to);

/* Dims the board, and lays a card over one file from @first to @last. */
void chess_pen_draw_chooser (const ChessPen *self, ChessSquare first, ChessSquare last);

G_END_DECLS
