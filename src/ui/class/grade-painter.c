#include "ui/class/grade-painter.h"

#include <math.h>

#include "words/skills.h"

#define SLOPE (G_PI / 3)

static const GdkRGBA blue = { 0.21F, 0.52F, 0.89F, 1 };
static const GdkRGBA green = { 0.15F, 0.64F, 0.41F, 1 };
static const GdkRGBA red = { 0.88F, 0.11F, 0.14F, 1 };

/* These draw in a square from -1 to 1. */
static void
paint_ring (cairo_t *cr, gboolean half_full)
{
  gdk_cairo_set_source_rgba (cr, &blue);
  cairo_arc (cr, 0, 0, 0.8, 0, 2 * G_PI);
  cairo_stroke (cr);
  if (half_full)
    cairo_arc (cr, 0, 0, 0.8, 0, G_PI);
  cairo_fill (cr);
}

static void
paint_tick (cairo_t *cr)
{
  gdk_cairo_set_source_rgba (cr, &green);
  cairo_arc (cr, 0, 0, 0.92, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, -0.42, 0.04);
  cairo_line_to (cr, -0.12, 0.34);
  cairo_line_to (cr, 0.42, -0.3);
  cairo_stroke (cr);
}

static void
paint_warning (cairo_t *cr)
{
  gdk_cairo_set_source_rgba (cr, &red);
  cairo_move_to (cr, 0, -0.9);
  cairo_line_to (cr, 0.98, 0.8);
  cairo_line_to (cr, -0.98, 0.8);
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, 0, -0.34);
  cairo_line_to (cr, 0, 0.16);
  cairo_move_to (cr, 0, 0.54);
  cairo_close_path (cr);
  cairo_stroke (cr);
}

void
chess_paint_grade (
    cairo_t *cr, ChessGrade grade, double x, double y, double size, const GdkRGBA *ink)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 2, size / 2);
  cairo_set_line_width (cr, 0.24);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (grade == CHESS_GRADE_STUCK)
    paint_warning (cr);
  else if (grade == CHESS_GRADE_MASTERED)
    paint_tick (cr);
  else if (grade != CHESS_GRADE_NEW)
    paint_ring (cr, grade == CHESS_GRADE_CONFIDENT);
  else
    {
      cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.2);
      cairo_arc (cr, 0, 0, 0.2, 0, 2 * G_PI);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

void
chess_paint_heading (
    cairo_t *cr, PangoLayout *layout, ChessSkill skill, double x, double y, double height)
{
  int line_height;

  pango_layout_set_text (layout, chess_name_skill (skill), -1);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, pango_units_from_double (height / sin (SLOPE)));
  pango_layout_get_pixel_size (layout, NULL, &line_height);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, -SLOPE);
  cairo_move_to (cr, 0, -line_height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

double
chess_get_heading_lean (double height)
{
  return height / tan (SLOPE);
}
