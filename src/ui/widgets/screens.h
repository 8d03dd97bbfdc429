/* Covering the window with a screen, for widgets that come before the shell. */

#pragma once

#include <gtk/gtk.h>

/* Asks the nearest widget around @from that has a "push" signal. */
static inline void
chess_push_screen (GtkWidget *from, GtkWidget *screen, const char *title)
{
  while (g_signal_lookup ("push", G_OBJECT_TYPE (from)) == 0)
    from = gtk_widget_get_parent (from);
  g_signal_emit_by_name (from, "push", screen, title);
}

/* Takes away the top screen, with no question asked. */
static inline void
chess_pop_screen (GtkWidget *from)
{
  while (g_signal_lookup ("pop", G_OBJECT_TYPE (from)) == 0)
    from = gtk_widget_get_parent (from);
  g_signal_emit_by_name (from, "pop");
}
