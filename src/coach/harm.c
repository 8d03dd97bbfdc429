/* The errors that lose nothing yet, and do lasting harm. */

#include <stdlib.h>

#include "coach/causes.h"
#include "coach/compose.h"
#include "coach/placement.h"
#include "coach/principles.h"
#include "coach/tactics.h"

/* The squares that a piece must lose to have become passive. */
#define FEWER_SQUARES 3

/* Each says whether a move does that harm. */
typedef bool (*Harm) (const ChessLineStep *step);

static bool
faces_attack (const ChessLineStep *step)
{
  return !chess_placement_is_ending (step->after, step->us);
}

static bool
is_king_step (const ChessLineStep *step)
{
  return step->role == CHESS_KING && chess_move_kind (step->move) != CHESS_MOVE_CASTLE;
}

static int
count_at_home (const ChessLineStep *step)
{
  return chess_bitboard_count (chess_placement_at_home (step->after, step->us));
}

static bool
loses_castling (const ChessLineStep *step)
{
  return is_king_step (step) && faces_attack (step) &&
         step->before->castling & step->before->by_color[step->us];
}

static bool
king_walks_out (const ChessLineStep *step)
{
  return is_king_step (step) && faces_attack (step) &&
         chess_placement_from_centre (step->to) < chess_placement_from_centre (step->from);
}

static bool
weakens_king (const ChessLineStep *step)
{
  ChessSquare king = chess_placement_king (step->before, step->us);
  int file = chess_square_file (step->from), king_file = chess_square_file (king);

  /* One step by any pawn but the bishop's only makes air. */
  if (file != 5 && step->taken == CHESS_NO_ROLE &&
      chess_square_relative_rank (step->to, step->us) == 2)
    return false;

  /* A king in the middle needs its centre pawns to move, but not the one on its bishop's file. */
  return step->role == CHESS_PAWN && faces_attack (step) &&
         chess_square_relative_rank (king, step->us) <= 1 &&
         chess_square_distance (king, step->from) <= 2 &&
         (king_file == 3 || king_file == 4 ? file == 5 && king_file == 4
                                           : abs (file - king_file) <= 1 && file != 3 && file != 4);
}

static bool
leaves_king (const ChessLineStep *step)
{
  ChessSquare king = chess_placement_king (step->before, step->us);
  ChessBitboard zone = chess_placement_king_zone (step->before, step->us), attacked = 0;

  if (step->role == CHESS_PAWN || step->role == CHESS_KING || !faces_attack (step) ||
      chess_placement_is_opening (step->before) ||
      chess_square_distance (king, step->to) <= chess_square_distance (king, step->from))
    return false;
  for (ChessBitboard theirs = step->after->by_color[step->them]; theirs;)
    attacked |= chess_placement_reach (step->after, chess_bitboard_pop (&theirs)) & zone;
  return chess_bitboard_count (attacked) >= 2 && chess_placement_reach (step->before, step->from) &
                                                     attacked &
                                                     ~chess_placement_reach (step->after, step->to);
}

static bool
early_queen (const ChessLineStep *step)
{
  return step->role == CHESS_QUEEN && chess_placement_is_opening (step->before) &&
         step->taken == CHESS_NO_ROLE && count_at_home (step) >= 2 &&
         chess_square_relative_rank (step->from, step->us) == 0 &&
         chess_square_relative_rank (step->to, step->us) >= 2;
}

static bool
moves_again (const ChessLineStep *step)
{
  return step->role != CHESS_PAWN && step->role != CHESS_KING && step->taken == CHESS_NO_ROLE &&
         chess_placement_is_opening (step->before) && count_at_home (step) >= 2 &&
         chess_square_relative_rank (step->from, step->us) > 0 &&
         !chess_tactics_is_exposed (step->before, step->from);
}

static bool
wastes_move (const ChessLineStep *step)
{
  int file = chess_square_file (step->to);

  /* A knight's pawn may step up to let its bishop out. */
  return step->role == CHESS_PAWN && step->taken == CHESS_NO_ROLE &&
         chess_placement_is_opening (step->before) && count_at_home (step) >= 2 &&
         !chess_tactics_targets (step->after, step->to) &&
         (file % 7 == 0 ||
          ((file == 1 || file == 6) && chess_square_relative_rank (step->to, step->us) > 2));
}

static bool
knight_on_rim (const ChessLineStep *step)
{
  return step->role == CHESS_KNIGHT && step->taken == CHESS_NO_ROLE &&
         chess_square_file (step->to) % 7 == 0;
}

