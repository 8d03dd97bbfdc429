/* The table of pupils on paper. */

#pragma once

#include <gtk/gtk.h>

#include "class/class.h"

G_BEGIN_DECLS

/* Asks how to print, and reports any failure over @parent. */
void chess_print_class_table (GtkWindow *parent, ChessClass *class);

/* For paper of any size, in points. The skills of a pupil may go on over several pages. */
int chess_class_table_count_pages (ChessClass *class, double width, double height);
void
chess_class_table_draw_page (ChessClass *class, int page, cairo_t *cr, double width, double height);

G_END_DECLS
