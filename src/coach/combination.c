/* How a line wins material, mates or promotes, for either side. */

#include "coach/combination.h"

#include "coach/compose.h"
#include "coach/patterns.h"
#include "coach/placement.h"
#include "coach/tactics.h"
#include "engine/exchange.h"

static bool
found (ChessFact *fact, ChessFactKind kind, ChessRole role, ChessSquare square, ChessSquare second)
{
  *fact = (ChessFact){ kind, role, { square, second } };
  return true;
}

/* The tactics that are there to be seen once @step is played, and are aimed at @victim. */
static bool
find_pattern (const ChessLineStep *step, ChessSquare victim, ChessFact *fact)
{
  const ChessSetup *after = step->after;
  ChessBitboard wanted = chess_bit (victim), king = after->by_role[CHESS_KING];
  ChessFactKind kind;
  ChessPattern pattern;

  if (chess_bitboard_count (chess_setup_checkers (after)) > 1)
    return found (fact, CHESS_FACT_DOUBLE_CHECK, CHESS_KING, chess_tactics_king (after), 0);
  if (chess_pattern_find_fork (step->before, step->move, wanted, &pattern))
    kind = CHESS_FACT_FORKS;
  else if (chess_pattern_find_discovery (step->before, step->move,
                                         (wanted & ~after->by_role[CHESS_PAWN]) | king, &pattern))
    {
      kind = CHESS_FACT_DISCOVERS;
      pattern = (ChessPattern){ pattern.second, pattern.attacker, pattern.first };
    }
  else if (chess_pattern_find_skewer (step->before, step->move, wanted, &pattern))
    kind = CHESS_FACT_SKEWERS;
  else if (chess_pattern_find_pin (step->before, step->move, wanted, &pattern) &&
           chess_tactics_exchange (after, step->to) == 0)
    kind = CHESS_FACT_PINS;
  else
    return false;

  *fact = (ChessFact){
    kind,
    chess_setup_role_at (after, kind == CHESS_FACT_DISCOVERS ? pattern.first : pattern.attacker),
    { pattern.attacker, pattern.first, pattern.second },
  };
  return true;
}

/* Whether the piece on @square shields its king or queen from a lesser piece, or from any for the
 * king. */
static bool
is_pinned (const ChessSetup *setup, ChessSquare square)
{
  for (ChessBitboard attackers = chess_tactics_attackers (setup, square); attackers;)
    {
      ChessSquare attacker = chess_bitboard_pop (&attackers);
      ChessSquare back = chess_tactics_behind (setup, attacker, square);

      if (back != CHESS_NO_SQUARE && chess_setup_role_at (setup, back) >= CHESS_QUEEN &&
          chess_tactics_worth_at (setup, back) > chess_tactics_worth_at (setup, attacker))
        return true;
    }
  return false;
}

/* Why @victim cannot simply step out of the attack that @step makes. */
static bool
find_snare (const ChessLineStep *step, ChessSquare victim, ChessFact *fact)
{
  const ChessSetup *after = step->after;
  ChessRole role = chess_setup_role_at (after, victim);
  bool attacks = chess_tactics_targets (after, step->to) & chess_bit (victim);
  ChessSetup passed;
  ChessMove mate;

  if (chess_setup_checkers (after) || chess_exchange_square (after, victim) <= 0)
    return false;
  if (attacks && role != CHESS_PAWN && is_pinned (after, victim))
    return found (fact, CHESS_FACT_PINNED, role, victim, 0);
  if (role != CHESS_PAWN && chess_tactics_is_trapped (after, victim))
    return found (fact, CHESS_FACT_TRAPS, role, victim, 0);

  passed = chess_tactics_passed (after);
  mate = chess_tactics_find_mate (&passed);
  return mate != CHESS_NO_MOVE && chess_move_landing (mate) != victim &&
         found (fact, CHESS_FACT_ALSO_MATE, CHESS_NO_ROLE, chess_move_landing (mate), 0);
}

