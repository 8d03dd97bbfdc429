/* The spaces, signs and line ends that PGN files come with. */

#pragma once

#include "words/encoding.h"

#define CHESS_PGN_WORD_SIZE 24

/* Steps over one white-space character, if there is one. Invisible marks count as white space. */
gboolean chess_pgn_skip_space (const char **cursor, const char *end);

/* ASCII for a dash, cross or dagger, and "1/2" for "½". NULL for a character that stays. */
const char *chess_pgn_fold_char (gunichar c);

/* Copies a word as UTF-8, folding each character. Gives the length, or 0 if it is too long to mean
 * anything. */
gsize chess_pgn_fold_word (const char *start, const char *end, char word[CHESS_PGN_WORD_SIZE]);

/* Counts LF, CRLF and CR. */
guint chess_pgn_count_lines (const char *start, const char *end);
