/* What GTK's buttons and menus need to be quick to build, and to fit a phone. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes a click on @button activate the detailed action that @format prints.
 *
 * GTK 4.8 keeps a few bytes in every ancestor for each widget that has ever had an action name, so
 * this does without one. The button therefore stays sensitive when the action is disabled. */
void chess_button_set_action (GtkWidget *button, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Lets the label that @button has now run to several lines. */
void chess_button_wrap_label (GtkButton *button);

/* The popover is built when it is first opened. That is slow, and GTK never frees the sections of
 * a menu that has had one. */
void chess_set_menu_lazily (GtkMenuButton *button, GMenuModel *menu);

G_END_DECLS
