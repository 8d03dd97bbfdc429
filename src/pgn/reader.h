/* Reads the games of a stream one after another, in the memory that one of them needs. */

#pragma once

#include <gio/gio.h>

#include "pgn/game.h"

G_BEGIN_DECLS

typedef struct _ChessPgnSource ChessPgnReader;

ChessPgnReader *chess_pgn_reader_new (GInputStream *stream);
ChessPgnReader *
chess_pgn_reader_new_for_file (GFile *file, GCancellable *cancellable, GError **error);

/* Copies @text. A @length of -1 reads up to a NUL. */
ChessPgnReader *chess_pgn_reader_new_for_text (const char *text, gssize length);
void chess_pgn_reader_free (ChessPgnReader *self);

/* The next game, which may have a fault of its own: see chess_pgn_game_get_error(). NULL ends the
 * reading, with an @error if the stream failed or held no game at all. */
ChessPgnGame *
chess_pgn_reader_next (ChessPgnReader *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPgnReader, chess_pgn_reader_free)

G_END_DECLS