static bool
blocks_bishop (const ChessLineStep *step)
{
  for (ChessBitboard bishops = chess_placement_at_home (step->after, step->us) &
                               step->after->by_role[CHESS_BISHOP] & ~chess_bit (step->to);
       bishops;)
    {
      ChessSquare bishop = chess_bitboard_pop (&bishops);

      if (chess_placement_count_mobility (step->before, bishop) >= FEWER_SQUARES &&
          chess_placement_count_mobility (step->after, bishop) <= 1)
        return true;
    }
  return false;
}

static bool
goes_passive (const ChessLineStep *step)
{
  return step->role != CHESS_PAWN && step->role != CHESS_KING && step->taken == CHESS_NO_ROLE &&
         chess_square_relative_rank (step->to, step->us) <=
             chess_square_relative_rank (step->from, step->us) &&
         chess_placement_count_mobility (step->after, step->to) + FEWER_SQUARES <=
             chess_placement_count_mobility (step->before, step->from);
}

static bool
king_strays (const ChessLineStep *step)
{
  return is_king_step (step) && !faces_attack (step) &&
         chess_placement_from_centre (step->to) > chess_placement_from_centre (step->from);
}

static bool
trades_behind (const ChessLineStep *step)
{
  return step->role != CHESS_PAWN && step->taken != CHESS_NO_ROLE &&
         chess_role_points (step->taken) == chess_role_points (step->role) &&
         chess_setup_balance (step->before, step->us) <= -2 &&
         chess_tactics_cheapest_capture (step->after, step->to) != CHESS_NO_MOVE &&
         chess_setup_balance (step->after, step->us) < chess_role_points (step->role) - 1;
}

/* The most telling first. */
static const struct
{
  ChessFactKind kind;
  ChessCause cause;
  Harm is_done;
} harms[] = {
  { CHESS_FACT_LOSES_CASTLING, CHESS_CAUSE_KING_SAFETY, loses_castling },
  { CHESS_FACT_KING_WALKS_OUT, CHESS_CAUSE_KING_SAFETY, king_walks_out },
  { CHESS_FACT_WEAKENS_KING, CHESS_CAUSE_KING_SAFETY, weakens_king },
  { CHESS_FACT_EARLY_QUEEN, CHESS_CAUSE_DEVELOPMENT, early_queen },
  { CHESS_FACT_KNIGHT_ON_RIM, CHESS_CAUSE_ACTIVITY, knight_on_rim },
  { CHESS_FACT_LEAVES_KING, CHESS_CAUSE_KING_SAFETY, leaves_king },
  { CHESS_FACT_MOVES_AGAIN, CHESS_CAUSE_DEVELOPMENT, moves_again },
  { CHESS_FACT_WASTES_MOVE, CHESS_CAUSE_DEVELOPMENT, wastes_move },
  { CHESS_FACT_BLOCKS_BISHOP, CHESS_CAUSE_DEVELOPMENT, blocks_bishop },
  { CHESS_FACT_KING_STRAYS, CHESS_CAUSE_ACTIVITY, king_strays },
  { CHESS_FACT_TRADES_BEHIND, CHESS_CAUSE_ACTIVITY, trades_behind },
  { CHESS_FACT_GOES_PASSIVE, CHESS_CAUSE_ACTIVITY, goes_passive },
};

/* The fact to tell, and its cause, when a move has an effect. */
typedef struct
{
  ChessFactKind effect, kind;
  ChessCause cause;
} Consequence;

/* For the opponent's reply. */
static const Consequence concessions[] = {
  { CHESS_FACT_THREATENS_MATE, CHESS_FACT_THEY_ATTACK, CHESS_CAUSE_KING_SAFETY },
  { CHESS_FACT_JOINS_ATTACK, CHESS_FACT_THEY_ATTACK, CHESS_CAUSE_KING_SAFETY },
  { CHESS_FACT_TAKES_CENTRE, CHESS_FACT_THEY_TAKE_CENTRE, CHESS_CAUSE_PAWNS },
  { CHESS_FACT_RUNS, CHESS_FACT_THEY_RUN, CHESS_CAUSE_PAWNS },
};

