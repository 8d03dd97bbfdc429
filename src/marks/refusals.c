#include "marks/refusals.h"

#include "core/movegen.h"
#include "marks/endings.h"
#include "marks/targets.h"

static void
add_culprits (GArray *marks, ChessBitboard squares)
{
  chess_marks_add (marks, CHESS_MARK_RING, CHESS_MARK_RED, squares);
}

static void
add_attacks (GArray *marks, ChessBitboard attackers, ChessSquare target)
{
  add_culprits (marks, attackers);
  while (attackers)
    chess_marks_add_arrow (marks, CHESS_MARK_RED, chess_bitboard_pop (&attackers), target);
}

static void
add_ways_to_go (GArray *marks, const ChessSetup *setup, ChessSquare from)
{
  chess_marks_add (marks, CHESS_MARK_DOT, CHESS_MARK_GREEN, chess_targets_find (setup, from).all);
}

static void
add_movable_pieces (GArray *marks, const ChessSetup *setup)
{
  ChessBitboard movable = 0;
  ChessMoveList list;

  chess_setup_list_moves (setup, &list);
  for (int i = 0; i < list.count; i++)
    movable |= chess_bit (chess_move_from (list.moves[i]));
  chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_GREEN, movable);
}

/* The king or the rook, whichever is known to have spoiled castling; otherwise both. */
static ChessBitboard
find_spoilers (const ChessSetup *setup, const ChessRefusal *refusal)
{
  ChessMoveAttempt attempt = refusal->attempt;
  ChessBitboard king = chess_setup_pieces (setup, refusal->color, CHESS_KING);
  ChessBitboard rook =
      chess_setup_pieces (setup, refusal->color, CHESS_ROOK) & chess_square_set (attempt.to);

  if (!rook && !setup->chess960 && attempt.to != CHESS_NO_SQUARE)
    rook = chess_bit (
        chess_square (attempt.to > attempt.from ? 7 : 0, refusal->color == CHESS_WHITE ? 0 : 7));

  if (refusal->right_lost == CHESS_RIGHT_LOST_KING_MOVED || !rook)
    return king;
  return refusal->right_lost == CHESS_RIGHT_LOST_UNKNOWN ? king | rook : rook;
}

static ChessEnding
guess_ending (const ChessSetup *setup)
{
  if (chess_setup_count_moves (setup) > 0)
    return CHESS_ENDING_AGREEMENT;
  return chess_setup_checkers (setup) ? CHESS_ENDING_CHECKMATE : CHESS_ENDING_STALEMATE;
}

/* Adds all but the cross, and returns the squares that should have one. */
static ChessBitboard
add_cause (GArray *marks, const ChessSetup *setup, const ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to;
  ChessBitboard origin = chess_square_set (from), goal = chess_square_set (to);

  switch (refusal->reason)
    {
    case CHESS_REFUSAL_LEGAL:
    case CHESS_N_REFUSALS:
      return 0;
    case CHESS_REFUSAL_GAME_OVER:
      chess_marks_add_ending (marks, setup, guess_ending (setup));
      return 0;
    case CHESS_REFUSAL_NO_PIECE:
    case CHESS_REFUSAL_NOT_YOUR_PIECE:
      add_movable_pieces (marks, setup);
      return origin ? origin : goal;
    case CHESS_REFUSAL_OWN_PIECE:
    case CHESS_REFUSAL_WRONG_PATTERN:
    case CHESS_REFUSAL_PAWN_BACKWARD:
    case CHESS_REFUSAL_PAWN_DOUBLE_STEP:
    case CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE:
      chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_BLUE, origin);
      add_ways_to_go (marks, setup, from);
      return goal;
    case CHESS_REFUSAL_EN_PASSANT_EXPIRED:
      add_culprits (marks, refusal->color == CHESS_WHITE ? goal >> 8 : goal << 8);
      add_ways_to_go (marks, setup, from);
      return goal;
    case CHESS_REFUSAL_BLOCKED:
    case CHESS_REFUSAL_PAWN_BLOCKED:
      if (refusal->squares)
        chess_marks_add_arrow (marks, CHESS_MARK_BLUE, from,
                               chess_bitboard_first (refusal->squares));
      add_culprits (marks, refusal->squares);
      return goal;
    case CHESS_REFUSAL_CASTLE_BLOCKED:
      add_culprits (marks, refusal->squares);
      return goal;
    case CHESS_REFUSAL_CASTLE_RIGHT_LOST:
      add_culprits (marks, find_spoilers (setup, refusal));
      return goal;
    case CHESS_REFUSAL_PINNED:
      chess_marks_add (marks, CHESS_MARK_SQUARE, CHESS_MARK_BLUE, origin);
      G_GNUC_FALLTHROUGH;
    case CHESS_REFUSAL_STILL_IN_CHECK:
    case CHESS_REFUSAL_CASTLE_IN_CHECK:
      add_attacks (marks, refusal->squares, refusal->target);
      return goal;
    case CHESS_REFUSAL_KING_INTO_CHECK:
    case CHESS_REFUSAL_KINGS_ADJACENT:
    case CHESS_REFUSAL_CASTLE_THROUGH_CHECK:
    case CHESS_REFUSAL_CASTLE_INTO_CHECK:
      add_attacks (marks, refusal->squares, refusal->target);
      return chess_square_set (refusal->target);
    }
  return 0;
}

void
chess_marks_add_refusal (GArray *marks, const ChessSetup *setup, const ChessRefusal *refusal)
{
  chess_marks_add (marks, CHESS_MARK_CROSS, CHESS_MARK_RED, add_cause (marks, setup, refusal));
}
