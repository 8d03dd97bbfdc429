/* The marks and headings of the table of pupils, for the screen and for paper. */

#pragma once

#include <gtk/gtk.h>

#include "class/report.h"

G_BEGIN_DECLS

/* Centred on @x and @y. Its shape alone tells the grade. @ink is the colour of text there. */
void chess_paint_grade (
    cairo_t *cr, ChessGrade grade, double x, double y, double size, const GdkRGBA *ink);

/* Writes @skill's name with @layout, in the current colour, rising steeply from @x and @y to at
 * most
 * @height above. It leans to the right by up to chess_get_heading_lean(). */
void chess_paint_heading (
    cairo_t *cr, PangoLayout *layout, ChessSkill skill, double x, double y, double height);
double chess_get_heading_lean (double height);

G_END_DECLS
