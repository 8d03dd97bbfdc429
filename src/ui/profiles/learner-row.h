/* One learner's progress, and what can be done with them. */

#pragma once

#include <adwaita.h>

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LEARNER_ROW (chess_learner_row_get_type ())
G_DECLARE_FINAL_TYPE (ChessLearnerRow, chess_learner_row, CHESS, LEARNER_ROW, GtkListBoxRow)

GtkWidget *chess_learner_row_new (ChessModel *model, ChessLearner *learner);

ChessLearner *chess_learner_row_get_learner (ChessLearnerRow *self);

G_END_DECLS
