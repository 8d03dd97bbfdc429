/* Translated names of pieces, squares and moves. Strings that are not const belong to the caller.
 * Names stand alone: never put one into a sentence, as Irish changes them to suit their place. */

#pragma once

#include <glib.h>

#include "core/setup.h"

G_BEGIN_DECLS

/* "White" and "white queen". */
const char *chess_name_color (ChessColor color);
const char *chess_name_piece (ChessColor color, ChessRole role);

/* "e2, white pawn" or "e4, empty". */
char *chess_name_square (const ChessSetup *setup, ChessSquare square);

/* A legal @move in whole sentences: "White's knight moves from g1 to f3. Check!" */
char *chess_describe_move (const ChessSetup *setup, ChessMove move);

/* What stands for a piece in a written move. A pawn has only a figurine. */
const char *chess_name_letter (ChessColor color, ChessRole role, gboolean figurines);

/* SAN for reading, with the language's piece letters or with figurines. */
char *chess_name_move (const ChessSetup *setup, ChessMove move, gboolean figurines);

G_END_DECLS
