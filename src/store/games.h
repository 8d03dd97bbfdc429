/* Games in the store. Every call names its learner. Requests finish through chess_store_finish().
 */

#pragma once

#include "store/merge.h"
#include "store/store.h"

G_BEGIN_DECLS

/* Copies its arguments. */
void chess_store_save_game (ChessStore *self,
                            const ChessProfile *learner,
                            const ChessRecord *record,
                            const ChessGameWriter *writer);
void chess_store_delete_game (ChessStore *self, const ChessProfile *learner, const char *id);

/* Saving a game that is there already leaves its notes alone. See chess_db_change_notes(). */
void chess_store_change_notes (ChessStore *self,
                               const ChessProfile *learner,
                               const char *id,
                               const char *old,
                               const char *new);

/* Finishes with the ChessRecord @id or, for NULL, the one saved last. Fails if there is none. */
void chess_store_load_game_async (ChessStore *self,
                                  const ChessProfile *learner,
                                  const char *id,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Finishes with a GPtrArray of summaries, as chess_db_read_summary() gives, newest first. */
void chess_store_list_games_async (ChessStore *self,
                                   const ChessProfile *learner,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* Finishes with a GPtrArray of ids, the last saved first. */
void chess_store_list_unfinished_async (ChessStore *self,
                                        const ChessProfile *learner,
                                        ChessOrigin origin,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);

/* Finishes with a GPtrArray of ids, oldest first: of the @latest finished games that the learner
 * played one side of, those with no review. */
void chess_store_list_unreviewed_async (ChessStore *self,
                                        const ChessProfile *learner,
                                        guint latest,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);

/* How a finished game against a computer went for the learner. A practice game has none. */
typedef struct
{
  const char *opponent; /* its seat's id, interned */
  double points;        /* 0, 0.5 or 1 */
  gboolean rated;
  gint64 started; /* Unix time */
} ChessGameResult;

/* Each gives a GArray of them, oldest first. */
GArray *chess_db_read_results (sqlite3 *db, const char *identity, GError **error);
void chess_store_list_results_async (ChessStore *self,
                                     const ChessProfile *learner,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* A review is kept as long as its game. Loading finishes with a GBytes, or NULL for none. */
void chess_store_save_review (ChessStore *self, const char *id, GBytes *review);
void chess_store_load_review_async (ChessStore *self,
                                    const ChessProfile *learner,
                                    const char *id,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);

G_END_DECLS
