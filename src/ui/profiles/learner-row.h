/* One learner's progress, and what can be done with them. */

#pragma once

#include <adwaita.h>

#include "store/profile.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LEARNER_ROW (chess_learner_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessLearnerRow, chess_learner_row, CHESS, LEARNER_ROW, GtkListBoxRow)

/* Copies what it needs of @learner. */
GtkWidget *chess_learner_row_new (const ChessProfile *learner);

const char *chess_learner_row_get_id (ChessLearnerRow *self);

G_END_DECLS
