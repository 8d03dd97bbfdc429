/* Finds out whether a screen reader is speaking for the user. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Blocks while it asks over D-Bus, and starts no service. */
gboolean chess_screen_reader_is_on (void);

G_END_DECLS
