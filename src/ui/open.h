/* Opens games, files and positions, each in a screen that covers the shell that holds @from, or
 * that @from is. */

#pragma once

#include <gtk/gtk.h>

#include "core/history.h"

G_BEGIN_DECLS

/* Opens a game, or its review, whenever @page asks. */
void chess_open_on_request (GtkWidget *page);

void chess_open_editor (GtkWidget *from);

/* With no moves yet. NULL is the standard @start. */
void chess_open_study_board (GtkWidget *from, const ChessPosition *start);

/* Moves that are no stored game, seen from @side. */
void
chess_open_moves (GtkWidget *from, const ChessHistory *moves, ChessColor side, const char *title);

/* A file of games, a position, a lesson or a learner; or text that is PGN, a position or an
 * invitation. */
void chess_open_file (GtkWidget *from, GFile *file);
void chess_open_text (GtkWidget *from, const char *text);

/* A path, a URI or an invitation, from @command_line. */
void
chess_open_argument (GtkWidget *from, GApplicationCommandLine *command_line, const char *argument);

G_END_DECLS
