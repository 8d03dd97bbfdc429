/* One learner's play on Lichess: joins their account to the model.
 *
 * It bans the coach while a live game runs, brings opened games to the board, and completes stored
 * games that ended unseen. Once someone else is learning it hangs up, though not before a live game
 * is over, and it connects again when its own learner is back.
 */

#pragma once

#include "lichess/account.h"
#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LICHESS_CLIENT (chess_lichess_client_get_type ())
G_DECLARE_FINAL_TYPE (ChessLichessClient, chess_lichess_client, CHESS, LICHESS_CLIENT, GObject)

/* For whoever is @model's learner now. */
ChessLichessClient *chess_lichess_client_new (ChessModel *model, ChessLichessApi *api);

ChessLearner *chess_lichess_client_get_learner (ChessLichessClient *self);
ChessLichessAccount *chess_lichess_client_get_account (ChessLichessClient *self);

/* Connects the game in play, if it is an unfinished one from Lichess: now, or once signed in. */
void chess_lichess_client_reconnect (ChessLichessClient *self);

G_END_DECLS
