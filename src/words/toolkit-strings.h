/* GTK's and libadwaita's own labels, in languages that their catalogues do not cover. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call after the toolkit has started and whenever the language changes. A language for which we
 * ship no toolkit catalogue keeps the system's. */
void chess_toolkit_strings_use (const char *language_code);

G_END_DECLS
