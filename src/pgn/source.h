/* Takes the text of one game after another from a stream, holding only one at a time. */

#pragma once

#include <gio/gio.h>

#include "pgn/characters.h"
#include "pgn/input.h"

typedef struct _ChessPgnSource ChessPgnSource;

/* The text of a game, in UTF-8 or Windows-1252, and its place in the stream. */
typedef struct
{
  const char *start, *end;
  goffset offset;
  gsize size;         /* in the stream's own encoding */
  guint number, line; /* both count from 1 */
  gboolean too_big;   /* the text is only the game's beginning */
} ChessPgnText;

ChessPgnSource *chess_pgn_source_new (ChessPgnInput *input);
void chess_pgn_source_free (ChessPgnSource *self);

/* Lends @text until the next call. At the end it returns FALSE, with no error unless the stream
 * held no game. Call it no more after that, or after an error. */
gboolean chess_pgn_source_next (ChessPgnSource *self,
                                ChessPgnText *text,
                                GCancellable *cancellable,
                                GError **error);

ChessPgnInput *chess_pgn_source_get_input (const ChessPgnSource *self);

/* Known once a game has been read. */
ChessEncoding chess_pgn_source_get_encoding (const ChessPgnSource *self);
