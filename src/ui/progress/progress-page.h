/* The current learner's progress, with the ways to practise a skill and to the other learners. */

#pragma once

#include <adwaita.h>

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PROGRESS_PAGE (chess_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessProgressPage, chess_progress_page, CHESS, PROGRESS_PAGE, AdwBin)

GtkWidget *chess_progress_page_new (ChessModel *model);

G_END_DECLS
