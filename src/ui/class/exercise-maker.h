/* A screen for making one exercise: set up the pieces, and then play the answer.
 *
 * Signals:
 *   made (const char *): the text of its step, which the solver has solved. The screen then closes.
 */

#pragma once

#include <adwaita.h>

#include "model/coach.h"

G_BEGIN_DECLS

#define CHESS_TYPE_EXERCISE_MAKER (chess_exercise_maker_get_type ())
G_DECLARE_FINAL_TYPE (ChessExerciseMaker, chess_exercise_maker, CHESS, EXERCISE_MAKER, AdwBin)

GtkWidget *chess_exercise_maker_new (ChessCoach *coach);

G_END_DECLS
