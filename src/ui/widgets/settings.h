/* The application's preferences. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lent, and lives as long as the process. */
GSettings *chess_settings_get (void);

/* Whether moves are written with pictures of the pieces: by choice, or else by language. */
gboolean chess_settings_use_figurines (void);

/* Binds a combo row whose items follow the order of @key's choices in the schema. */
void chess_settings_bind_choice (const char *key, gpointer row);

G_END_DECLS
