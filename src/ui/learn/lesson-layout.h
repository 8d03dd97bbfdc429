/* Lays out a widget's three children: a header, a board and a panel.
 *
 *   wide   board | header      narrow   header, board and panel in one column,
 *                | panel                and the widget gets the style class "narrow"
 *
 * The board's place depends on the widget's size alone, so it never moves as the words change. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkLayoutManager *chess_lesson_layout_new (void);

G_END_DECLS