/* For the better move, which was not played. */
static const Consequence omissions[] = {
  { CHESS_FACT_CASTLES, CHESS_FACT_MISSED_CASTLING, CHESS_CAUSE_KING_SAFETY },
  { CHESS_FACT_DEVELOPS, CHESS_FACT_MISSED_DEVELOPMENT, CHESS_CAUSE_DEVELOPMENT },
  { CHESS_FACT_TAKES_CENTRE, CHESS_FACT_MISSED_CENTRE, CHESS_CAUSE_PAWNS },
  { CHESS_FACT_FIGHTS_CENTRE, CHESS_FACT_MISSED_CENTRE, CHESS_CAUSE_PAWNS },
  { CHESS_FACT_RUNS, CHESS_FACT_MISSED_RUN, CHESS_CAUSE_PAWNS },
  { CHESS_FACT_THREATENS_MATE, CHESS_FACT_MISSED_ATTACK, CHESS_CAUSE_ACTIVITY },
  { CHESS_FACT_JOINS_ATTACK, CHESS_FACT_MISSED_ATTACK, CHESS_CAUSE_ACTIVITY },
  { CHESS_FACT_ATTACKS, CHESS_FACT_MISSED_THREAT, CHESS_CAUSE_ACTIVITY },
  { CHESS_FACT_TAKES_FILE, CHESS_FACT_MISSED_ACTIVITY, CHESS_CAUSE_ACTIVITY },
  { CHESS_FACT_TAKES_SEVENTH, CHESS_FACT_MISSED_ACTIVITY, CHESS_CAUSE_ACTIVITY },
  { CHESS_FACT_ACTIVATES, CHESS_FACT_MISSED_ACTIVITY, CHESS_CAUSE_ACTIVITY },
  { CHESS_FACT_CENTRES_KING, CHESS_FACT_MISSED_ACTIVITY, CHESS_CAUSE_ACTIVITY },
};

static bool
conclude (ChessAdvice *advice, ChessCause cause, const ChessLine *line, int plies)
{
  static const ChessSkill skills[CHESS_N_CAUSES] = {
    [CHESS_CAUSE_KING_SAFETY] = CHESS_SKILL_KING_SAFETY,
    [CHESS_CAUSE_DEVELOPMENT] = CHESS_SKILL_DEVELOPMENT,
    [CHESS_CAUSE_ACTIVITY] = CHESS_SKILL_ACTIVITY,
    [CHESS_CAUSE_PAWNS] = CHESS_SKILL_PAWN_STRUCTURE,
  };

  advice->cause = cause;
  if (advice->skill == CHESS_SKILL_NONE)
    advice->skill = skills[cause];

  /* A trade is not left half made. */
  while (plies < line->length && chess_line_get_step (line, plies - 1).taken != CHESS_NO_ROLE &&
         chess_move_to (line->moves[plies]) == chess_move_to (line->moves[plies - 1]))
    plies++;
  chess_advice_show (advice, line, plies);
  return true;
}

/* The pawns that are newly doubled or let through by the first move of @line and the captures on
 * its square. */
static ChessFact
find_pawn_harm (const ChessLine *line)
{
  const ChessSetup *start = &line->setups[0];
  ChessColor us = start->turn, them = chess_color_other (us);

  for (int ply = 0; ply < line->length && ply < 3; ply++)
    {
      ChessLineStep step = chess_line_get_step (line, ply);
      ChessBitboard passed = chess_placement_passed_pawns (step.after, them);

      if (step.to != chess_move_landing (line->moves[0]))
        break;
      if ((ply + 1 < line->length && chess_move_to (line->moves[ply + 1]) == step.to) ||
          chess_line_count_material (line, ply + 1) > 1)
        continue;
      if (chess_bitboard_count (passed) >
          chess_bitboard_count (chess_placement_passed_pawns (start, them)))
        {
          passed &= ~chess_placement_passed_pawns (start, them);
          return (ChessFact){
            CHESS_FACT_FREES_PAWN, CHESS_PAWN, { chess_bitboard_first (passed) }, .ply = ply
          };
        }
      if (step.us == us && chess_placement_doubled_pawns (step.after, us) & chess_bit (step.to) &&
          chess_bitboard_count (chess_placement_doubled_pawns (step.after, us)) >
              chess_bitboard_count (chess_placement_doubled_pawns (start, us)))
        return (ChessFact){ CHESS_FACT_DOUBLES_PAWNS, CHESS_PAWN, { step.to }, .ply = ply };
    }
  return (ChessFact){ CHESS_N_FACTS };
}

