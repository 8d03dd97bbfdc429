#include "puzzle/clues.h"

#include <math.h>

#include "coach/tactics.h"
#include "engine/evaluate.h"
#include "engine/exchange.h"
#include "engine/habits.h"

/* Later moves add little but length. */
#define MAX_MOVES_SEEN 5

/* No move is taken to be less likely than this. */
#define LEAST_CHANCE 1e-4

/* One of the learner's turns. */
typedef struct
{
  const ChessHistory *history;
  ChessMoveList moves;
  bool right[CHESS_MAX_MOVES];
  ChessTraits traits[CHESS_MAX_MOVES];
} Turn;

/* Writes the chance of the likeliest wrong move to @temptation, unless that is NULL. */
static float
measure_surprise (const Turn *turn, int rating, float *temptation)
{
  double total = 0, right = 0, wrong = 0;
  int appeals[CHESS_MAX_MOVES];
  ChessHabitContext context;

  chess_habit_context_init (&context, turn->history, rating);
  chess_habits_appraise (&context, turn->traits, turn->moves.count, appeals);
  for (int i = 0; i < turn->moves.count; i++)
    {
      double weight = exp ((double) (appeals[i] - appeals[0]) / CHESS_HABITS_UNIT);

      total += weight;
      if (turn->right[i])
        right += weight;
      else
        wrong = fmax (wrong, weight);
    }
  if (temptation)
    *temptation = (float) (wrong / total);

  /* The root spreads out the likely moves, which are most of them. */
  return (float) sqrt (-log (CLAMP (right / total, LEAST_CHANCE, 1)));
}

static void
describe_choice (float *clues, const ChessHistory *history, ChessMove move, ChessSearch *search)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  g_autofree Turn *turn = g_new (Turn, 1);
  int n_checks = 0;

  turn->history = history;
  chess_setup_list_moves (setup, &turn->moves);
  for (int i = 0; i < turn->moves.count; i++)
    {
      ChessSetup after = chess_setup_after (setup, turn->moves.moves[i]);

      turn->right[i] = turn->moves.moves[i] == move || chess_setup_is_checkmate (&after);
      n_checks += !turn->right[i] && chess_setup_checkers (&after);
    }
  clues[CHESS_CLUE_CHOICES] = logf ((float) turn->moves.count);
  clues[CHESS_CLUE_OTHER_CHECKS] = log1pf ((float) n_checks);

  chess_traits_describe (turn->traits, history, &turn->moves, search, &(ChessSearchLimits){ 0 });
  clues[CHESS_CLUE_BEGINNER_SURPRISE] = measure_surprise (turn, 700, NULL);
  clues[CHESS_CLUE_CLUB_SURPRISE] = measure_surprise (turn, 1300, &clues[CHESS_CLUE_TEMPTATION]);
  clues[CHESS_CLUE_EXPERT_SURPRISE] = measure_surprise (turn, 2000, NULL);
  for (int i = 0; i < turn->moves.count; i++)
    chess_traits_forget (&turn->traits[i], CHESS_FIRST_CAREFUL_TRAIT, CHESS_N_TRAITS);
  clues[CHESS_CLUE_GLANCE_SURPRISE] = measure_surprise (turn, 1000, NULL);
}

