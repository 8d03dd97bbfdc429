/* Larger text for the scripts that need it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Applies to every window. */
void chess_use_large_text (gboolean large);

G_END_DECLS
