/* Copies of edited games in $XDG_DATA_HOME/ficheall/unsaved, which outlast a crash.
 *
 * One worker thread does all of this, in the order in which it was asked, and the program does not
 * exit before it is done.
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Names a draft that does not exist yet. */
GFile *chess_pgn_draft_new (void);

gboolean chess_pgn_is_draft (GFile *file);

/* Takes @text. @callback may be NULL. Finishes with the draft. */
void chess_pgn_draft_write_async (GFile *draft,
                                  char *text,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
GFile *chess_pgn_draft_write_finish (GAsyncResult *result, GError **error);

void chess_pgn_draft_remove (GFile *draft);

/* Finishes with a GFile for every draft, the oldest first. */
void chess_pgn_draft_list_async (GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *chess_pgn_draft_list_finish (GAsyncResult *result);

G_END_DECLS
