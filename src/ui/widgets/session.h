/* The way to the model for pages that are not handed it yet.
 *
 * Signals:
 *   game-replaced ()
 *   game-changed (int ChessGameEvent): passed on from whichever game is in play.
 */

#pragma once

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SESSION (chess_session_get_type ())
G_DECLARE_FINAL_TYPE (ChessSession, chess_session, CHESS, SESSION, GObject)

ChessSession *chess_session_new (ChessModel *model);
ChessSession *chess_session_get (void);
ChessModel *chess_session_get_model (ChessSession *self);

ChessGame *chess_session_get_game (ChessSession *self);
void chess_session_start (ChessSession *self, ChessRecord *record);
void chess_session_adopt (ChessSession *self, ChessGame *game);

const ChessProfile *chess_session_get_learner (ChessSession *self);
const char *chess_session_get_learner_id (ChessSession *self);
const char *chess_session_get_learner_name (ChessSession *self);
void chess_session_set_place (ChessSession *self, const char *uri, const char *place);
void chess_session_record_step (ChessSession *self, const char *key, int stars, int slips);

G_END_DECLS
