/* The user's data. One thread of its own does all the work, in the order that it was asked for.
 *
 * Nothing here stops play. If the file cannot be opened, the store works in memory; a change that
 * cannot be written is kept and tried again with the next one.
 *
 * Signals:
 *   problem-changed (): see chess_store_dup_problem().
 */

#pragma once

#include <gio/gio.h>

#include "store/database.h"

G_BEGIN_DECLS

#define CHESS_TYPE_STORE (chess_store_get_type ())
G_DECLARE_FINAL_TYPE (ChessStore, chess_store, CHESS, STORE, GObject)

ChessStore *chess_store_new (const char *path);

/* Waits until every change has been tried. Ask nothing of the store afterwards. */
void chess_store_close (ChessStore *self);

/* Why changes are not reaching the disk, as a translated message, or NULL. */
char *chess_store_dup_problem (ChessStore *self);

/* Whether the problem is a damaged file, which chess_store_start_afresh() gets round. */
gboolean chess_store_is_damaged (ChessStore *self);

/* Renames the damaged file and saves to a new one, starting with what is in memory. */
void chess_store_start_afresh (ChessStore *self);

/* The id of the learner whose games are saved and listed: the first, until
 * chess_store_choose_learner() is called. */
const char *chess_store_get_learner (ChessStore *self);

/* The rest is for the files that each know one kind of data. Their functions run on the store's
 * thread, and both calls take @data. */
typedef gpointer (*ChessStoreReadFunc) (sqlite3 *db, gpointer data, GError **error);

void chess_store_set_learner (ChessStore *self, const char *id);

/* Runs in a transaction. A change replaces an unwritten one with the same @key, if that is set. */
void chess_store_write (ChessStore *self,
                        const char *key,
                        ChessDbWriteFunc write,
                        gpointer data,
                        GDestroyNotify free_data);

/* Work that someone waits for. If there is a @write, it runs first, in a transaction. When it fails
 * it is reported and given up; when it succeeds only in memory, it runs again once there is a file.
 */
typedef struct
{
  ChessStoreReadFunc read;
  GDestroyNotify free_result;
  GDestroyNotify free_data;
  ChessDbWriteFunc write;
} ChessStoreRequest;

void chess_store_request_async (ChessStore *self,
                                const ChessStoreRequest *request,
                                gpointer data,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gpointer chess_store_read_finish (ChessStore *self, GAsyncResult *result, GError **error);

G_END_DECLS
