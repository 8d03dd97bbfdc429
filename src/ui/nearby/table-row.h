/* The row of an offer, a game or the host's board. */

#pragma once

#include <adwaita.h>

#include "room/table-item.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TABLE_ROW (chess_table_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessTableRow, chess_table_row, CHESS, TABLE_ROW, AdwActionRow)

GtkWidget *chess_table_row_new (ChessTableItem *table);

G_END_DECLS
