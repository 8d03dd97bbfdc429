#include "ui/rules/paper.h"

#include "board/painter.h"

#define MIN_FONT_SIZE (4 * PANGO_SCALE)

/* Boards of this size get coordinates. */
#define DRAWN_SIZE 256.0

PangoContext *
chess_paper_new_context (const char *language)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_cairo_context_set_resolution (context, 72);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_language (context, pango_language_from_string (language));
  return context;
}

void
chess_paper_choose_ink (cairo_t *cr, gboolean coloured)
{
  if (coloured)
    cairo_set_source_rgb (cr, 0.10, 0.37, 0.71);
  else
    cairo_set_source_rgb (cr, 0, 0, 0);
}

static double
find_left (const ChessPaper *self, double x, double width)
{
  return self->right_to_left ? CHESS_PAPER_WIDTH - x - width : x;
}

double
chess_paper_write (const ChessPaper *self,
                   ChessArea area,
                   const ChessTextStyle *style,
                   const char *text)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (style->font);
  g_autoptr (PangoLayout) layout = pango_layout_new (self->context);
  int size = pango_font_description_get_size (font), height;

  pango_layout_set_width (layout, pango_units_from_double (area.width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style->centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  pango_layout_set_text (layout, text, -1);
  do
    {
      pango_font_description_set_size (font, size);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_size (layout, NULL, &height);
      size = size * 15 / 16;
    }
  while (pango_units_to_double (height) > area.height && size >= MIN_FONT_SIZE);

  chess_paper_choose_ink (self->cr, style->coloured);
  cairo_move_to (self->cr, find_left (self, area.x, area.width), area.y);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
  return pango_units_to_double (height);
}

void
chess_paper_rule (const ChessPaper *self, double x, double y, double width)
{
  cairo_set_source_rgb (self->cr, 0.55, 0.55, 0.55);
  cairo_rectangle (self->cr, find_left (self, x, width), y, width, 0.6);
  cairo_fill (self->cr);
}

void
chess_paper_paint_board (const ChessPaper *self,
                         ChessArea area,
                         const ChessSetup *setup,
                         const GArray *marks,
                         gboolean flipped)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, find_left (self, area.x, area.width), area.y);
  cairo_scale (self->cr, area.width / DRAWN_SIZE, area.width / DRAWN_SIZE);
  chess_paint_board (self->cr, setup, marks, flipped, DRAWN_SIZE);
  cairo_restore (self->cr);
}
