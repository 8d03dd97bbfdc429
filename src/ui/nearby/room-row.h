/* A row for a room, a person or a game. Rows are refilled in place, so that the focus and an open
 * menu survive the changes of a busy room. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  const char *label; /* NULL for none */
  const char *action;
} ChessRowChoice;

/* All text is plain. Every action gets @target. */
typedef struct
{
  const char *title, *subtitle, *fingerprint;
  const char *target;
  ChessRowChoice yes, no, more[3];
  gboolean urgent;
} ChessRowContent;

#define CHESS_TYPE_ROOM_ROW (chess_room_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomRow, chess_room_row, CHESS, ROOM_ROW, GtkListBoxRow)

/* Fills the row at @index, which may be one past the last. */
void chess_room_rows_set (GtkListBox *list, int index, const ChessRowContent *content);
void chess_room_rows_truncate (GtkListBox *list, int length);

G_END_DECLS
