/* Which languages can be spoken, and text respelt so that their voices say it well. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether the language with this code has a usable voice. The server cannot be asked: it takes any
 * name, and then spells out what it cannot read. */
gboolean chess_has_voice (const char *language);

/* What to send for @text, which is shown in @language, and the name of the @voice to send it to.
 * NULL if there is nothing that a voice could say. */
char *chess_pronounce (const char *language, const char *text, const char **voice);

G_END_DECLS
