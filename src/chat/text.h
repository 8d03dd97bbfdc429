/* Text that other people wrote. */

#pragma once

#include <glib.h>

#include "core/types.h"

G_BEGIN_DECLS

/* Makes any bytes one line of valid text, of at most @max_length characters. Control characters and
 * direction overrides go, spaces are folded, and text with nothing to see becomes "". */
char *chess_text_dup_clean (const char *text, glong max_length);

/* Finds the first square named at or after @from, which points into @text: "e4", "E4", or the end
 * of a move such as "Nxe4". Returns where its two characters start, or NULL. */
const char *chess_text_find_square (const char *text, const char *from, ChessSquare *square);

/* @text as markup, in which each of those squares is a link to its own name. */
char *chess_text_dup_markup (const char *text);

G_END_DECLS
