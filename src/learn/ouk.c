#include "learn/ouk.h"

#include <glib/gi18n.h>

const char *
chess_ouk_describe_refusal (const ChessSetup *setup, const ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to;
  gboolean first_move;
  int forward, sideways;

  if ((refusal->reason != CHESS_REFUSAL_WRONG_PATTERN &&
       refusal->reason != CHESS_REFUSAL_BLOCKED) ||
      from == CHESS_NO_SQUARE || to == CHESS_NO_SQUARE ||
      setup->by_color[refusal->color] & chess_bit (to))
    return NULL;

  forward = chess_square_relative_rank (to, refusal->color) -
            chess_square_relative_rank (from, refusal->color);
  sideways = ABS (chess_square_file (to) - chess_square_file (from));

  /* Ouk's two leaps start from the middle of the first rank, and capture nothing. */
  first_move = chess_square_relative_rank (from, refusal->color) == 0 &&
               (chess_square_file (from) == 3 || chess_square_file (from) == 4) &&
               !(chess_setup_occupied (setup) & chess_bit (to));

  if (refusal->role == CHESS_BISHOP && forward == 1 && sideways == 0)
    return _ (
        "That is a move of Ouk Chaktrang. In international chess the bishop never steps straight forwards: it moves only diagonally.");
  if (refusal->role == CHESS_KING && first_move && forward == 1 && sideways == 2 &&
      !chess_setup_checkers (setup))
    return _ (
        "That is a move of Ouk Chaktrang. In international chess the king never leaps like a knight, but it can castle.");
  if (refusal->role == CHESS_QUEEN && first_move && forward == 2 && sideways == 0)
    return _ (
        "That is a move of Ouk Chaktrang. In international chess the queen has no special first move, and cannot jump.");
  return NULL;
}
