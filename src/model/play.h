/* The games against the computer that begin with one click, for the model's current learner. They
 * have no clock, and fail as chess_model_start_game() does. An @opponent is an index of
 * chess_opponents. */

#pragma once

#include "model/model.h"

G_BEGIN_DECLS

/* From the usual start, with the learner as White. */
gboolean chess_play_new_game (ChessModel *model, int opponent, GError **error);

/* The same, unless the game in play is an unfinished one against @opponent, and no practice game:
 * then it goes on. */
gboolean chess_play_opponent (ChessModel *model, int opponent, GError **error);

/* A practice game, in which the opponent whom the ladder suggests has the side to move in
 * @position. */
gboolean chess_play_on (ChessModel *model, const ChessPosition *position, GError **error);

G_END_DECLS
