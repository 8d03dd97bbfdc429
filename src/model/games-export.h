/* A learner's stored games as PGN, oldest first. Only one game is in memory at a time. @id picks
 * one of them, or is NULL; @name is as in chess_record_to_pgn(). */

#pragma once

#include "store/store.h"

G_BEGIN_DECLS

/* Blocks. */
gboolean chess_games_write_pgn (sqlite3 *db,
                                const char *identity,
                                const char *id,
                                const char *name,
                                GOutputStream *stream,
                                GError **error);

/* Finishes, through chess_store_finish(), with the same @file, which a failure leaves as it was. */
void chess_games_export_async (ChessStore *store,
                               const ChessProfile *learner,
                               const char *id,
                               const char *name,
                               GFile *file,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

G_END_DECLS
