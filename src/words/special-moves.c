#include "words/special-moves.h"

#include <glib/gi18n.h>

static const struct
{
  const char *topic, *rule;
} kinds[] = {
  [CHESS_MOVE_EN_PASSANT] = {
    "en-passant",
    N_ ("A pawn that has just moved two squares can be captured as if it had moved only one."),
  },
  [CHESS_MOVE_CASTLE] = {
    "castling",
    N_ ("Castling moves the king and a rook together, in one turn."),
  },
  [CHESS_MOVE_PROMOTION] = {
    "promotion",
    N_ ("A pawn that reaches the far side becomes a queen, rook, bishop or knight."),
  },
};

const char *
chess_explain_special_move (ChessMove move)
{
  return _ (kinds[chess_move_kind (move)].rule);
}

const char *
chess_special_move_get_topic (ChessMove move)
{
  return kinds[chess_move_kind (move)].topic;
}
