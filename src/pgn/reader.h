/* Reads the games of a stream one after another, in the memory that one of them needs. */

#pragma once

#include <gio/gio.h>

#include "pgn/game.h"
#include "words/charset.h"

G_BEGIN_DECLS

typedef struct _ChessPgnSource ChessPgnReader;

ChessPgnReader *chess_pgn_reader_new (GInputStream *stream);
ChessPgnReader *
chess_pgn_reader_new_for_file (GFile *file, GCancellable *cancellable, GError **error);

/* Copies @text. A @length of -1 reads up to a NUL. */
ChessPgnReader *chess_pgn_reader_new_for_text (const char *text, gssize length);
void chess_pgn_reader_free (ChessPgnReader *self);

/* Before the first game: the encoding of whatever is not Unicode. NULL leaves it to be guessed. */
void chess_pgn_reader_set_charset (ChessPgnReader *self, const ChessCharset *charset);

/* The one in use, or NULL if all so far has been Unicode. */
const ChessCharset *chess_pgn_reader_get_charset (ChessPgnReader *self);

/* The next game, which may have a fault of its own: see chess_pgn_game_get_error(). NULL ends the
 * reading, with an @error if the stream failed or held no game at all. */
ChessPgnGame *
chess_pgn_reader_next (ChessPgnReader *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPgnReader, chess_pgn_reader_free)

G_END_DECLS
