/* Questions about a board, answered the slow and plain way on the rules core. */

#pragma once

#include "core/movegen.h"

/* The board with @color to move, whether or not the other side is in check. */
ChessSetup with_turn (const ChessSetup *setup, ChessColor color);

bool has_piece (const ChessSetup *setup, ChessColor color, ChessRole role, ChessSquare square);

/* The points of the piece on @square, with the king above all others. */
int worth (const ChessSetup *setup, ChessSquare square);

/* The pieces of @color that cover @square once @removed are off the board. */
ChessBitboard
coverers (const ChessSetup *setup, ChessColor color, ChessSquare square, ChessBitboard removed);

/* Whether the piece on @from covers @to. */
bool covers (const ChessSetup *setup, ChessSquare from, ChessSquare to);

/* How many squares among @squares it covers, other than those of its friends. */
int count_covered (const ChessSetup *setup, ChessSquare from, ChessBitboard squares);

/* A legal move that lands on or takes @to, from @from unless that is CHESS_NO_SQUARE. */
ChessMove find_move (const ChessSetup *setup, ChessSquare from, ChessSquare to);

/* The most that the side to move gains by captures on @square, in any order. */
int count_profit (const ChessSetup *setup, ChessSquare square);

/* Whether the side to move can force mate within @moves, starting on @square unless that is
 * CHESS_NO_SQUARE; and whether it is mated within that many of the other side's. Mates too long to
 * prove by trying everything pass. */
bool can_mate (const ChessSetup *setup, int moves, ChessSquare square);
bool is_mated (const ChessSetup *setup, int moves);

/* Whether a pawn stands on @square with no enemy pawn ahead on its file or beside it. */
bool is_passed (const ChessSetup *setup, ChessSquare square);

/* How many squares the king of the side to move could reach with legal moves in a row. */
int count_room (const ChessSetup *setup);

/* A measure that grows from the centre outwards. */
int off_centre (ChessSquare square);
