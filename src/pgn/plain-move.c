/* A short cut for the moves that most files are made of. */

#include "pgn/plain-move.h"

static bool
is_file (char c)
{
  return c >= 'a' && c <= 'h';
}

static ChessBitboard
find_pawns (const ChessSetup *setup, ChessSquare to, bool capture)
{
  ChessBitboard occupied = chess_setup_occupied (setup);
  int rank = chess_square_relative_rank (to, setup->turn);
  int back = setup->turn == CHESS_WHITE ? -8 : 8;

  if (rank < 2 || rank == 7 || capture != !!(occupied & chess_bit (to)))
    return 0;
  if (capture)
    return chess_pawn_attacks (chess_color_other (setup->turn), to);
  return chess_bit (rank == 3 && !(occupied & chess_bit (to + back)) ? to + 2 * back : to + back);
}

static bool
leaves_king_safe (const ChessSetup *setup, ChessSquare from, ChessSquare to)
{
  ChessSquare king = chess_setup_king (setup, setup->turn);
  ChessBitboard occupied = (chess_setup_occupied (setup) ^ chess_bit (from)) | chess_bit (to);
  ChessBitboard enemies = setup->by_color[chess_color_other (setup->turn)] & ~chess_bit (to);

  return king == CHESS_NO_SQUARE ||
         !(chess_setup_attackers (setup, king == from ? to : king, occupied) & enemies);
}

ChessMove
chess_pgn_read_plain_move (const char *text, const char *end, const ChessSetup *setup)
{
  static const uint8_t roles[256] = {
    ['N'] = CHESS_KNIGHT, ['B'] = CHESS_BISHOP, ['R'] = CHESS_ROOK,
    ['Q'] = CHESS_QUEEN,  ['K'] = CHESS_KING,
  };
  ChessRole role = roles[(uint8_t) *text];
  ChessBitboard movers = chess_setup_pieces (setup, setup->turn, role);
  ChessSquare to;
  bool capture;

  text += role != CHESS_PAWN;
  end -= end[-1] == '+' || end[-1] == '#';
  if (end - text < 2 || !is_file (end[-2]) || end[-1] < '1' || end[-1] > '8')
    return CHESS_NO_MOVE;
  end -= 2;
  to = chess_square (end[0] - 'a', end[1] - '1');
  capture = end > text && end[-1] == 'x';
  end -= capture;

  if (end - text == 1 && is_file (*text))
    movers &= CHESS_FILE_SQUARES (*text - 'a');
  else if (end > text || (role == CHESS_PAWN && capture))
    return CHESS_NO_MOVE;
  movers &= role == CHESS_PAWN
                ? find_pawns (setup, to, capture)
                : chess_attacks (role, setup->turn, to, chess_setup_occupied (setup));

  if (movers == 0 || (movers & (movers - 1)) || setup->by_color[setup->turn] & chess_bit (to) ||
      !leaves_king_safe (setup, chess_bitboard_first (movers), to))
    return CHESS_NO_MOVE;
  return chess_move_new (chess_bitboard_first (movers), to, CHESS_MOVE_NORMAL);
}
