/* The actions that choose what everyone is shown: "show.lesson", "show.puzzles", "show.board",
 * "show.study", "show.position" and "show.file". */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a widget with the property "lectern". */
void chess_teach_install_choices (GtkWidgetClass *widget_class);

G_END_DECLS
