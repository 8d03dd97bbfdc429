/* The encodings, characters and line ends that PGN files come in. */

#pragma once

#include <glib.h>

#define CHESS_PGN_WORD_SIZE 24

typedef enum
{
  CHESS_PGN_BYTES, /* UTF-8 or Windows-1252, told apart for each tag and comment */
  CHESS_PGN_UTF16_LE,
  CHESS_PGN_UTF16_BE,
  CHESS_PGN_BINARY,
} ChessPgnEncoding;

/* Judges by the start of a file. */
ChessPgnEncoding chess_pgn_detect_encoding (const char *data, gsize length);

/* Appends UTF-16 @data as UTF-8, with U+FFFD for a lone surrogate. Returns how many bytes it used:
 * it leaves a character that is cut short. */
gsize
chess_pgn_append_utf16 (GString *out, const char *data, gsize length, ChessPgnEncoding encoding);

/* How many bytes of UTF-16 gave this UTF-8 @text. */
gsize chess_pgn_measure_utf16 (const char *text, gsize length);

/* Steps over one character: UTF-8 if it is valid there, or else Windows-1252. */
gunichar chess_pgn_read_char (const char **cursor, const char *end);

/* Appends @text as UTF-8, whichever of the two it is in, with a space for any NUL. */
void chess_pgn_append_decoded (GString *out, const char *text, gsize length);

/* Steps over one white-space character, if there is one. Invisible marks count as white space. */
gboolean chess_pgn_skip_space (const char **cursor, const char *end);

/* ASCII for a dash, cross or dagger, and "1/2" for "½". NULL for a character that stays. */
const char *chess_pgn_fold_char (gunichar c);

/* Copies a word as UTF-8, folding each character. Gives the length, or 0 if it is too long to mean
 * anything. */
gsize chess_pgn_fold_word (const char *start, const char *end, char word[CHESS_PGN_WORD_SIZE]);

/* Counts LF, CRLF and CR. */
guint chess_pgn_count_lines (const char *start, const char *end);
