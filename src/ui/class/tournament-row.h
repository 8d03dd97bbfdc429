/* A line of a bulletin. */

#pragma once

#include <gtk/gtk.h>

#include "class/tournament-line.h"

G_BEGIN_DECLS

#define CHESS_TYPE_BULLETIN_ROW (chess_bulletin_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessBulletinRow, chess_bulletin_row, CHESS, BULLETIN_ROW, GtkListBoxRow)

/* If @editable, a game has a menu of results. Each activates "tournament.result" with White's
 * number and ChessRoundResult. */
GtkWidget *chess_bulletin_row_new (ChessBulletinLine *line, gboolean editable);

G_END_DECLS
