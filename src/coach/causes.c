/* The errors that cost a mate, a draw or material. */

#include "coach/causes.h"

#include "coach/combination.h"
#include "coach/compose.h"
#include "coach/placement.h"
#include "coach/tactics.h"
#include "engine/exchange.h"

/* @skill is for when no sentence has named a more exact one. */
static bool
conclude (ChessAdvice *advice, ChessCause cause, ChessSkill skill, const ChessLine *line)
{
  advice->cause = cause;
  if (advice->skill == CHESS_SKILL_NONE)
    advice->skill = skill;
  chess_advice_show (advice, line, line->payoff);
  return true;
}

static bool
blame (ChessAdvice *advice, ChessFactKind kind, ChessRole role, ChessSquare square, ChessRole other)
{
  chess_advice_add (advice, (ChessFact){ kind, role, { square }, other }, true);
  return true;
}

/* Says how @step made way for @reply: it left the square uncovered, or opened the line to it.
 * @ward is the piece there, if that is what matters. */
static bool
explain_opening (ChessAdvice *advice, const ChessLineStep *step, ChessMove reply, ChessRole ward)
{
  ChessSquare from = chess_move_from (reply), to = chess_move_landing (reply);

  if (chess_move_kind (step->move) == CHESS_MOVE_CASTLE && to == step->to)
    return false;
  if (chess_between (from, to) & chess_bit (step->from))
    return blame (advice, CHESS_FACT_WAS_SHIELDING, step->role, step->from, CHESS_NO_ROLE);
  if (to == step->to || !(chess_placement_reach (step->before, step->from) & chess_bit (to)) ||
      chess_placement_reach (step->after, step->to) & chess_bit (to))
    return false;
  return blame (advice, ward == CHESS_NO_ROLE ? CHESS_FACT_WAS_COVERING : CHESS_FACT_WAS_GUARDING,
                step->role, to, ward);
}

static void
add_mate (ChessAdvice *advice, ChessFactKind kind, const ChessLine *line, int first, int moves)
{
  ChessLineStep step = chess_line_get_step (line, first);

  chess_advice_add (
      advice, (ChessFact){ kind, step.role, { step.to, step.from }, .number = moves, .ply = first },
      first);
  chess_advice_draw_step (advice, &step, first);
}

static bool
was_mate_threatened (const ChessLineStep *step, ChessMove mate)
{
  ChessSetup passed;

  if (chess_setup_checkers (step->before))
    return false;
  passed = chess_tactics_passed (step->before);
  if (!chess_setup_is_legal (&passed, mate))
    return false;
  chess_setup_play (&passed, mate);
  return chess_setup_is_checkmate (&passed);
}

static bool
explain_allowed_mate (ChessAdvice *advice, const ChessLine *line, int moves)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessAdvice named = { 0 };

  add_mate (advice, CHESS_FACT_THEY_MATE, line, 1, moves);
  if (chess_combination_explain_mate (&named, line))
    advice->skill = named.skill;

  if (was_mate_threatened (&step, line->moves[1]))
    chess_advice_say (advice, CHESS_FACT_WAS_THREATENED);
  else if (step.role == CHESS_KING ||
           !explain_opening (advice, &step, line->moves[1], CHESS_NO_ROLE))
    {
      if (moves > 1)
        chess_combination_explain_start (advice, line, 1);
      else
        chess_combination_explain_mate (advice, line);
    }
  return conclude (advice, CHESS_CAUSE_ALLOWS_MATE, CHESS_SKILL_DEFENSIVE_MOVE, line);
}

/* How many plies from the start are spent on the square of the first. */
static int
count_exchange (const ChessLine *line)
{
  int plies = 1;

  while (plies < line->payoff &&
         chess_move_taken_square (line->moves[plies]) == chess_move_landing (line->moves[0]))
    plies++;
  return plies;
}

/* The piece that has moved is taken where it stands. */
static bool
explain_hanging (ChessAdvice *advice, const ChessLine *line)
{
  ChessLineStep step = chess_line_get_step (line, 0), reply = chess_line_get_step (line, 1);
  bool guarded = chess_tactics_cheapest_capture (reply.after, reply.to) != CHESS_NO_MOVE;

  chess_advice_add_capture (advice, CHESS_FACT_THEY_TAKE, step.after, reply.move, 1);
  if (chess_move_kind (reply.move) == CHESS_MOVE_EN_PASSANT)
    blame (advice, CHESS_FACT_ALLOWS_EN_PASSANT, CHESS_PAWN, step.to, CHESS_NO_ROLE);
  else if (step.taken != CHESS_NO_ROLE && !guarded && reply.taken == step.role &&
           chess_role_points (step.taken) < chess_role_points (step.role))
    blame (advice, CHESS_FACT_GIVES_MORE, step.role, step.to, step.taken);
  else if (!chess_tactics_attackers (reply.after, reply.to))
    blame (advice, CHESS_FACT_NO_GUARD, CHESS_NO_ROLE, step.to, CHESS_NO_ROLE);
  else if (step.taken == CHESS_NO_ROLE && guarded &&
           chess_role_points (reply.role) < chess_role_points (reply.taken))
    blame (advice, CHESS_FACT_GIVES_MORE, reply.taken, step.to, reply.role);
  else if (!guarded && chess_tactics_attackers (reply.after, reply.to) &
                           chess_setup_pinned (reply.after, step.us))
    chess_combination_explain_capture (advice, line, 1);
  else
    blame (advice, CHESS_FACT_MISCOUNTS, CHESS_NO_ROLE, step.to, CHESS_NO_ROLE);

  if (step.taken != CHESS_NO_ROLE)
    return conclude (advice, CHESS_CAUSE_BAD_TRADE, CHESS_SKILL_EXCHANGE, line);
  if (advice->skill == CHESS_SKILL_PIECE_VALUES)
    advice->skill = CHESS_SKILL_NONE;
  return conclude (advice, CHESS_CAUSE_HANGS, CHESS_SKILL_PIECE_SAFETY, line);
}

