/* Keeps a private file up to date: whole or not at all, in the order asked, and off the main loop.
 * What was asked is still done after the last reference is dropped.
 *
 * Signals:
 *   finished (): all that was asked has been done, or has failed.
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define CHESS_TYPE_SAVER (chess_saver_get_type ())
G_DECLARE_FINAL_TYPE (ChessSaver, chess_saver, CHESS, SAVER, GObject)

ChessSaver *chess_saver_new (const char *path);

/* Reads what the writes before it left. Without a file, the text is NULL and there is no error. */
void chess_saver_load_async (ChessSaver *self,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
char *chess_saver_load_finish (ChessSaver *self, GAsyncResult *result, GError **error);

/* Takes @text. Empty text removes the file. */
void chess_saver_write (ChessSaver *self, char *text);

/* Adds @text to the end. A crash can leave a part of it there. */
void chess_saver_append (ChessSaver *self, const char *text);

/* Renames the file to PATH.old, before any later write. */
void chess_saver_set_aside (ChessSaver *self);

/* Whatever is asked from now on leaves the disk as it is. */
void chess_saver_close (ChessSaver *self);

/* The errno of the latest write, or 0. */
int chess_saver_get_errno (ChessSaver *self);

/* Waits for the disk, so it is for a worker, or a program that is about to exit. */
void chess_saver_flush (ChessSaver *self);

G_END_DECLS