/* How @step and its answer leave @victim without a guard, when it is taken next. */
static bool
find_lost_guard (const ChessLine *line,
                 const ChessLineStep *step,
                 ChessSquare victim,
                 ChessFact *fact)
{
  ChessLineStep answer = chess_line_get_step (line, step->ply + 1);
  ChessBitboard guards = chess_tactics_guards (step->before, victim);

  if (answer.from == victim || chess_exchange_square (step->before, victim) > 0)
    return false;
  if (step->taken != CHESS_NO_ROLE && guards & chess_bit (step->to))
    return found (fact, CHESS_FACT_REMOVES_GUARD, CHESS_NO_ROLE, step->to, victim);
  if (!(guards & chess_bit (answer.from)) ||
      chess_tactics_guards (answer.after, victim) & chess_bit (answer.to))
    return false;
  return found (fact,
                step->taken != CHESS_NO_ROLE && answer.to == step->to ? CHESS_FACT_OVERLOADS
                                                                      : CHESS_FACT_DEFLECTS,
                CHESS_NO_ROLE, answer.from, victim);
}

static void
draw_pattern (ChessAdvice *advice, const ChessFact *fact, bool danger)
{
  const ChessSquare *squares = fact->squares;

  if (fact->kind == CHESS_FACT_FORKS)
    chess_advice_add_arrow (advice, squares[0], squares[1], danger);
  if (fact->kind == CHESS_FACT_DISCOVERS)
    chess_advice_add_arrow (advice, squares[1], squares[2], danger);
  else if (fact->kind >= CHESS_FACT_FORKS && fact->kind <= CHESS_FACT_SKEWERS)
    chess_advice_add_arrow (advice, squares[0], squares[2], danger);
}

bool
chess_combination_explain (ChessAdvice *advice, const ChessLine *line, int first, int prize)
{
  ChessSquare taken = chess_move_taken_square (line->moves[prize]);

  /* A tactic may wait for one check or trade. */
  for (int ply = first; ply < prize && ply <= first + 2; ply += 2)
    {
      ChessLineStep step = chess_line_get_step (line, ply);
      ChessSquare victim = chess_line_trace (line, prize, taken, ply + 1);
      ChessFact fact;

      if (victim != CHESS_NO_SQUARE && prize <= ply + 4 &&
          (find_pattern (&step, victim, &fact) || find_snare (&step, victim, &fact) ||
           (prize == ply + 2 && find_lost_guard (line, &step, victim, &fact))))
        {
          fact.ply = ply;
          chess_advice_add (advice, fact, first);
          if (ply == first)
            draw_pattern (advice, &fact, first);
          return true;
        }
      if (step.taken == CHESS_NO_ROLE && !chess_setup_checkers (step.after))
        break;
    }
  return false;
}

bool
chess_combination_is_plain (const ChessLine *line, int first)
{
  int prize = chess_line_find_prize (line, first);
  int promotion = chess_line_find_promotion (line, first), quiet = 0;
  ChessAdvice scratch = { 0 };

  if (promotion >= 0)
    return chess_line_trace (line, promotion, chess_move_from (line->moves[promotion]), first) ==
               chess_move_from (line->moves[first]) ||
           promotion <= first + 4;
  if (prize < 0)
    return false;
  for (int ply = first; ply < prize; ply += 2)
    quiet += chess_line_get_step (line, ply).taken == CHESS_NO_ROLE &&
             !chess_setup_checkers (&line->setups[ply + 1]);
  if (prize <= first + 4 && quiet == 0)
    return true;
  return chess_combination_explain (&scratch, line, first, prize) ||
         (prize == first + 2 && chess_line_get_step (line, prize).taken != CHESS_PAWN);
}

bool
chess_combination_explain_capture (ChessAdvice *advice, const ChessLine *line, int ply)
{
  ChessLineStep step = chess_line_get_step (line, ply);
  ChessBitboard guards = chess_tactics_attackers (step.after, step.to);
  ChessFact fact = { CHESS_FACT_FOR_FREE, CHESS_NO_ROLE, { step.to }, .ply = ply };
  bool answered = chess_tactics_cheapest_capture (step.after, step.to) != CHESS_NO_MOVE;
  ChessBitboard pinned = guards & chess_setup_pinned (step.after, step.them);

  if (!answered && pinned)
    {
      fact.kind = CHESS_FACT_PINNED_GUARD;
      fact.squares[0] = chess_bitboard_first (pinned);
    }
  else if (answered && chess_role_points (step.taken) > chess_role_points (step.role))
    fact.kind = CHESS_FACT_WORTH_MORE;
  else if (answered &&
           chess_tactics_exchange (step.after, step.to) < chess_role_points (step.taken))
    fact.kind = CHESS_FACT_OUTNUMBERS;
  else if (answered)
    return false;
  chess_advice_add (advice, fact, ply % 2);
  return true;
}

