/* Screens that several pages open. Each covers the shell that holds @from, or that @from is. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens a game, or its review, whenever @page asks. */
void chess_screens_serve_page (GtkWidget *page);

void chess_open_editor (GtkWidget *from);

/* A PGN file; or text that is PGN or a FEN. */
void chess_open_file (GtkWidget *from, GFile *file);
void chess_open_text (GtkWidget *from, const char *text);

G_END_DECLS
