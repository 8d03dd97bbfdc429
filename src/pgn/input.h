/* A file as the rest of the reader wants it: unpacked, and in UTF-8, Windows-1252 or UTF-16.
 *
 * The same bytes, encoding and language always give the same text, so an offset in it can be found
 * again.
 */

#pragma once

#include <gio/gio.h>

#include "words/charset.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PGN_INPUT (chess_pgn_input_get_type ())
G_DECLARE_FINAL_TYPE (ChessPgnInput, chess_pgn_input, CHESS, PGN_INPUT, GInputStream)

/* @language is a static code, and helps to guess the encoding. */
ChessPgnInput *chess_pgn_input_new (GInputStream *stream, const char *language);

/* Before any reading: takes the place of the guess, unless it is NULL. */
void chess_pgn_input_set_charset (ChessPgnInput *self, const ChessCharset *charset);

/* These two speak of what has been read so far. NULL if all of it was Unicode. */
const ChessCharset *chess_pgn_input_get_charset (ChessPgnInput *self);
gboolean chess_pgn_input_is_packed (ChessPgnInput *self);

/* How far into the file itself the reading has come, or 0 if that cannot be told. */
goffset chess_pgn_input_tell (ChessPgnInput *self);

G_END_DECLS
