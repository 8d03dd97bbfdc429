/* Finds the point of a good move, as facts that hold on the board. */

#include "coach/explain.h"

#include <stdlib.h>

#include "coach/combination.h"
#include "coach/compose.h"
#include "coach/principles.h"
#include "coach/tactics.h"

/* How far ahead a beginner can be shown a gain. */
#define MAX_PRIZE_PLY 6

/* Says so if the first move offers a piece, and the line takes it. */
static bool
explain_sacrifice (ChessAdvice *advice, const ChessLine *line)
{
  ChessLineStep step = chess_line_get_step (line, 0);

  if (!chess_line_sacrifices (line, 0))
    return false;
  chess_advice_add_piece (advice, CHESS_FACT_SACRIFICES, step.after, step.to, false);
  return true;
}

static void
explain_mate (ChessAdvice *advice, const ChessLine *line, int moves)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessSquare king = chess_tactics_king (step.after);
  bool prefaced = explain_sacrifice (advice, line);

  if (chess_move_kind (step.move) == CHESS_MOVE_PROMOTION)
    {
      chess_advice_add_piece (advice, CHESS_FACT_PROMOTES, step.after, step.to, false);
      prefaced = true;
    }
  chess_advice_add (advice, (ChessFact){ CHESS_FACT_MATES, CHESS_KING, { king }, .number = moves },
                    false);
  for (ChessBitboard checkers = chess_setup_checkers (step.after); checkers;)
    chess_advice_add_arrow (advice, chess_bitboard_pop (&checkers), king, false);
  if (!prefaced && moves == 1)
    chess_combination_explain_mate (advice, line);
  if (advice->skill == CHESS_SKILL_NONE)
    advice->skill = chess_combination_get_mate_skill (moves);
}

/* A first move that takes back, or that takes more than it can lose. */
static bool
explain_capture (ChessAdvice *advice, const ChessLine *line, const ChessHistory *history)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  ChessSquare square = chess_move_taken_square (step.move);
  ChessAdvice why = { 0 };

  if (step.taken == CHESS_NO_ROLE)
    return false;
  if (chess_line_opens_with_trade (line, history))
    chess_advice_add_piece (advice, CHESS_FACT_TAKES_BACK, step.before, square, false);
  else if (!chess_combination_explain_capture (&why, line, 0))
    return false;
  else if (why.facts[0].kind == CHESS_FACT_FOR_FREE)
    chess_advice_add_piece (advice, CHESS_FACT_TAKES_FREE, step.before, square, false);
  else
    {
      chess_advice_add_piece (advice, CHESS_FACT_TAKES, step.before, square, false);
      chess_advice_add (advice, why.facts[0], false);
    }
  return true;
}

/* Whether the score bears out a gain of two points or more. In a game that is decided anyway, the
 * loser's line gives things away for no reason. */
static bool
is_borne_out (const ChessLine *line, int prize)
{
  const ChessSetup *start = &line->setups[0];

  return line->gain >= 2 &&
         ((line->score >= CHESS_WINNING_SCORE && chess_setup_balance (start, start->turn) <= 0) ||
          (abs (line->score) < CHESS_DECIDED_SCORE && prize <= 4));
}

/* A first move that wins something later. The piece is named only when no defence saves all, or the
 * score bears the line out. */
static bool
explain_combination (ChessAdvice *advice, const ChessLine *line, int prize)
{
  ChessSquare victim =
      chess_line_trace (line, prize, chess_move_taken_square (line->moves[prize]), 1);
  ChessAdvice scratch = { 0 };
  bool named = chess_combination_explain (&scratch, line, 0, prize);

  if (victim == CHESS_NO_SQUARE || prize > MAX_PRIZE_PLY)
    return false;
  /* A stray pawn is not the point of a move. */
  if (chess_setup_role_at (&line->setups[1], victim) == CHESS_PAWN && (!named || prize > 2))
    return false;
  if (chess_line_forces_gain (line) || is_borne_out (line, prize))
    {
      bool prefaced = !named && explain_sacrifice (advice, line);

      chess_advice_add_piece (advice, CHESS_FACT_CAN_WIN, &line->setups[1], victim, false);
      if (!named && !prefaced && chess_setup_checkers (&line->setups[1]))
        chess_combination_explain_start (advice, line, 0);
    }
  else if (!named || scratch.facts[0].ply > 0)
    return false;
  chess_combination_explain (advice, line, 0, prize);
  if (advice->skill == CHESS_SKILL_NONE)
    advice->skill = CHESS_SKILL_HANGING_PIECE;
  return true;
}