/* Another piece, on @square, can be won by @capture. */
static bool
explain_neglect (ChessAdvice *advice, const ChessLine *line, ChessSquare square, ChessMove capture)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessBitboard cut = 0;

  chess_advice_add_capture (advice, CHESS_FACT_THEY_TAKE, step.after, capture, 1);
  if (step.before->by_color[step.us] & chess_bit (square))
    {
      if (chess_exchange_square (step.before, square) > 0)
        {
          chess_advice_add_piece (advice, CHESS_FACT_WAS_ATTACKED, step.before, square, true);
          return conclude (advice, CHESS_CAUSE_IGNORES_THREAT, CHESS_SKILL_PIECE_SAFETY, line);
        }
      cut = chess_tactics_guards (step.before, square) &
            ~chess_tactics_guards (step.after, square) & step.after->by_color[step.us];
    }
  if (explain_opening (advice, &step, capture,
                       chess_setup_role_at (step.after, chess_move_to (capture))) ||
      (cut && blame (advice, CHESS_FACT_CUTS_GUARD, CHESS_NO_ROLE, chess_bitboard_first (cut),
                     CHESS_NO_ROLE)))
    return conclude (advice, CHESS_CAUSE_UNGUARDS, CHESS_SKILL_GUARDING, line);

  if (capture == line->moves[1])
    chess_combination_explain_capture (advice, line, 1);
  return conclude (advice, CHESS_CAUSE_ALLOWS_TACTIC, CHESS_SKILL_PIECE_SAFETY, line);
}

/* The opponent takes at @prize, after a move or more to prepare it. */
static bool
explain_allowed_tactic (ChessAdvice *advice, const ChessLine *line, int prize, ChessSquare victim)
{
  ChessLineStep reply = chess_line_get_step (line, 1);
  ChessRole lost = chess_line_get_step (line, prize).taken;
  bool repaid = -4 * line->gain < chess_role_points (lost);

  chess_advice_add (
      advice,
      (ChessFact){
          repaid ? CHESS_FACT_THEY_PROFIT : CHESS_FACT_THEY_WIN, lost, { victim }, .ply = prize },
      true);
  chess_advice_draw_step (advice, &reply, true);
  if (!chess_combination_explain (advice, line, 1, prize))
    chess_combination_explain_start (advice, line, 1);
  return conclude (advice, CHESS_CAUSE_ALLOWS_TACTIC, CHESS_SKILL_DEFENSIVE_MOVE, line);
}

/* The pawn of the side that moves at @first promotes at @ply. */
static void
add_promotion (ChessAdvice *advice, ChessFactKind kind, const ChessLine *line, int first, int ply)
{
  ChessLineStep step = chess_line_get_step (line, first);
  ChessSquare pawn = chess_line_trace (line, ply, chess_move_from (line->moves[ply]), first);

  chess_advice_add (advice, (ChessFact){ kind, CHESS_PAWN, { pawn }, .ply = ply }, first);
  chess_advice_draw_step (advice, &step, first);
  if (!chess_combination_explain_race (advice, line, ply) && step.from != pawn)
    chess_combination_explain_start (advice, line, first);
}

/* Where the piece taken at @prize stood at @earlier, or CHESS_NO_SQUARE. */
static ChessSquare
find_victim (const ChessLine *line, int prize, int earlier)
{
  return chess_line_trace (line, prize, chess_move_taken_square (line->moves[prize]), earlier);
}

