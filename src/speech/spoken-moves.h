/* No voice reads notation: it drops a figurine, and so makes a knight's move a pawn's. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @text with each written move in the words of the language in use: "knight to f3, with check". */
char *chess_put_moves_in_words (const char *text);

/* For text that is about notation itself: each move is spelt, as "B x e5". */
char *chess_spell_moves (const char *text);

G_END_DECLS