static bool
explain_promotion (ChessAdvice *advice, const ChessLine *line)
{
  int ply = chess_line_find_promotion (line, 0);
  ChessLineStep step = chess_line_get_step (line, 0);

  if (chess_move_kind (step.move) == CHESS_MOVE_PROMOTION)
    {
      chess_advice_add_piece (advice, CHESS_FACT_PROMOTES, step.after, step.to, false);
      return true;
    }
  if (ply < 0 || line->gain <= 0 ||
      chess_line_trace (line, ply, chess_move_from (line->moves[ply]), 1) != step.to)
    return false;
  chess_advice_add_piece (advice, CHESS_FACT_WILL_PROMOTE, step.after, step.to, false);
  chess_combination_explain_race (advice, line, ply);
  return true;
}

static bool
explain_gain (ChessAdvice *advice, const ChessLine *line, const ChessHistory *history)
{
  int prize = line->gain > 0 && !line->mates ? chess_line_find_prize (line, 0) : -1;

  return explain_promotion (advice, line) ||
         (prize > 0 && explain_combination (advice, line, prize)) ||
         explain_capture (advice, line, history);
}

/* How much of @line shows the gain that @advice tells of. */
static int
count_gaining_plies (const ChessAdvice *advice, const ChessLine *line)
{
  if (line->gain > 0 && !line->mates)
    return line->payoff;
  return chess_advice_find (advice, CHESS_FACT_WILL_PROMOTE)
             ? chess_line_find_promotion (line, 0) + 1
             : 1;
}

static bool
explain_quiet_move (ChessAdvice *advice, const ChessLine *line)
{
  ChessLineStep step = chess_line_get_step (line, 0);

  if (chess_setup_count_moves (step.before) == 1)
    {
      chess_advice_add_piece (advice, CHESS_FACT_ONLY_MOVE, step.after, step.to, false);
      return true;
    }
  if (chess_defence_explain (advice, &step))
    return true;
  if (step.taken == CHESS_PAWN)
    explain_sacrifice (advice, line);
  return chess_principles_explain (advice, &step);
}

void
chess_explain_move (ChessAdvice *advice, const ChessLine *line, const ChessHistory *history)
{
  ChessLineStep step = chess_line_get_step (line, 0);
  int mate_in = chess_line_count_mate (line), plies = line->payoff;
  bool mates_soon = mate_in > 0 && mate_in <= CHESS_SHORT_MATE;

  if (chess_setup_count_moves (step.after) == 0 && !chess_setup_checkers (step.after))
    chess_advice_add_piece (advice, CHESS_FACT_STALEMATES, step.after,
                            chess_tactics_king (step.after), false);
  else if (!mates_soon && explain_gain (advice, line, history))
    plies = count_gaining_plies (advice, line);
  else if (!mates_soon && explain_quiet_move (advice, line))
    plies = line->length > 1 && chess_move_to (line->moves[1]) == step.to ? 2 : 1;
  else if (mate_in > 0 && !chess_advice_find (advice, CHESS_FACT_SACRIFICES))
    explain_mate (advice, line, mate_in);
  else
    {
      plies = 1;
      if (step.taken != CHESS_NO_ROLE)
        chess_advice_add_piece (advice, CHESS_FACT_TAKES, step.before,
                                chess_move_taken_square (step.move), false);
    }

  /* An exchange is shown to its end. */
  while (plies < line->length && chess_move_to (line->moves[plies]) == step.to &&
         chess_move_to (line->moves[plies - 1]) == step.to)
    plies++;
  chess_advice_show (advice, line, plies);
}