bool
chess_cause_explain_allowed (ChessAdvice *advice, const ChessLine *played)
{
  int prize = chess_line_find_prize (played, 1), promotion = chess_line_find_promotion (played, 1);
  int exchange = count_exchange (played);
  const ChessSetup *after = &played->setups[1];
  ChessSquare victim;

  if (chess_line_count_mate (played) < 0)
    return explain_allowed_mate (advice, played, -chess_line_count_mate (played));
  if (played->gain >= 0)
    return false;
  if (exchange > 1 && prize > 0 && chess_line_count_material (played, exchange) < 0 &&
      (prize < exchange || chess_line_count_material (played, exchange) <= -2))
    return explain_hanging (advice, played);
  if (promotion > 0 && promotion != prize)
    {
      add_promotion (advice, CHESS_FACT_THEY_PROMOTE, played, 1, promotion);
      return conclude (advice, CHESS_CAUSE_ALLOWS_PROMOTION, CHESS_SKILL_STOPPING_PAWNS, played);
    }
  if (prize < 0)
    return false;

  victim = find_victim (played, prize, 1);
  if (victim == CHESS_NO_SQUARE)
    return false;
  if (victim != chess_move_landing (played->moves[0]) &&
      victim == chess_move_taken_square (played->moves[prize]) &&
      chess_tactics_exchange (after, victim) > 0)
    return explain_neglect (advice, played, victim,
                            prize == 1 ? played->moves[1]
                                       : chess_tactics_cheapest_capture (after, victim));
  if (prize == 1)
    {
      chess_advice_add_capture (advice, CHESS_FACT_THEY_TAKE, after, played->moves[1], 1);
      chess_combination_explain_capture (advice, played, 1);
      return conclude (advice, CHESS_CAUSE_ALLOWS_TACTIC, CHESS_SKILL_DEFENSIVE_MOVE, played);
    }
  return explain_allowed_tactic (advice, played, prize, victim);
}

bool
chess_cause_explain_missed (ChessAdvice *advice, const ChessLine *played, const ChessLine *best)
{
  int prize = chess_line_find_prize (best, 0), promotion = chess_line_find_promotion (best, 0);
  int mate_in = chess_line_count_mate (best);
  ChessLineStep step = chess_line_get_step (best, 0);
  ChessSquare victim;

  if (mate_in > 0)
    {
      add_mate (advice, CHESS_FACT_MISSED_MATE, best, 0, mate_in);
      if (mate_in > 1)
        chess_combination_explain_start (advice, best, 0);
      else
        chess_combination_explain_mate (advice, best);
      return conclude (advice, CHESS_CAUSE_MISSES_MATE, chess_combination_get_mate_skill (mate_in),
                       best);
    }
  if (best->gain <= 0 || best->mates)
    return false;
  if (promotion >= 0)
    {
      add_promotion (advice, CHESS_FACT_MISSED_PROMOTION, best, 0, promotion);
      return conclude (advice, CHESS_CAUSE_MISSES_PROMOTION, CHESS_SKILL_PAWN_RACE, best);
    }
  if (prize < 0)
    return false;
  if (prize == 0 || (step.taken != CHESS_NO_ROLE && prize < count_exchange (best)))
    {
      bool taken = chess_move_to (played->moves[0]) == chess_move_to (step.move) &&
                   chess_line_get_step (played, 0).taken != CHESS_NO_ROLE;

      chess_advice_add_capture (advice, taken ? CHESS_FACT_MISSED_TAKER : CHESS_FACT_MISSED_CAPTURE,
                                step.before, step.move, 0);
      if (!taken)
        chess_combination_explain_capture (advice, best, 0);
      return conclude (advice, CHESS_CAUSE_MISSES_CAPTURE, CHESS_SKILL_EXCHANGE, best);
    }

  victim = find_victim (best, prize, 0);
  if (victim == CHESS_NO_SQUARE)
    return false;
  chess_advice_add (advice,
                    (ChessFact){ CHESS_FACT_MISSED_WIN,
                                 chess_line_get_step (best, prize).taken,
                                 { victim },
                                 .ply = prize },
                    false);
  chess_advice_draw_step (advice, &step, false);
  if (!chess_combination_explain (advice, best, 0, prize))
    chess_combination_explain_start (advice, best, 0);
  return conclude (advice, CHESS_CAUSE_MISSES_TACTIC, CHESS_SKILL_HANGING_PIECE, best);
}

void
chess_cause_explain_draw (ChessAdvice *advice,
                          const ChessLine *played,
                          ChessEnding ending,
                          int plies)
{
  const ChessSetup *drawn = &played->setups[plies];
  ChessFact fact = { CHESS_FACT_LEAVES_TOO_LITTLE,
                     CHESS_NO_ROLE,
                     { chess_move_landing (played->moves[plies - 1]) },
                     .ply = plies - 1 };

  if (ending == CHESS_ENDING_STALEMATE)
    fact = (ChessFact){ CHESS_FACT_STALEMATES, CHESS_KING, { chess_tactics_king (drawn) } };
  else if (ending == CHESS_ENDING_THREEFOLD || ending == CHESS_ENDING_FIVEFOLD)
    fact.kind = CHESS_FACT_REPEATS;
  else if (ending == CHESS_ENDING_FIFTY_MOVES || ending == CHESS_ENDING_SEVENTY_FIVE_MOVES)
    fact.kind = CHESS_FACT_FIFTY_MOVES;
  chess_advice_add (advice, fact, true);
  conclude (advice, ending == CHESS_ENDING_STALEMATE ? CHESS_CAUSE_STALEMATE : CHESS_CAUSE_DRAW,
            CHESS_SKILL_DRAWS, played);
  chess_advice_show (advice, played, plies);
}
