/* Judges a move as a teacher would: whose piece it is, how it moves, what is in its way, and only
 * then whether the king is safe. */

#include "core/refusal.h"

#include <stdlib.h>

#include "core/play.h"

static ChessSquare
square_or_none (ChessSquare square)
{
  return square >= 0 && square < CHESS_N_SQUARES ? square : CHESS_NO_SQUARE;
}

/* The first piece after @from on the way to @to, which counts too; as a set that may be empty. */
static ChessBitboard
first_in_the_way (const ChessSetup *setup, ChessSquare from, ChessSquare to)
{
  ChessBitboard occupied = chess_setup_occupied (setup);

  return (chess_between (from, to) | chess_bit (to)) & occupied &
         chess_attacks (CHESS_QUEEN, setup->turn, from, occupied);
}

/* The pieces that would attack the mover's king after @move. Notes where the king would be. */
static ChessBitboard
find_attackers_after (const ChessSetup *setup, ChessMove move, ChessRefusal *refusal)
{
  ChessSetup after = chess_setup_after (setup, move);

  chess_setup_pass (&after);
  refusal->squares = chess_setup_checkers (&after);
  if (refusal->squares)
    refusal->target = chess_setup_king (&after, setup->turn);
  else
    refusal->move = move;
  return refusal->squares;
}

static ChessRefusalReason
judge_safety (const ChessSetup *setup, ChessMove move, ChessRefusal *refusal)
{
  ChessBitboard attackers = find_attackers_after (setup, move, refusal);

  if (!attackers)
    return CHESS_REFUSAL_LEGAL;
  if (refusal->role == CHESS_KING)
    return attackers & setup->by_role[CHESS_KING] ? CHESS_REFUSAL_KINGS_ADJACENT
                                                  : CHESS_REFUSAL_KING_INTO_CHECK;

  /* A move that does answer the check, and fails by opening another line, is refused for that. */
  return attackers & chess_setup_checkers (setup) ? CHESS_REFUSAL_STILL_IN_CHECK
                                                  : CHESS_REFUSAL_PINNED;
}

/* What the board alone says about a lost right. */
static ChessRightLost
find_right_lost (const ChessSetup *setup, ChessSquare king, ChessCastleSide side)
{
  if (chess_square_relative_rank (king, setup->turn) != 0 ||
      (!setup->chess960 && chess_square_file (king) != CHESS_KING_FILE))
    return CHESS_RIGHT_LOST_KING_MOVED;
  if (!chess_castle_placed_rooks (setup, setup->turn, side))
    return CHESS_RIGHT_LOST_ROOK_GONE;
  return CHESS_RIGHT_LOST_UNKNOWN;
}

static ChessRefusalReason
judge_castling_path (const ChessSetup *setup, ChessMove move, ChessRefusal *refusal)
{
  ChessSquare king = chess_move_from (move), landing = chess_move_landing (move);
  ChessSquare square = king;

  do
    {
      refusal->squares = chess_setup_attackers (setup, square, chess_setup_occupied (setup)) &
                         setup->by_color[!setup->turn];
      if (refusal->squares)
        {
          refusal->target = square;
          return square == king ? CHESS_REFUSAL_CASTLE_IN_CHECK
                                : CHESS_REFUSAL_CASTLE_THROUGH_CHECK;
        }
      square += (landing > king) - (landing < king);
    }
  while (square != landing);

  return find_attackers_after (setup, move, refusal) ? CHESS_REFUSAL_CASTLE_INTO_CHECK
                                                     : CHESS_REFUSAL_LEGAL;
}

/* The refusal's side is set already. @rook may be CHESS_NO_SQUARE. */
static ChessRefusalReason
judge_castling (const ChessSetup *setup, ChessSquare rook, ChessRefusal *refusal)
{
  ChessSquare king = refusal->attempt.from;
  ChessMove move;

  if (rook == CHESS_NO_SQUARE || rook != chess_castle_rook (setup, setup->turn, refusal->castle))
    {
      refusal->right_lost = find_right_lost (setup, king, refusal->castle);
      return CHESS_REFUSAL_CASTLE_RIGHT_LOST;
    }

  move = chess_move_new (king, rook, CHESS_MOVE_CASTLE);
  refusal->squares = chess_castle_room (move) & chess_setup_occupied (setup);
  if (refusal->squares)
    return CHESS_REFUSAL_CASTLE_BLOCKED;
  return judge_castling_path (setup, move, refusal);
}

static ChessRefusalReason
judge_pawn_arrival (const ChessSetup *setup, ChessRefusal *refusal)
{
  ChessMoveAttempt attempt = refusal->attempt;
  ChessMove move = chess_move_new (attempt.from, attempt.to, CHESS_MOVE_NORMAL);
  bool chosen = attempt.promotion >= CHESS_KNIGHT && attempt.promotion <= CHESS_QUEEN;

  if (chess_square_relative_rank (attempt.to, setup->turn) == 7)
    move = chess_move_new_promotion (attempt.from, attempt.to,
                                     chosen ? attempt.promotion : CHESS_QUEEN);
  return judge_safety (setup, move, refusal);
}

