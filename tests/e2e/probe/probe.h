/* A module that tests load into the real program, to work its widgets and to measure them. It knows
 * only the toolkit, so it needs no change when a page does. walker.py is the other end. */

#pragma once

#include <adwaita.h>

/* Every widget of every window, parents first and the newest window first. */
GPtrArray *probe_list_widgets (gboolean mapped_only);

/* What @widget itself says or is called, or NULL. */
const char *probe_get_text (GtkWidget *widget);

gboolean probe_is_control (GtkWidget *widget);

void probe_get_screen (GdkRectangle *screen);

/* These add a line to @report for each fault that they find. */
void probe_find_layout_faults (GString *report);
void probe_find_hidden_spinners (GString *report);

/* From now on the program can start no other, open no socket, and use no dialog that leads to
 * files or printers. FALSE if the system will not enforce that. */
gboolean probe_confine (void);
