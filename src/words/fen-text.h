/* Finds a position in what people paste. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The FEN in @text, for core/fen.h to read. It may be EPD or part of a web address, and have a
 * label, quotes, sentences around it, or a word processor's dashes and capitals. What is wrong with
 * the FEN itself stays wrong. */
char *chess_extract_fen (const char *text);

/* Whether @text seems meant to hold a FEN, even a faulty one. */
gboolean chess_text_has_fen (const char *text);

/* Whether @text says that its position is Chess960, as an address on Lichess does. */
gboolean chess_text_names_chess960 (const char *text);

G_END_DECLS
