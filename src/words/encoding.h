/* Text as editors save it: UTF-8, Windows-1252, or UTF-16 with or without a byte order mark. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CHESS_ENCODING_BYTES, /* UTF-8 or Windows-1252, told apart for each piece that is decoded */
  CHESS_ENCODING_UTF16_LE,
  CHESS_ENCODING_UTF16_BE,
  CHESS_ENCODING_BINARY,
} ChessEncoding;

/* A whole file as valid UTF-8, without its byte order mark. NULL if it is not text. One in an
 * older encoding is read as words/charset.h guesses. */
char *chess_encoding_decode (const char *data, gsize length);

/* The rest serve those who read a file piece by piece. */

/* Judges by the start of a file. */
ChessEncoding chess_encoding_detect (const char *data, gsize length);

/* Appends UTF-16 @data as UTF-8, with U+FFFD for a lone surrogate. Returns how many bytes it used:
 * it leaves a character that is cut short. */
gsize
chess_encoding_append_utf16 (GString *out, const char *data, gsize length, ChessEncoding encoding);

/* How many bytes of UTF-16 gave this UTF-8 @text. */
gsize chess_encoding_measure_utf16 (const char *text, gsize length);

/* Steps over one character: UTF-8 if it is valid there, or else Windows-1252. */
gunichar chess_encoding_read_char (const char **cursor, const char *end);

/* Whether @text is UTF-8 with at most a few stray bytes. */
gboolean chess_encoding_is_mostly_utf8 (const char *text, const char *end);

/* Appends @text as UTF-8, whichever of the two it is in, with a space for any NUL. */
void chess_encoding_append_bytes (GString *out, const char *text, gsize length);

G_END_DECLS
