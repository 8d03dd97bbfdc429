/* What outlives the widgets: the store, the learners and the game in play, which it keeps saved.
 *
 * Signals:
 *   game-replaced ()
 *   game-changed (int ChessGameEvent): passed on from whichever game is in play.
 *   learner-changed (): someone else is learning. Their language is set and their last game is
 * back. learners-changed (): a learner was added, renamed, imported or deleted.
 */

#pragma once

#include "game/game.h"
#include "store/profile.h"
#include "store/store.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SESSION (chess_session_get_type ())
G_DECLARE_FINAL_TYPE (ChessSession, chess_session, CHESS, SESSION, GObject)

/* There is one at a time. The application owns it, and the pages borrow it. */
ChessSession *chess_session_new (void);
ChessSession *chess_session_get (void);

/* Brings back the learners, and the game that the current one saved last, if there is one. Ask
 * nothing about learners before this has finished. */
void
chess_session_restore_async (ChessSession *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean chess_session_restore_finish (ChessSession *self, GAsyncResult *result);

ChessStore *chess_session_get_store (ChessSession *self);

/* Puts a damaged file aside, and saves all that is in memory to a new one. */
void chess_session_start_afresh (ChessSession *self);

/* NULL before the first game. */
ChessGame *chess_session_get_game (ChessSession *self);

/* Both take @record and put the game in play aside, saved. A reopened game with a clock waits for
 * the user. */
void chess_session_start (ChessSession *self, ChessRecord *record);
void chess_session_reopen (ChessSession *self, ChessRecord *record);

/* The same for a game that a server runs. Adds a reference to @game. */
void chess_session_adopt (ChessSession *self, ChessGame *game);

/* Puts the game in play aside, saved, leaving none. */
void chess_session_close_game (ChessSession *self);

/* Of ChessProfile, oldest first, and never empty. Change a learner only through the calls below. */
GPtrArray *chess_session_get_learners (ChessSession *self);
const ChessProfile *chess_session_get_learner (ChessSession *self);
const char *chess_session_get_learner_id (ChessSession *self);

/* Plain text. NULL for someone alone. */
const char *chess_session_get_learner_name (ChessSession *self);

/* Their name, or what stands in for one. */
const char *chess_name_learner (const ChessProfile *learner);

/* Whether nothing has been done yet on this computer. */
gboolean chess_session_is_new (ChessSession *self);

/* Both are for the current learner, and are stored at once. */
void chess_session_set_place (ChessSession *self, const char *uri, const char *place);
void chess_session_record_step (ChessSession *self, const char *key, int stars, int slips);

/* An unknown @id does nothing. Deleting the last learner leaves a new one, with no name. */
void chess_session_switch_learner (ChessSession *self, const char *id);
void chess_session_rename_learner (ChessSession *self, const char *id, const char *name);
void chess_session_delete_learner (ChessSession *self, const char *id);

/* On a computer where nothing has been done, the first to arrive takes the nameless learner's
 * place. */
void chess_session_add_learner (ChessSession *self, const char *name);
void chess_session_import_learner_async (ChessSession *self,
                                         GFile *file,
                                         GAsyncReadyCallback callback,
                                         gpointer user_data);
gboolean
chess_session_import_learner_finish (ChessSession *self, GAsyncResult *result, GError **error);

G_END_DECLS