static ChessRefusalReason
judge_pawn_capture (const ChessSetup *setup, ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to;
  ChessColor them = chess_color_other (setup->turn);

  if (setup->by_color[them] & chess_bit (to))
    return judge_pawn_arrival (setup, refusal);
  if (to == setup->skipped)
    return judge_safety (setup, chess_move_new (from, to, CHESS_MOVE_EN_PASSANT), refusal);
  if (chess_square_relative_rank (to, them) == 2 &&
      chess_setup_pieces (setup, them, CHESS_PAWN) & chess_advance (them, chess_bit (to)))
    return CHESS_REFUSAL_EN_PASSANT_EXPIRED;
  return CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE;
}

static ChessRefusalReason
judge_pawn (const ChessSetup *setup, ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to;
  int rank = chess_square_relative_rank (from, setup->turn);
  int ahead = chess_square_relative_rank (to, setup->turn) - rank;
  int aside = abs (chess_square_file (to) - chess_square_file (from));

  if (ahead < 0)
    return CHESS_REFUSAL_PAWN_BACKWARD;
  if (aside == 1 && ahead == 1)
    return setup->by_color[setup->turn] & chess_bit (to) ? CHESS_REFUSAL_OWN_PIECE
                                                         : judge_pawn_capture (setup, refusal);
  if (aside != 0 || ahead == 0 || ahead > 2)
    return CHESS_REFUSAL_WRONG_PATTERN;
  if (ahead == 2 && rank != 1)
    return CHESS_REFUSAL_PAWN_DOUBLE_STEP;

  refusal->squares = first_in_the_way (setup, from, to);
  return refusal->squares ? CHESS_REFUSAL_PAWN_BLOCKED : judge_pawn_arrival (setup, refusal);
}

/* Any move but castling, by a piece of the side to move. */
static ChessRefusalReason
judge_step (const ChessSetup *setup, ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to;

  if (refusal->role == CHESS_PAWN)
    return judge_pawn (setup, refusal);
  if (from != to && setup->by_color[setup->turn] & chess_bit (to))
    return CHESS_REFUSAL_OWN_PIECE;
  if (!(chess_attacks (refusal->role, setup->turn, from, 0) & chess_bit (to)))
    return CHESS_REFUSAL_WRONG_PATTERN;
  if (chess_between (from, to) & chess_setup_occupied (setup))
    {
      refusal->squares = first_in_the_way (setup, from, to);
      return CHESS_REFUSAL_BLOCKED;
    }
  return judge_safety (setup, chess_move_new (from, to, CHESS_MOVE_NORMAL), refusal);
}

static ChessRefusalReason
judge_attempt (const ChessSetup *setup, ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to, rook;

  if (refusal->role == CHESS_NO_ROLE)
    return CHESS_REFUSAL_NO_PIECE;
  if (chess_setup_color_at (setup, from) != setup->turn)
    return CHESS_REFUSAL_NOT_YOUR_PIECE;
  if (to == CHESS_NO_SQUARE)
    return CHESS_REFUSAL_WRONG_PATTERN;

  rook = chess_castle_meant_rook (setup, from, to);
  if (rook == CHESS_NO_SQUARE)
    return judge_step (setup, refusal);
  refusal->castle = chess_castle_side (from, rook);
  return judge_castling (setup, rook, refusal);
}

static ChessRefusal
begin (const ChessSetup *setup, ChessRole role, ChessMoveAttempt attempt)
{
  return (ChessRefusal){
    .attempt = attempt,
    .color = setup->turn,
    .role = role,
    .culprit = CHESS_NO_ROLE,
    .target = CHESS_NO_SQUARE,
    .double_check = chess_bitboard_count (chess_setup_checkers (setup)) > 1,
  };
}

static ChessRefusal
conclude (const ChessSetup *setup, ChessRefusal *refusal, ChessRefusalReason reason)
{
  refusal->reason = reason;
  if (refusal->squares)
    refusal->culprit = chess_setup_role_at (setup, chess_bitboard_first (refusal->squares));
  return *refusal;
}

ChessRefusal
chess_setup_judge (const ChessSetup *self, ChessMoveAttempt attempt)
{
  ChessSquare from = square_or_none (attempt.from), to = square_or_none (attempt.to);
  ChessRole role = from == CHESS_NO_SQUARE ? CHESS_NO_ROLE : chess_setup_role_at (self, from);
  ChessRefusal refusal = begin (self, role, (ChessMoveAttempt){ from, to, attempt.promotion });

  return conclude (self, &refusal, judge_attempt (self, &refusal));
}

static ChessRefusal
judge_typed_castling (const ChessSetup *setup, ChessCastleSide side)
{
  ChessSquare king = chess_setup_king (setup, setup->turn);
  ChessSquare landing =
      chess_square (side == CHESS_CASTLE_KINGSIDE ? 6 : 2, setup->turn == CHESS_WHITE ? 0 : 7);
  ChessRefusal refusal =
      begin (setup, CHESS_KING, (ChessMoveAttempt){ king, landing, CHESS_NO_ROLE });

  refusal.castle = side;
  if (king == CHESS_NO_SQUARE)
    return conclude (setup, &refusal, CHESS_REFUSAL_NO_PIECE);
  return conclude (setup, &refusal,
                   judge_castling (setup, chess_castle_rook (setup, setup->turn, side), &refusal));
}

