/* Leads the learner through the day's plan, by two actions of the window:
 *
 *   win.today-task (u): opens the task at that position, and begins the run.
 *   win.continue-today: opens the next task that is not done, or after the last shows Today and
 *     ends the run. It is enabled only during a run, so that the end of a task can offer it.
 */

#pragma once

#include "ui/window.h"

G_BEGIN_DECLS

#define CHESS_TYPE_TODAY_RUN (chess_today_run_get_type ())
G_DECLARE_FINAL_TYPE (ChessTodayRun, chess_today_run, CHESS, TODAY_RUN, GObject)

/* For the model's current learner. Its actions replace those of an earlier run. @window must
 * outlive it. */
ChessTodayRun *chess_today_run_new (ChessWindow *window);

G_END_DECLS
