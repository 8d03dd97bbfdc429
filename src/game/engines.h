/* The UCI programs that can be played: those installed, and those that the user has added to the
 * key "engines" of @settings. */

#pragma once

#include <gio/gio.h>

#include "game/seat.h"

G_BEGIN_DECLS

/* An array of ChessSeat, with each program once. Runs none of them. */
GArray *chess_engines_list (GSettings *settings);

gboolean chess_engines_is_added (GSettings *settings, const ChessSeat *seat);

/* Runs @program and, if it speaks UCI, adds it and makes it the chosen "opponent". */
void chess_engines_add_async (GSettings *settings,
                              const char *program,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean chess_engines_add_finish (GSettings *settings, GAsyncResult *result, GError **error);

void chess_engines_remove (GSettings *settings, const ChessSeat *seat);

G_END_DECLS
