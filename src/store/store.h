/* The user's data. One thread of its own does all the work, in the order that it was asked for, so
 * nothing here makes the main loop wait. A change that cannot be written is tried again until it
 * is.
 *
 * Properties:
 *   problem (string): why changes are not reaching the disk, translated, or NULL.
 *
 * Signals:
 *   replaced (const char *stand_in, const char *heir): what was read before is out of date. The
 *     identities are NULL, or as in ChessConnectionNews.
 *   repaired (const ChessLoss *)
 */

#pragma once

#include <gio/gio.h>

#include "store/connection.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STORE (chess_store_get_type ())
G_DECLARE_FINAL_TYPE (ChessStore, chess_store, CHESS, STORE, GObject)

char *chess_store_dup_default_path (void);

ChessStore *chess_store_new (const char *path);

/* Waits for a last try at every change. Later changes are dropped, and later requests fail. */
void chess_store_close (ChessStore *self);

char *chess_store_dup_problem (ChessStore *self);

/* Whether there is a file whose learners could not be read. */
gboolean chess_store_is_unread (ChessStore *self);

/* Leads to "replaced" if another program has written, and otherwise reads next to nothing. */
void chess_store_check (ChessStore *self);

/* Tries at once to write what is waiting. Finishes, through chess_store_finish(), with a GPtrArray
 * of the ChessProfiles of those whose work is still unsaved; with NULL if everything is saved. */
void chess_store_flush_async (ChessStore *self, GAsyncReadyCallback callback, gpointer user_data);

gpointer chess_store_finish (ChessStore *self, GAsyncResult *result, GError **error);

/* The rest is for the files that each know one kind of data. Their functions run on the store's
 * thread, and both calls take @data. @owner and @key are as in a ChessChange. */
void chess_store_write (ChessStore *self,
                        const ChessProfile *owner,
                        const char *key,
                        ChessChangeFunc apply,
                        gpointer data,
                        GDestroyNotify free_data);

typedef struct
{
  ChessReadFunc read;
  GDestroyNotify free_result;
  GDestroyNotify free_data;
  gboolean current; /* read again, if a change is made before the answer is in */
} ChessStoreRequest;

void chess_store_read_async (ChessStore *self,
                             const ChessStoreRequest *request,
                             gpointer data,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

G_END_DECLS
