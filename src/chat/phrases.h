/* Quick phrases. They travel as ids, so each person reads them in their own language. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The ids in the order they are offered; NULL past the last. */
const char *chess_phrase_get_id (guint index);

/* Translated, or in English for a service that carries only text. NULL for an unknown id. */
const char *chess_phrase_get_text (const char *id);
const char *chess_phrase_get_english (const char *id);

/* The id of the phrase whose English is exactly @text, or NULL. */
const char *chess_phrase_find (const char *text);

G_END_DECLS
