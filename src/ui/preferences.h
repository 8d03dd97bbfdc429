/* The Preferences and Keyboard Shortcuts windows. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void chess_preferences_show (GtkWidget *owner);
void chess_shortcuts_show (GtkWidget *owner);

G_END_DECLS