/* Higher for a move that is nearer to legal, and then for a piece that is nearer to the square. */
static int
rate_nearness (const ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to;
  int stage;

  if (refusal->reason == CHESS_REFUSAL_LEGAL)
    stage = 4;
  else if (refusal->target != CHESS_NO_SQUARE)
    stage = 3;
  else if (refusal->reason == CHESS_REFUSAL_OWN_PIECE)
    stage = chess_attacks (refusal->role, refusal->color, from, 0) & chess_bit (to) ? 2 : 1;
  else if (refusal->reason == CHESS_REFUSAL_WRONG_PATTERN)
    stage = 1;
  else
    stage = refusal->reason == CHESS_REFUSAL_PAWN_BACKWARD ? 0 : 2;
  return from == to ? 0 : (stage + 1) * 8 - chess_square_distance (from, to);
}

static ChessRefusal
judge_typed_step (const ChessSetup *setup, const ChessMovePattern *pattern)
{
  ChessRefusal best = begin (
      setup, pattern->role, (ChessMoveAttempt){ CHESS_NO_SQUARE, pattern->to, pattern->promotion });
  bool onto_own = setup->by_color[setup->turn] & chess_bit (pattern->to);
  int best_rating = -1;

  if (pattern->role == CHESS_NO_ROLE)
    return chess_setup_judge (
        setup, (ChessMoveAttempt){ chess_square (pattern->from_file, pattern->from_rank),
                                   pattern->to, pattern->promotion });

  best.reason = CHESS_REFUSAL_NO_PIECE;
  for (ChessBitboard movers = chess_move_pattern_get_movers (pattern, setup); movers;)
    {
      ChessRefusal refusal = begin (
          setup, pattern->role,
          (ChessMoveAttempt){ chess_bitboard_pop (&movers), pattern->to, pattern->promotion });

      /* Only coordinates castle by naming the rook's square. */
      conclude (setup, &refusal,
                onto_own ? judge_step (setup, &refusal) : judge_attempt (setup, &refusal));
      if (rate_nearness (&refusal) > best_rating)
        {
          best = refusal;
          best_rating = rate_nearness (&refusal);
        }
    }
  return best;
}

ChessNotationStatus
chess_setup_judge_text (const ChessSetup *self, const char *text, ChessRefusal *refusal)
{
  ChessMovePattern pattern;
  ChessNotationStatus status;
  ChessMove move;

  if (!chess_move_pattern_parse_typed (&pattern, self, text))
    return CHESS_NOTATION_BAD_SYNTAX;

  status = chess_move_pattern_resolve (&pattern, self, &move);
  if (status == CHESS_NOTATION_OK || status == CHESS_NOTATION_ILLEGAL)
    *refusal = pattern.castle == CHESS_NO_CASTLE ? judge_typed_step (self, &pattern)
                                                 : judge_typed_castling (self, pattern.castle);
  return status;
}

const char *
chess_refusal_reason_to_string (ChessRefusalReason reason)
{
  static const char *const names[CHESS_N_REFUSALS] = {
    [CHESS_REFUSAL_LEGAL] = "legal",
    [CHESS_REFUSAL_GAME_OVER] = "game-over",
    [CHESS_REFUSAL_NO_PIECE] = "no-piece",
    [CHESS_REFUSAL_NOT_YOUR_PIECE] = "not-your-piece",
    [CHESS_REFUSAL_OWN_PIECE] = "own-piece",
    [CHESS_REFUSAL_WRONG_PATTERN] = "wrong-pattern",
    [CHESS_REFUSAL_BLOCKED] = "blocked",
    [CHESS_REFUSAL_PAWN_BLOCKED] = "pawn-blocked",
    [CHESS_REFUSAL_PAWN_BACKWARD] = "pawn-backward",
    [CHESS_REFUSAL_PAWN_DOUBLE_STEP] = "pawn-double-step",
    [CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE] = "pawn-nothing-to-capture",
    [CHESS_REFUSAL_EN_PASSANT_EXPIRED] = "en-passant-expired",
    [CHESS_REFUSAL_KING_INTO_CHECK] = "king-into-check",
    [CHESS_REFUSAL_KINGS_ADJACENT] = "kings-adjacent",
    [CHESS_REFUSAL_PINNED] = "pinned",
    [CHESS_REFUSAL_STILL_IN_CHECK] = "still-in-check",
    [CHESS_REFUSAL_CASTLE_RIGHT_LOST] = "castle-right-lost",
    [CHESS_REFUSAL_CASTLE_BLOCKED] = "castle-blocked",
    [CHESS_REFUSAL_CASTLE_IN_CHECK] = "castle-in-check",
    [CHESS_REFUSAL_CASTLE_THROUGH_CHECK] = "castle-through-check",
    [CHESS_REFUSAL_CASTLE_INTO_CHECK] = "castle-into-check",
  };

  return names[reason];
}
