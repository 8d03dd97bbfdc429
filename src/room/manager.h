/* The room sessions of a model's learners. It suspends the session of a learner who steps away,
 * resumes it when they return, and puts the current learner's room games in play.
 *
 * Properties:
 *   session (read-only): the current learner's.
 *
 * Signals:
 *   game-started (ChessRoomClient): its game is about to be put in play.
 */

#pragma once

#include "model/model.h"
#include "room/session.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ROOM_MANAGER (chess_room_manager_get_type ())
G_DECLARE_FINAL_TYPE (ChessRoomManager, chess_room_manager, CHESS, ROOM_MANAGER, GObject)

/* @model must be loaded. */
ChessRoomManager *chess_room_manager_new (ChessModel *model);

ChessRoomSession *chess_room_manager_get_session (ChessRoomManager *self);

/* What quitting now would break, as translated sentences, or NULL. */
const char *chess_room_manager_get_quit_warning (ChessRoomManager *self);

/* See chess_room_session_shut_down(). */
void chess_room_manager_shut_down (ChessRoomManager *self);

G_END_DECLS
