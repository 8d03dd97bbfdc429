/* The application's preferences. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Lent, and lives as long as the process. */
GSettings *chess_settings_get (void);

/* Whether moves are written with pictures of the pieces: by choice, or else by language. */
gboolean chess_settings_use_figurines (void);

G_END_DECLS
