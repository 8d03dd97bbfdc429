/* The lasting features of a position that a teacher points to. */

#include "coach/placement.h"

#define LAST_OPENING_MOVE 15
#define FEWEST_OPENING_PIECES 24

/* Two rooks and a knight, but no queen, leave a king safe enough. */
#define MOST_ENDING_POINTS 13

bool
chess_placement_is_opening (const ChessSetup *setup)
{
  return setup->move_number <= LAST_OPENING_MOVE &&
         chess_bitboard_count (chess_setup_occupied (setup)) >= FEWEST_OPENING_PIECES;
}

bool
chess_placement_is_ending (const ChessSetup *setup, ChessColor color)
{
  ChessColor enemy = chess_color_other (color);
  int points = 0;

  for (ChessRole role = CHESS_KNIGHT; role < CHESS_QUEEN; role++)
    points +=
        chess_role_points (role) * chess_bitboard_count (chess_setup_pieces (setup, enemy, role));
  return points <= MOST_ENDING_POINTS && !chess_setup_pieces (setup, enemy, CHESS_QUEEN);
}

ChessBitboard
chess_placement_at_home (const ChessSetup *setup, ChessColor color)
{
  return (setup->by_role[CHESS_KNIGHT] | setup->by_role[CHESS_BISHOP]) & setup->by_color[color] &
         CHESS_RANK_SQUARES (color == CHESS_WHITE ? 0 : 7);
}

ChessBitboard
chess_placement_path (ChessColor color, ChessSquare square)
{
  ChessBitboard below = chess_bit (square) - 1;

  return CHESS_FILE_SQUARES (chess_square_file (square)) & ~chess_bit (square) &
         (color == CHESS_WHITE ? ~below : below);
}

ChessBitboard
chess_placement_passed_pawns (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard enemies = chess_setup_pieces (setup, chess_color_other (color), CHESS_PAWN);
  ChessBitboard passed = 0;

  if (setup->turn != color && setup->en_passant != CHESS_NO_SQUARE)
    enemies |= chess_pawn_attacks (
        color, chess_square (chess_square_file (setup->en_passant), color == CHESS_WHITE ? 3 : 4));
  for (ChessBitboard pawns = chess_setup_pieces (setup, color, CHESS_PAWN); pawns;)
    {
      ChessSquare pawn = chess_bitboard_pop (&pawns);
      ChessBitboard path = chess_placement_path (color, pawn);

      if (!(enemies & (path | chess_pawns_attacks (color, path | chess_bit (pawn)))))
        passed |= chess_bit (pawn);
    }
  return passed;
}

ChessBitboard
chess_placement_doubled_pawns (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard pawns = chess_setup_pieces (setup, color, CHESS_PAWN), doubled = 0;

  for (int file = 0; file < 8; file++)
    if (chess_bitboard_count (pawns & CHESS_FILE_SQUARES (file)) > 1)
      doubled |= pawns & CHESS_FILE_SQUARES (file);
  return doubled;
}

bool
chess_placement_outruns_king (const ChessSetup *setup, ChessSquare square)
{
  ChessColor color = chess_setup_color_at (setup, square);
  ChessSquare goal = chess_square (chess_square_file (square), color == CHESS_WHITE ? 7 : 0);
  int rank = chess_square_relative_rank (square, color);
  int steps = rank == 1 ? 5 : 7 - rank;

  return !(chess_placement_path (color, square) & chess_setup_occupied (setup)) &&
         chess_square_distance (chess_placement_king (setup, chess_color_other (color)), goal) >
             steps + (setup->turn != color);
}

ChessBitboard
chess_placement_reach (const ChessSetup *setup, ChessSquare square)
{
  return chess_attacks (chess_setup_role_at (setup, square), chess_setup_color_at (setup, square),
                        square, chess_setup_occupied (setup));
}

int
chess_placement_count_mobility (const ChessSetup *setup, ChessSquare square)
{
  return chess_bitboard_count (chess_placement_reach (setup, square) &
                               ~setup->by_color[chess_setup_color_at (setup, square)]);
}

ChessBitboard
chess_placement_king_zone (const ChessSetup *setup, ChessColor color)
{
  ChessSquare king = chess_placement_king (setup, color);

  return chess_king_attacks (king) | chess_bit (king);
}

int
chess_placement_count_box (const ChessSetup *setup, ChessColor color)
{
  ChessBitboard box = chess_setup_pieces (setup, color, CHESS_KING), edge = box;
  ChessBitboard others = chess_setup_occupied (setup) & ~box, walls = others;

  for (ChessBitboard enemies = setup->by_color[chess_color_other (color)]; enemies;)
    {
      ChessSquare enemy = chess_bitboard_pop (&enemies);

      walls |= chess_attacks (chess_setup_role_at (setup, enemy), chess_color_other (color), enemy,
                              others);
    }
  while (edge)
    {
      ChessBitboard found = chess_king_attacks (chess_bitboard_pop (&edge)) & ~walls & ~box;

      box |= found;
      edge |= found;
    }
  return chess_bitboard_count (box);
}

int
chess_placement_from_centre (ChessSquare square)
{
  int file = chess_square_file (square), rank = chess_square_rank (square);

  return (file < 4 ? 3 - file : file - 4) + (rank < 4 ? 3 - rank : rank - 4);
}
