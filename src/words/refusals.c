/* Says why a move was refused. "You" is always the player who tried it. */

#include "words/rules.h"

#include <glib/gi18n.h>

static const char *const patterns[] = {
  [CHESS_PAWN] = N_ (
      "A pawn moves one square straight ahead, or two on its first move, and captures one square diagonally ahead."),
  [CHESS_KNIGHT] = N_ ("A knight moves in an L shape: two squares one way, then one to the side."),
  [CHESS_BISHOP] = N_ ("A bishop moves only along diagonals."),
  [CHESS_ROOK] = N_ ("A rook moves only in straight lines: up, down or sideways."),
  [CHESS_QUEEN] = N_ ("A queen moves only in straight lines or along diagonals."),
  [CHESS_KING] = N_ ("A king moves only one square at a time, in any direction."),
};

static const char *const blocked[] = {
  /* Translators: %s is a square, such as e4 */
  [CHESS_BISHOP] = N_ ("A bishop cannot jump, and the piece on %s is in its way."),
  /* Translators: %s is a square, such as e4 */
  [CHESS_ROOK] = N_ ("A rook cannot jump, and the piece on %s is in its way."),
  /* Translators: %s is a square, such as e4 */
  [CHESS_QUEEN] = N_ ("A queen cannot jump, and the piece on %s is in its way."),
};

/* These three are chosen by the piece that would attack the king. */
static const char *const into_check[] = {
  /* Translators: both are squares */
  [CHESS_PAWN] = N_ ("Your king cannot go to %s, because the pawn on %s would attack it there."),
  /* Translators: both are squares */
  [CHESS_KNIGHT] =
      N_ ("Your king cannot go to %s, because the knight on %s would attack it there."),
  /* Translators: both are squares */
  [CHESS_BISHOP] =
      N_ ("Your king cannot go to %s, because the bishop on %s would attack it there."),
  /* Translators: both are squares */
  [CHESS_ROOK] = N_ ("Your king cannot go to %s, because the rook on %s would attack it there."),
  /* Translators: both are squares */
  [CHESS_QUEEN] = N_ ("Your king cannot go to %s, because the queen on %s would attack it there."),
};

static const char *const pinned[] = {
  /* Translators: %s is a square */
  [CHESS_BISHOP] = N_ ("That move would leave your king open to attack from the bishop on %s."),
  /* Translators: %s is a square */
  [CHESS_ROOK] = N_ ("That move would leave your king open to attack from the rook on %s."),
  /* Translators: %s is a square */
  [CHESS_QUEEN] = N_ ("That move would leave your king open to attack from the queen on %s."),
};

static const char *const still_in_check[] = {
  /* Translators: %s is a square */
  [CHESS_PAWN] = N_ ("Your king is in check from the pawn on %s, and that move does not save it."),
  /* Translators: %s is a square */
  [CHESS_KNIGHT] =
      N_ ("Your king is in check from the knight on %s, and that move does not save it."),
  /* Translators: %s is a square */
  [CHESS_BISHOP] =
      N_ ("Your king is in check from the bishop on %s, and that move does not save it."),
  /* Translators: %s is a square */
  [CHESS_ROOK] = N_ ("Your king is in check from the rook on %s, and that move does not save it."),
  /* Translators: %s is a square */
  [CHESS_QUEEN] =
      N_ ("Your king is in check from the queen on %s, and that move does not save it."),
};

static const char *const rights_lost[] = {
  [CHESS_RIGHT_LOST_UNKNOWN] =
      N_ ("You can castle only with a king and a rook that have never moved."),
  [CHESS_RIGHT_LOST_KING_MOVED] = N_ ("You cannot castle, because your king has already moved."),
  [CHESS_RIGHT_LOST_ROOK_MOVED] =
      N_ ("You cannot castle on that side, because the rook has already moved."),
  [CHESS_RIGHT_LOST_ROOK_GONE] =
      N_ ("You cannot castle on that side, because the rook that started there is gone."),
};

/* The first of the squares that show the cause. */
static const char *
name_cause (const ChessRefusal *refusal)
{
  return chess_square_name (chess_bitboard_first (refusal->squares));
}

static char *
describe_no_piece (const ChessRefusal *refusal)
{
  if (refusal->attempt.from == CHESS_NO_SQUARE)
    return g_strdup (_ ("You have no piece that can make that move."));
  /* Translators: %s is a square */
  return g_strdup_printf (_ ("There is no piece on %s to move."),
                          chess_square_name (refusal->attempt.from));
}

static char *
describe_still_in_check (const ChessRefusal *refusal)
{
  ChessBitboard others = refusal->squares & (refusal->squares - 1);

  if (refusal->double_check)
    return g_strdup (
        _ ("Two pieces are checking your king at once, so the king itself must move."));
  if (others)
    /* Translators: both are squares */
    return g_strdup_printf (
        _ ("After that move, the pieces on %s and %s would both attack your king."),
        name_cause (refusal), chess_square_name (chess_bitboard_first (others)));
  if (refusal->culprit == CHESS_KING)
    return g_strdup (_ ("The two kings can never stand next to each other."));
  return g_strdup_printf (_ (still_in_check[refusal->culprit]), name_cause (refusal));
}

