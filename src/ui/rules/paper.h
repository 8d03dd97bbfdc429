/* Text and boards on a page of a handout. Sizes are in points, from where the lines start. */

#pragma once

#include <pango/pangocairo.h>

#include "core/setup.h"

G_BEGIN_DECLS

/* Inside the margins of A4. Other paper gets the same page, scaled. */
#define CHESS_PAPER_WIDTH 515
#define CHESS_PAPER_HEIGHT 762

typedef struct
{
  cairo_t *cr;
  PangoContext *context;
  gboolean right_to_left;
} ChessPaper;

typedef struct
{
  double x, y, width, height;
} ChessArea;

typedef struct
{
  const char *font;
  gboolean coloured, centred;
} ChessTextStyle;

/* One unit is one point, and glyphs are not fitted to pixels. */
PangoContext *chess_paper_new_context (const char *language);

/* Blue if @coloured, and otherwise black. */
void chess_paper_choose_ink (cairo_t *cr, gboolean coloured);

/* Plain @text, made smaller until it fits @area. Returns its height. */
double chess_paper_write (const ChessPaper *self,
                          ChessArea area,
                          const ChessTextStyle *style,
                          const char *text);

/* A line to write on. */
void chess_paper_rule (const ChessPaper *self, double x, double y, double width);

/* As wide as @area. @marks may be NULL. */
void chess_paper_paint_board (const ChessPaper *self,
                              ChessArea area,
                              const ChessSetup *setup,
                              const GArray *marks,
                              gboolean flipped);

G_END_DECLS
