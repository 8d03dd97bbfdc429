/* What outlives the widgets: the store, and the game in play, which it keeps saved.
 *
 * Signals:
 *   game-replaced ()
 *   game-changed (int ChessGameEvent): passed on from whichever game is in play.
 */

#pragma once

#include "game/game.h"
#include "store/store.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SESSION (chess_session_get_type ())
G_DECLARE_FINAL_TYPE (ChessSession, chess_session, CHESS, SESSION, GObject)

/* There is one at a time. The application owns it, and the pages borrow it. */
ChessSession *chess_session_new (void);
ChessSession *chess_session_get (void);

/* Brings back the game that was saved last, if there is one. */
void
chess_session_restore_async (ChessSession *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean chess_session_restore_finish (ChessSession *self, GAsyncResult *result);

ChessStore *chess_session_get_store (ChessSession *self);

/* NULL before the first game. */
ChessGame *chess_session_get_game (ChessSession *self);

/* Both take @record and put the game in play aside, saved. A reopened game with a clock waits for
 * the user. */
void chess_session_start (ChessSession *self, ChessRecord *record);
void chess_session_reopen (ChessSession *self, ChessRecord *record);

/* Puts the game in play aside, saved, leaving none. */
void chess_session_close_game (ChessSession *self);

G_END_DECLS