static void
describe_move (float *clues, const ChessSetup *setup, const ChessPuzzle *puzzle, int ply)
{
  ChessMove move = puzzle->moves[ply];
  ChessSquare from = chess_move_from (move), to = chess_move_landing (move);
  ChessSetup after = chess_setup_after (setup, move);
  int taken = chess_role_points (chess_setup_captured_role (setup, move));
  bool checks = chess_setup_checkers (&after);

  clues[CHESS_CLUE_CHECKS] = checks;
  clues[CHESS_CLUE_TAKES] = sqrtf ((float) taken);
  clues[CHESS_CLUE_OFFERS] = sqrtf ((float) MAX (-chess_exchange_move (setup, move), 0) / 100);
  clues[CHESS_CLUE_QUIET] = !checks && taken == 0;
  clues[CHESS_CLUE_RECAPTURES] = to == chess_move_to (puzzle->moves[ply - 1]);
  clues[CHESS_CLUE_RETREATS] =
      chess_square_relative_rank (to, setup->turn) < chess_square_relative_rank (from, setup->turn);
  clues[CHESS_CLUE_DISTANCE] = (float) chess_square_distance (from, to);
  clues[CHESS_CLUE_DIAGONAL] = (chess_bishop_attacks (from, 0) & chess_bit (to)) != 0;
  clues[CHESS_CLUE_SAME_PIECE] = ply > 1 && from == chess_move_to (puzzle->moves[ply - 2]);
  clues[CHESS_CLUE_IN_CHECK] = chess_setup_checkers (setup) != 0;
  clues[CHESS_CLUE_REPLIES] = log1pf ((float) chess_setup_count_moves (&after));
  clues[CHESS_CLUE_ROLE + chess_setup_role_at (setup, from)] = 1;
}

static void
describe_outcome (float *clues, const ChessPuzzle *puzzle)
{
  ChessSetup start = chess_puzzle_get_position (puzzle, 1).setup;
  ChessSetup end = chess_puzzle_get_position (puzzle, puzzle->n_moves).setup;
  int balance = chess_setup_balance (&start, start.turn);
  bool mates = chess_setup_is_checkmate (&end);

  clues[CHESS_CLUE_LENGTH] = logf ((float) puzzle->n_moves);
  clues[CHESS_CLUE_ONE_MOVE] = puzzle->n_moves == 2;
  clues[CHESS_CLUE_MATES] = mates;
  clues[CHESS_CLUE_BACK_RANK] = mates && chess_tactics_is_back_rank_mate (&end);
  clues[CHESS_CLUE_KING_ROOM] = (float) chess_bitboard_count (
      chess_king_attacks (chess_tactics_king (&end)) & ~end.by_color[end.turn]);
  clues[CHESS_CLUE_MEN] = (float) chess_bitboard_count (chess_setup_occupied (&start));
  clues[CHESS_CLUE_FORCE] = (float) MIN (chess_evaluate_phase (&start), 24);
  clues[CHESS_CLUE_BALANCE] = (float) CLAMP (balance, -9, 9);
  if (!mates)
    {
      int lead = chess_setup_balance (&end, start.turn) -
                 chess_tactics_exchange (&end, chess_move_to (puzzle->moves[puzzle->n_moves - 1]));

      clues[CHESS_CLUE_GAIN] = (float) CLAMP (lead - balance, -3, 10);
      clues[CHESS_CLUE_LEAD] = (float) CLAMP (lead, -5, 10);
    }
}

void
chess_clues_find (ChessClues *self, const ChessPuzzle *puzzle, ChessSearch *search)
{
  ChessHistory *history = chess_history_new (&puzzle->position);

  *self = (ChessClues){ 0 };
  describe_outcome (self->values, puzzle);
  for (int ply = 1; ply < MIN (puzzle->n_moves, 2 * MAX_MOVES_SEEN); ply += 2)
    {
      float clues[CHESS_N_MOVE_CLUES] = { 0 };

      chess_history_push (history, puzzle->moves[ply - 1]);
      describe_move (clues, &chess_history_get_current (history)->setup, puzzle, ply);
      describe_choice (clues, history, puzzle->moves[ply], search);
      chess_history_push (history, puzzle->moves[ply]);

      if (ply == 1)
        memcpy (self->values + CHESS_CLUE_FIRST_MOVE, clues, sizeof clues);
      memcpy (self->values + CHESS_CLUE_LAST_MOVE, clues, sizeof clues);
      for (int i = 0; i < CHESS_N_MOVE_CLUES; i++)
        self->values[CHESS_CLUE_ALL_MOVES + i] += clues[i];
    }
  chess_history_free (history);
}
