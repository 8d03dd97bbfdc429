/* One learner's games. It maps an id to its one live ChessGame, and alone writes it: a game that
 * was added or opened here is saved at every change for as long as anyone holds it.
 *
 * It is also a GListModel of ChessGameItem, newest first, which is empty until it is loaded.
 *
 * Properties:
 *   loaded (boolean)
 *
 * Signals:
 *   ladder-changed ()
 *   deleted (ChessGame): a live game was deleted, and is saved no more.
 */

#pragma once

#include "game/game.h"
#include "model/game-item.h"
#include "model/ladder.h"

G_BEGIN_DECLS

#define CHESS_TYPE_LIBRARY (chess_library_get_type ())
G_DECLARE_FINAL_TYPE (ChessLibrary, chess_library, CHESS, LIBRARY, GObject)

/* The live game @id, lent, or NULL. */
ChessGame *chess_library_lookup (ChessLibrary *self, const char *id);

/* Keeps @game, whose id must not be live already. A game that is only watched is not kept. */
void chess_library_add (ChessLibrary *self, ChessGame *game);

/* A reference to the live game with @record's id, which is made from @record if there is none.
 * Takes @record. */
ChessGame *chess_library_ensure (ChessLibrary *self, ChessRecord *record);

/* Finishes with a reference to the live game @id or, for NULL, the one saved last. If it has to be
 * read from the store, it is paused.
 */
void chess_library_open_async (ChessLibrary *self,
                               const char *id,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
ChessGame *chess_library_open_finish (ChessLibrary *self, GAsyncResult *result, GError **error);

/* Finishes with a GPtrArray of the ids of the unfinished games from @origin, the last saved first.
 */
void chess_library_list_unfinished_async (ChessLibrary *self,
                                          ChessOrigin origin,
                                          GCancellable *cancellable,
                                          GAsyncReadyCallback callback,
                                          gpointer user_data);
GPtrArray *
chess_library_list_unfinished_finish (ChessLibrary *self, GAsyncResult *result, GError **error);

/* Likewise, as chess_store_list_unreviewed_async(). */
void chess_library_list_unreviewed_async (ChessLibrary *self,
                                          guint latest,
                                          GCancellable *cancellable,
                                          GAsyncReadyCallback callback,
                                          gpointer user_data);
GPtrArray *
chess_library_list_unreviewed_finish (ChessLibrary *self, GAsyncResult *result, GError **error);

/* Fills the list, or brings it up to date with the disk. No game is replayed for it. */
void chess_library_load (ChessLibrary *self);
gboolean chess_library_is_loaded (ChessLibrary *self);

/* Lent until "ladder-changed", which follows the end of each game. It is empty until the learner is
 * current. */
const ChessLadder *chess_library_get_ladder (ChessLibrary *self);

/* Makes @pgn the notes on @game, if that is live here. */
void chess_library_save_notes (ChessLibrary *self, ChessGame *game, const char *pgn);

/* A deleted game can be restored for as long as the library lives. */
void chess_library_delete (ChessLibrary *self, const char *id);
void chess_library_restore (ChessLibrary *self, const char *id);

/* Writes the game @id as PGN, or for NULL all of them, oldest first. @name may stand for the
 * learner, as in chess_record_to_pgn(). */
void chess_library_export_async (ChessLibrary *self,
                                 const char *id,
                                 const char *name,
                                 GFile *file,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean chess_library_export_finish (ChessLibrary *self, GAsyncResult *result, GError **error);

/* The coach's review of the game @id, in the coach's own form. Loading finishes with NULL if there
 * is none. */
void chess_library_save_review (ChessLibrary *self, const char *id, GBytes *review);
void chess_library_load_review_async (ChessLibrary *self,
                                      const char *id,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);
GBytes *chess_library_load_review_finish (ChessLibrary *self, GAsyncResult *result, GError **error);

G_END_DECLS