static char *
describe_castling (const ChessRefusal *refusal)
{
  const char *target = chess_square_name (refusal->target);

  switch (refusal->reason)
    {
    case CHESS_REFUSAL_CASTLE_BLOCKED:
      /* Translators: %s is a square */
      return g_strdup_printf (_ ("You cannot castle while the piece on %s is in the way."),
                              name_cause (refusal));
    case CHESS_REFUSAL_CASTLE_IN_CHECK:
      /* Translators: %s is a square */
      return g_strdup_printf (
          _ ("You cannot castle while your king is in check from the piece on %s."),
          name_cause (refusal));
    case CHESS_REFUSAL_CASTLE_THROUGH_CHECK:
      /* Translators: both are squares */
      return g_strdup_printf (
          _ ("You cannot castle, because your king would cross %s, which the piece on %s attacks."),
          target, name_cause (refusal));
    case CHESS_REFUSAL_CASTLE_INTO_CHECK:
      /* Translators: both are squares */
      return g_strdup_printf (
          _ ("You cannot castle, because your king would land on %s, in check from the piece on %s."),
          target, name_cause (refusal));
    default:
      return g_strdup (_ (rights_lost[refusal->right_lost]));
    }
}

static char *
describe_pawn_move (const ChessRefusal *refusal)
{
  switch (refusal->reason)
    {
    case CHESS_REFUSAL_PAWN_BLOCKED:
      /* Translators: %s is a square */
      return g_strdup_printf (
          _ ("The piece on %s blocks your pawn, which cannot jump or capture straight ahead."),
          name_cause (refusal));
    case CHESS_REFUSAL_PAWN_BACKWARD:
      return g_strdup (_ ("A pawn never moves backwards."));
    case CHESS_REFUSAL_PAWN_DOUBLE_STEP:
      return g_strdup (_ ("A pawn can move two squares only on its first move."));
    case CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE:
      /* Translators: %s is a square */
      return g_strdup_printf (
          _ ("A pawn moves diagonally only to capture, and there is nothing to capture on %s."),
          chess_square_name (refusal->attempt.to));
    default:
      return g_strdup (
          _ ("You can capture en passant only straight after the other pawn moves two squares."));
    }
}

char *
chess_describe_refusal (const ChessRefusal *refusal)
{
  const char *to = chess_square_name (refusal->attempt.to);

  switch (refusal->reason)
    {
    case CHESS_REFUSAL_LEGAL:
      return g_strdup (_ ("That move is allowed."));
    case CHESS_REFUSAL_GAME_OVER:
      return g_strdup (_ ("The game is over, so no more moves can be played."));
    case CHESS_REFUSAL_NO_PIECE:
      return describe_no_piece (refusal);
    case CHESS_REFUSAL_NOT_YOUR_PIECE:
      return g_strdup (refusal->color == CHESS_WHITE
                           ? _ ("It is White’s turn, so a white piece must move.")
                           : _ ("It is Black’s turn, so a black piece must move."));
    case CHESS_REFUSAL_OWN_PIECE:
      /* Translators: %s is a square */
      return g_strdup_printf (_ ("Your own piece is on %s, and you cannot capture it."), to);
    case CHESS_REFUSAL_WRONG_PATTERN:
      if (refusal->attempt.from == refusal->attempt.to)
        /* Translators: %s is a square */
        return g_strdup_printf (_ ("That piece is already on %s."), to);
      return g_strdup (_ (patterns[refusal->role]));
    case CHESS_REFUSAL_BLOCKED:
      return g_strdup_printf (_ (blocked[refusal->role]), name_cause (refusal));
    case CHESS_REFUSAL_PAWN_BLOCKED:
    case CHESS_REFUSAL_PAWN_BACKWARD:
    case CHESS_REFUSAL_PAWN_DOUBLE_STEP:
    case CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE:
    case CHESS_REFUSAL_EN_PASSANT_EXPIRED:
      return describe_pawn_move (refusal);
    case CHESS_REFUSAL_KING_INTO_CHECK:
      return g_strdup_printf (_ (into_check[refusal->culprit]), to, name_cause (refusal));
    case CHESS_REFUSAL_KINGS_ADJACENT:
      return g_strdup (_ ("The two kings can never stand next to each other."));
    case CHESS_REFUSAL_PINNED:
      return g_strdup_printf (_ (pinned[refusal->culprit]), name_cause (refusal));
    case CHESS_REFUSAL_STILL_IN_CHECK:
      return describe_still_in_check (refusal);
    default:
      return describe_castling (refusal);
    }
}

const char *
chess_refusal_get_topic (const ChessRefusal *refusal)
{
  static const char *const by_role[CHESS_N_ROLES] = { "pawn", "knight", "bishop",
                                                      "rook", "queen",  "king" };

  if (refusal->castle != CHESS_NO_CASTLE)
    return "castling";

  switch (refusal->reason)
    {
    case CHESS_REFUSAL_GAME_OVER:
      return "aim";
    case CHESS_REFUSAL_NO_PIECE:
    case CHESS_REFUSAL_NOT_YOUR_PIECE:
    case CHESS_REFUSAL_OWN_PIECE:
      return "turns";
    case CHESS_REFUSAL_EN_PASSANT_EXPIRED:
      return "en-passant";
    case CHESS_REFUSAL_KING_INTO_CHECK:
    case CHESS_REFUSAL_PINNED:
    case CHESS_REFUSAL_STILL_IN_CHECK:
      return "check";
    default:
      return by_role[refusal->role];
    }
}
