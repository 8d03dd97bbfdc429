/* A short cut for the moves that most files are made of. */

#pragma once

#include "core/setup.h"

/* Reads English SAN such as e4, exd5, Nf3 or Rad1+ by looking back from the target square, with no
 * list of moves. Gives CHESS_NO_MOVE for all else: other spellings, castling, promotion, en
 * passant, or a move that is illegal or that two pieces could try. */
ChessMove chess_pgn_read_plain_move (const char *text, const char *end, const ChessSetup *setup);
