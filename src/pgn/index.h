/* The games of a file or a text, known by their place and main tags and read only on demand. All
 * the work is done on worker threads.
 *
 * Signals:
 *   grown (): loading has added entries.
 *   saved (guint): the game at this position was replaced, and its entry says what it now does.
 */

#pragma once

#include <gio/gio.h>

#include "pgn/game.h"
#include "words/charset.h"

G_BEGIN_DECLS

typedef struct
{
  const char *white, *black, *event, *date; /* empty when unknown; they last as long as the index */
  const char *opening, *eco;                /* likewise */
  goffset offset;
  guint32 size, line;
  ChessResult result;
  gboolean too_big;
} ChessPgnEntry;

#define CHESS_TYPE_PGN_INDEX (chess_pgn_index_get_type ())
G_DECLARE_FINAL_TYPE (ChessPgnIndex, chess_pgn_index, CHESS, PGN_INDEX, GObject)

ChessPgnIndex *chess_pgn_index_new_for_file (GFile *file);
ChessPgnIndex *chess_pgn_index_new_for_bytes (GBytes *bytes);

/* A fresh index of the same file or bytes, with @charset in place of the guess. */
ChessPgnIndex *chess_pgn_index_new_in_charset (ChessPgnIndex *other, const ChessCharset *charset);

/* The encoding in use, or NULL if all that has been loaded is Unicode. */
const ChessCharset *chess_pgn_index_get_charset (ChessPgnIndex *self);

/* NULL for an index of bytes. */
GFile *chess_pgn_index_get_file (ChessPgnIndex *self);

/* Call it once. The entries found so far stay usable after it is cancelled or fails. */
void chess_pgn_index_load_async (ChessPgnIndex *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean chess_pgn_index_load_finish (ChessPgnIndex *self, GAsyncResult *result, GError **error);

/* From 0 to 1. */
double chess_pgn_index_get_progress (ChessPgnIndex *self);

guint chess_pgn_index_get_length (ChessPgnIndex *self);

/* Lent until the index next grows. */
const ChessPgnEntry *chess_pgn_index_get_entry (ChessPgnIndex *self, guint position);

/* Reading and saving work during loading too, but not while a save is under way. Both fail with
 * CHESS_PGN_ERROR_CHANGED_ON_DISK if something else has changed the file. */
void chess_pgn_index_read_async (ChessPgnIndex *self,
                                 guint position,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
ChessPgnGame *
chess_pgn_index_read_finish (ChessPgnIndex *self, GAsyncResult *result, GError **error);

/* Replaces one game of the file atomically, and no byte outside it. Takes a snapshot of @game.
 * Fails with CHESS_PGN_ERROR_KEEPS_ORIGINAL for an archive, or rather than write a guess. */
void chess_pgn_index_save_async (ChessPgnIndex *self,
                                 guint position,
                                 const ChessPgnGame *game,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean chess_pgn_index_save_finish (ChessPgnIndex *self, GAsyncResult *result, GError **error);

G_END_DECLS
