/* The lasting features of a position that a teacher points to. Private to the coach. */

#pragma once

#include "core/setup.h"

/* The coach sees only boards that have both kings. */
static inline ChessSquare
chess_placement_king (const ChessSetup *setup, ChessColor color)
{
  return chess_bitboard_first (chess_setup_pieces (setup, color, CHESS_KING));
}

bool chess_placement_is_opening (const ChessSetup *setup);

/* Whether the other side has so little left that the king of @color may come out. */
bool chess_placement_is_ending (const ChessSetup *setup, ChessColor color);

/* The knights and bishops of @color on its first rank. */
ChessBitboard chess_placement_at_home (const ChessSetup *setup, ChessColor color);

/* The pawns of @color that no enemy pawn can stop, and those that share a file. */
ChessBitboard chess_placement_passed_pawns (const ChessSetup *setup, ChessColor color);
ChessBitboard chess_placement_doubled_pawns (const ChessSetup *setup, ChessColor color);

/* The squares ahead of a pawn of @color on @square. */
ChessBitboard chess_placement_path (ChessColor color, ChessSquare square);

/* Whether the enemy king is too far away to catch the pawn on @square. */
bool chess_placement_outruns_king (const ChessSetup *setup, ChessSquare square);

/* The squares that the piece on @square covers. */
ChessBitboard chess_placement_reach (const ChessSetup *setup, ChessSquare square);

/* How many of them are free of its friends. */
int chess_placement_count_mobility (const ChessSetup *setup, ChessSquare square);

/* The king of @color with the squares next to it. */
ChessBitboard chess_placement_king_zone (const ChessSetup *setup, ChessColor color);

/* How many squares that king could walk to if the other side stood still. */
int chess_placement_count_box (const ChessSetup *setup, ChessColor color);

/* Steps along ranks and files from @square to the nearest of the four in the centre. */
int chess_placement_from_centre (ChessSquare square);
