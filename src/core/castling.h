/* The geometry of castling, the same for standard chess and Chess960. */

#pragma once

#include "core/notation.h"

/* Where the kings start in standard chess. */
#define CHESS_KING_FILE 4

static inline ChessBitboard
chess_home_rank (ChessColor color)
{
  return CHESS_RANK_SQUARES (color == CHESS_WHITE ? 0 : 7);
}

static inline ChessCastleSide
chess_castle_side (ChessSquare king, ChessSquare rook)
{
  return rook > king ? CHESS_CASTLE_KINGSIDE : CHESS_CASTLE_QUEENSIDE;
}

static inline ChessSquare
chess_castle_rook_landing (ChessMove move)
{
  return chess_move_landing (move) + (chess_move_to (move) > chess_move_from (move) ? -1 : 1);
}

/* The squares that the king crosses or lands on. */
static inline ChessBitboard
chess_castle_king_path (ChessMove move)
{
  ChessSquare landing = chess_move_landing (move);

  return chess_between (chess_move_from (move), landing) | chess_bit (landing);
}

/* The squares that must be empty. */
static inline ChessBitboard
chess_castle_room (ChessMove move)
{
  ChessSquare rook = chess_move_to (move), landing = chess_castle_rook_landing (move);

  return (chess_castle_king_path (move) | chess_between (rook, landing) | chess_bit (landing)) &
         ~(chess_bit (chess_move_from (move)) | chess_bit (rook));
}

/* The rooks of @color on @side of its king that stand where they could castle, rights aside. */
ChessBitboard
chess_castle_placed_rooks (const ChessSetup *setup, ChessColor color, ChessCastleSide side);

/* The outermost of those, which K or Q stands for in a FEN, as a set that may be empty. */
ChessBitboard
chess_castle_outer_rook (const ChessSetup *setup, ChessColor color, ChessCastleSide side);

/* The rook that still has the right to castle on @side, or CHESS_NO_SQUARE. */
ChessSquare chess_castle_rook (const ChessSetup *setup, ChessColor color, ChessCastleSide side);

/* The square of the rook that the side to move means to castle with, rightly or not, by moving
 * from @from to @to. CHESS_NO_SQUARE if that is no try at castling. */
ChessSquare chess_castle_meant_rook (const ChessSetup *setup, ChessSquare from, ChessSquare to);
