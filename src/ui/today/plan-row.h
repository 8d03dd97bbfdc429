/* One task of the day's plan. */

#pragma once

#include <gtk/gtk.h>

#include "model/plan.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PLAN_ROW (chess_plan_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessPlanRow, chess_plan_row, CHESS, PLAN_ROW, GtkListBoxRow)

void chess_plan_row_show (ChessPlanRow *self, const ChessTask *task, gboolean is_next);

G_END_DECLS
