/* The day's plan, with the one button that runs through it. The window's "win.today-task" action
 * opens a task.
 *
 * Properties:
 *   offers-practice (boolean, read-only): whether Practise is among the tasks still to do.
 */

#pragma once

#include <adwaita.h>

#include "model/learner.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TODAY_CARD (chess_today_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessTodayCard, chess_today_card, CHESS, TODAY_CARD, AdwBin)

GtkWidget *chess_today_card_new (ChessLearner *learner);

G_END_DECLS
