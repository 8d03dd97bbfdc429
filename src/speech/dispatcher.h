/* The client of speech-dispatcher. Its library, its thread and its connection all begin with the
 * first thing said. Call these from the main thread. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Finishes when @text has been said, or a screen reader has cut it short. Cancelling silences it.
 * If it @gives_way, nothing is said while a screen reader is on. */
void chess_dispatcher_say_async (const char *voice,
                                 const char *text,
                                 gboolean gives_way,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean chess_dispatcher_say_finish (GAsyncResult *result, GError **error);

/* The server would talk on after the program has gone. This waits, for a moment at most, until it
 * has been told of what was cancelled. */
void chess_dispatcher_flush (void);

G_END_DECLS