/* Whether a rook or queen mates along an edge while another holds the line beside it. */
static bool
is_ladder (const ChessSetup *mated, ChessSquare king, ChessSquare checker)
{
  ChessBitboard heavy =
      (mated->by_role[CHESS_ROOK] | mated->by_role[CHESS_QUEEN]) & ~mated->by_color[mated->turn];
  int file = chess_square_file (king), rank = chess_square_rank (king);
  ChessBitboard flights = chess_king_attacks (king) & ~chess_line (king, checker);

  if (!(heavy & chess_bit (checker)) || !((rank % 7 == 0 && chess_square_rank (checker) == rank) ||
                                          (file % 7 == 0 && chess_square_file (checker) == file)))
    return false;
  for (heavy &= ~chess_bit (checker); heavy;)
    if (!(flights &
          ~chess_rook_attacks (chess_bitboard_pop (&heavy), chess_setup_occupied (mated))))
      return true;
  return false;
}

bool
chess_combination_explain_mate (ChessAdvice *advice, const ChessLine *line)
{
  const ChessSetup *mated = &line->setups[line->length];
  ChessSquare king = chess_tactics_king (mated);
  ChessSquare checker = chess_bitboard_first (chess_setup_checkers (mated));
  ChessRole role = chess_setup_role_at (mated, checker);
  bool touches = chess_square_distance (king, checker) == 1;
  ChessFact fact = { CHESS_FACT_BACK_RANK, CHESS_KING, { king }, .ply = line->length - 1 };

  if (role == CHESS_KNIGHT && !(chess_king_attacks (king) & ~mated->by_color[mated->turn]))
    fact.kind = CHESS_FACT_SMOTHERED;
  else if (touches && king == (mated->turn == CHESS_WHITE ? 4 : 60) &&
           checker == (mated->turn == CHESS_WHITE ? 13 : 53))
    {
      fact.kind = CHESS_FACT_WEAK_SQUARE;
      fact.squares[0] = checker;
    }
  else if (touches && role == CHESS_QUEEN)
    fact.kind = CHESS_FACT_SUPPORTED_QUEEN;
  else if (touches && role == CHESS_ROOK && chess_placement_from_centre (king) == 6 &&
           chess_tactics_guards (mated, checker) & mated->by_role[CHESS_KNIGHT])
    fact.kind = CHESS_FACT_ARABIAN;
  else if (is_ladder (mated, king, checker))
    fact.kind = CHESS_FACT_LADDER;
  else if (!chess_tactics_is_back_rank_mate (mated))
    return false;
  chess_advice_add (advice, fact, line->length % 2 == 0);
  return true;
}

bool
chess_combination_explain_race (ChessAdvice *advice, const ChessLine *line, int ply)
{
  const ChessSetup *setup = &line->setups[1];
  ChessColor chaser = chess_color_other (line->setups[ply].turn);
  ChessSquare pawn;

  if (ply < 2 ||
      setup->by_color[chaser] & ~setup->by_role[CHESS_KING] & ~setup->by_role[CHESS_PAWN])
    return false;
  pawn = chess_line_trace (line, ply, chess_move_from (line->moves[ply]), 1);
  if (!chess_placement_outruns_king (setup, pawn))
    return false;
  chess_advice_add_piece (advice, CHESS_FACT_OUTSIDE_SQUARE, setup,
                          chess_placement_king (setup, chaser), ply % 2);
  return true;
}

void
chess_combination_explain_start (ChessAdvice *advice, const ChessLine *line, int first)
{
  ChessLineStep step = chess_line_get_step (line, first);
  ChessFactKind kind = CHESS_FACT_OPENS_WITH_MOVE;

  if (chess_move_kind (step.move) == CHESS_MOVE_CASTLE)
    return;
  if (chess_setup_checkers (step.after) & chess_bit (step.to))
    kind = CHESS_FACT_OPENS_WITH_CHECK;
  else if (step.taken != CHESS_NO_ROLE)
    kind = CHESS_FACT_OPENS_WITH_CAPTURE;
  chess_advice_add (advice, (ChessFact){ kind, step.role, { step.to }, .ply = first }, first);
}

ChessSkill
chess_combination_get_mate_skill (int moves)
{
  if (moves > 2)
    return CHESS_SKILL_MATE;
  return moves == 1 ? CHESS_SKILL_MATE_IN_1 : CHESS_SKILL_MATE_IN_2;
}
