/* Finds the rook that belongs to a castling right or to a player's gesture. */

#include "core/castling.h"

ChessBitboard
chess_castle_placed_rooks (const ChessSetup *setup, ChessColor color, ChessCastleSide side)
{
  ChessSquare king = chess_setup_king (setup, color);
  ChessBitboard rooks = chess_setup_pieces (setup, color, CHESS_ROOK) & chess_home_rank (color);

  if (king == CHESS_NO_SQUARE || chess_square_relative_rank (king, color) != 0)
    return 0;
  if (!setup->chess960)
    {
      if (chess_square_file (king) != CHESS_KING_FILE)
        return 0;
      rooks &= CHESS_FILE_SQUARES (0) | CHESS_FILE_SQUARES (7);
    }
  return rooks & (side == CHESS_CASTLE_QUEENSIDE ? chess_bit (king) - 1 : -chess_bit (king));
}

ChessBitboard
chess_castle_outer_rook (const ChessSetup *setup, ChessColor color, ChessCastleSide side)
{
  ChessBitboard rooks = chess_castle_placed_rooks (setup, color, side);

  if (rooks && side == CHESS_CASTLE_KINGSIDE)
    return chess_bit (63 - __builtin_clzll (rooks));
  return rooks & -rooks;
}

ChessSquare
chess_castle_rook (const ChessSetup *setup, ChessColor color, ChessCastleSide side)
{
  ChessBitboard rook = chess_castle_placed_rooks (setup, color, side) & setup->castling;

  return rook ? chess_bitboard_first (rook) : CHESS_NO_SQUARE;
}

ChessSquare
chess_castle_meant_rook (const ChessSetup *setup, ChessSquare from, ChessSquare to)
{
  ChessCastleSide side = chess_castle_side (from, to);
  ChessSquare rook = chess_castle_rook (setup, setup->turn, side);
  int distance = chess_square_distance (from, to);
  bool to_landing = to == chess_move_landing (chess_move_new (from, to, CHESS_MOVE_CASTLE));

  if (from != chess_setup_king (setup, setup->turn) ||
      chess_square_relative_rank (from, setup->turn) != 0)
    return CHESS_NO_SQUARE;
  if (to_landing && distance >= 2 && rook != CHESS_NO_SQUARE)
    return rook;
  if (chess_castle_placed_rooks (setup, setup->turn, side) & chess_bit (to))
    return to;
  if (to_landing && distance == 2)
    return chess_square (side == CHESS_CASTLE_KINGSIDE ? 7 : 0, chess_square_rank (from));
  return CHESS_NO_SQUARE;
}
