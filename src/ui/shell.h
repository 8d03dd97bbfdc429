/* All that the window shows: its header bar, its pages, and a screen that may cover them. The
 * window builds a new one when the language or the learner changes. */

#pragma once

#include <adwaita.h>

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SHELL (chess_shell_get_type ())
G_DECLARE_FINAL_TYPE (ChessShell, chess_shell, CHESS, SHELL, AdwBin)

GtkWidget *chess_shell_new (ChessModel *model);

ChessModel *chess_shell_get_model (ChessShell *self);

/* Uncovers the pages, and shows and lends the one called @name. Each is built when first shown. */
GtkWidget *chess_shell_show_page (ChessShell *self, const char *name);
const char *chess_shell_get_page_name (ChessShell *self);

/* NULL until the current page has been shown. */
GtkWidget *chess_shell_get_page (ChessShell *self);

/* Drops every screen and page. The current page is built again when it is next shown. */
void chess_shell_drop_pages (ChessShell *self);

/* Covers what is showing with @screen, under a header bar with @title and a Back button. With no
 * @title the bar is bare. */
void chess_shell_push (ChessShell *self, GtkWidget *screen, const char *title);

/* Removes the top screen, if there is one. */
void chess_shell_pop (ChessShell *self);

/* The top screen, or NULL. */
GtkWidget *chess_shell_get_screen (ChessShell *self);

gboolean chess_shell_has_screen (ChessShell *self, GType type);

G_END_DECLS
