/* The spaces, signs and line ends that PGN files come with. */

#pragma once

#include "words/encoding.h"
#include "words/plain.h"

#define CHESS_PGN_WORD_SIZE 40

/* Steps over one white-space character, if there is one. Invisible marks count as white space. */
gboolean chess_pgn_skip_space (const char **cursor, const char *end);

/* Copies a word as UTF-8, with plain characters. Gives the length, or 0 if it is too long to mean
 * anything. */
gsize chess_pgn_fold_word (const char *start, const char *end, char word[CHESS_PGN_WORD_SIZE]);

/* Counts LF, CRLF and CR. */
guint chess_pgn_count_lines (const char *start, const char *end);
