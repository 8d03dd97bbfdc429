/* Names and values of squares and roles. */

#include "core/types.h"

#include <stdlib.h>

#define RANK_NAMES(rank)                                                                           \
  "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

static const char square_names[CHESS_N_SQUARES + 1][3] = {
  RANK_NAMES ("1"), RANK_NAMES ("2"), RANK_NAMES ("3"),
  RANK_NAMES ("4"), RANK_NAMES ("5"), RANK_NAMES ("6"),
  RANK_NAMES ("7"), RANK_NAMES ("8"), "-",
};

int
chess_square_distance (ChessSquare a, ChessSquare b)
{
  int files = abs (chess_square_file (a) - chess_square_file (b));
  int ranks = abs (chess_square_rank (a) - chess_square_rank (b));

  return files > ranks ? files : ranks;
}

int
chess_square_manhattan_distance (ChessSquare a, ChessSquare b)
{
  return abs (chess_square_file (a) - chess_square_file (b)) +
         abs (chess_square_rank (a) - chess_square_rank (b));
}

const char *
chess_square_name (ChessSquare square)
{
  return square_names[square];
}

ChessSquare
chess_square_parse (const char *text)
{
  if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
    return CHESS_NO_SQUARE;
  return chess_square (text[0] - 'a', text[1] - '1');
}

char
chess_role_letter (ChessRole role)
{
  return "PNBRQK?"[role];
}

ChessRole
chess_role_from_letter (char letter)
{
  ChessRole role = CHESS_PAWN;

  while (role < CHESS_NO_ROLE && chess_role_letter (role) != (letter & ~('a' - 'A')))
    role++;
  return role;
}

int
chess_role_points (ChessRole role)
{
  static const int points[CHESS_N_ROLES + 1] = { 1, 3, 3, 5, 9, 0, 0 };

  return points[role];
}