/* The reply that gains time: a check, or an attack on a piece that then has to move. */
static ChessFact
find_harassment (const ChessLine *line)
{
  ChessLineStep reply;

  if (line->length < 3)
    return (ChessFact){ CHESS_N_FACTS };
  reply = chess_line_get_step (line, 1);
  if (reply.taken != CHESS_NO_ROLE)
    return (ChessFact){ CHESS_N_FACTS };
  if (chess_setup_checkers (reply.after) & chess_bit (reply.to) &&
      !chess_placement_is_ending (reply.after, reply.them))
    return (ChessFact){ CHESS_FACT_THEY_CHECK, reply.role, { reply.to }, .ply = 1 };
  if (chess_tactics_prey (reply.after, reply.to) & ~reply.after->by_role[CHESS_PAWN] &
      ~reply.after->by_role[CHESS_KING] & chess_bit (chess_move_from (line->moves[2])))
    return (ChessFact){ CHESS_FACT_THEY_CHASE,
                        chess_line_get_step (line, 2).role,
                        { chess_move_from (line->moves[2]), reply.to },
                        .ply = 1 };
  return (ChessFact){ CHESS_N_FACTS };
}

static void
add_reply (ChessAdvice *advice, const ChessLine *line, ChessFact fact)
{
  ChessLineStep reply = chess_line_get_step (line, 1);

  chess_advice_add (advice, fact, true);
  chess_advice_draw_step (advice, &reply, true);
}

static bool
explain_concession (ChessAdvice *advice, const ChessLine *played)
{
  ChessLineStep reply = chess_line_get_step (played, 1);
  ChessAdvice effects = { 0 };

  if (reply.taken == CHESS_NO_ROLE)
    chess_principles_explain (&effects, &reply);
  for (size_t i = 0; i < sizeof concessions / sizeof *concessions; i++)
    if (chess_advice_find (&effects, concessions[i].effect))
      {
        add_reply (advice, played,
                   (ChessFact){ concessions[i].kind, reply.role, { reply.to }, .ply = 1 });
        return conclude (advice, concessions[i].cause, played, 2);
      }
  return false;
}

static bool
explain_omission (ChessAdvice *advice, const ChessLine *best, const ChessAdvice *better)
{
  ChessLineStep step = chess_line_get_step (best, 0);

  if (step.taken != CHESS_NO_ROLE || (chess_advice_find (better, CHESS_FACT_JOINS_ATTACK) &&
                                      chess_placement_is_ending (step.before, step.them)))
    return false;
  for (size_t i = 0; i < sizeof omissions / sizeof *omissions; i++)
    if (chess_advice_find (better, omissions[i].effect))
      {
        chess_advice_add (
            advice, (ChessFact){ omissions[i].kind, step.role, { step.from, step.to } }, false);
        chess_advice_draw_step (advice, &step, false);
        return conclude (advice, omissions[i].cause, best, 1);
      }
  return false;
}

bool
chess_cause_explain_harm (ChessAdvice *advice,
                          const ChessLine *played,
                          const ChessLine *best,
                          const ChessAdvice *better)
{
  ChessLineStep step = chess_line_get_step (played, 0), other = chess_line_get_step (best, 0);
  ChessFact harassment = find_harassment (played), pawns = find_pawn_harm (played);
  bool checks = harassment.kind == CHESS_FACT_THEY_CHECK;
  bool chases = harassment.kind == CHESS_FACT_THEY_CHASE;

  /* What the better move does too is not why this one is worse, and a check matters more than
   * a slow move. */
  for (size_t i = 0; i < sizeof harms / sizeof *harms; i++)
    if (harms[i].is_done (&step) && !harms[i].is_done (&other) &&
        (!checks || harms[i].cause == CHESS_CAUSE_KING_SAFETY))
      {
        if (harms[i].cause == CHESS_CAUSE_KING_SAFETY ? checks
                                                      : chases && harassment.squares[0] == step.to)
          add_reply (advice, played, harassment);
        chess_advice_add_piece (advice, harms[i].kind, step.after, step.to, true);
        return conclude (advice, harms[i].cause, played, advice->n_facts + 1);
      }

  if (pawns.kind != CHESS_N_FACTS && find_pawn_harm (best).kind != pawns.kind)
    {
      chess_advice_add (advice, pawns, true);
      return conclude (advice, CHESS_CAUSE_PAWNS, played, pawns.ply + 1);
    }
  if (played->length < 2 || (best->length > 1 && best->moves[1] == played->moves[1]))
    return explain_omission (advice, best, better);
  if (!checks && !chases)
    return explain_concession (advice, played) || explain_omission (advice, best, better);
  add_reply (advice, played, harassment);
  return conclude (advice, checks ? CHESS_CAUSE_KING_SAFETY : CHESS_CAUSE_ACTIVITY, played, 3);
}
