#include "sparring.h"

#include <math.h>

#include "coach/tactics.h"
#include "core/random.h"
#include "engine/habits.h"
#include "engine/levels.h"

#define WEAKEST 800
#define STRONGEST 1500
#define FIRST_MINED_PLY 5
#define MAX_PLIES 130
#define MAX_IDLE_PLIES 20

/* The lead, in points, that a player gives back as odds. */
#define MAX_LEAD 3

typedef struct
{
  ChessRandom random;
  ChessHistory *history;
  int rating;
} Game;

static ChessSquare
draw_square (Game *game, ChessBitboard squares)
{
  for (int n = chess_random_below (&game->random, chess_bitboard_count (squares)); n > 0; n--)
    chess_bitboard_pop (&squares);
  return chess_bitboard_first (squares);
}

static void
remove_man (Game *game, ChessSetup *setup, ChessBitboard among)
{
  chess_setup_put (setup, draw_square (game, among), CHESS_WHITE, CHESS_NO_ROLE);
}

/* Goes on from @setup, if a game can. */
static void
restart (Game *game, const ChessSetup *setup)
{
  ChessPosition position;

  if (chess_setup_checkers (setup) || !chess_position_from_setup (&position, setup, NULL))
    return;
  chess_history_free (game->history);
  game->history = chess_history_new (&position);
}

/* Takes like men from both sides, towards an ending with @men. */
static void
thin_out (Game *game, int men)
{
  ChessSetup setup = chess_history_get_current (game->history)->setup;

  for (int i = 0; i < 64 && chess_bitboard_count (chess_setup_occupied (&setup)) > men; i++)
    {
      ChessRole role = chess_setup_role_at (
          &setup, draw_square (game, chess_setup_occupied (&setup) & ~setup.by_role[CHESS_KING]));
      ChessBitboard white = chess_setup_pieces (&setup, CHESS_WHITE, role);
      ChessBitboard black = chess_setup_pieces (&setup, CHESS_BLACK, role);

      if (white && black)
        {
          remove_man (game, &setup, white);
          remove_man (game, &setup, black);
        }
    }
  setup.move_number += 20;
  restart (game, &setup);
}

/* Takes the dearest man that it can spare from a side that is well ahead. */
static void
give_odds (Game *game)
{
  ChessSetup setup = chess_history_get_current (game->history)->setup;
  int lead = chess_setup_balance (&setup, setup.turn);
  ChessColor leader = lead > 0 ? setup.turn : chess_color_other (setup.turn);

  if (ABS (lead) < MAX_LEAD || ABS (chess_tactics_settle (&setup)) < MAX_LEAD)
    return;
  for (int role = CHESS_QUEEN; role >= CHESS_PAWN; role--)
    if (chess_role_points (role) <= ABS (lead) && chess_setup_pieces (&setup, leader, role))
      {
        remove_man (game, &setup, chess_setup_pieces (&setup, leader, role));
        restart (game, &setup);
        return;
      }
}

static void
tell_moves (Game *game, ChessMove played, SparringFunc func, gpointer data)
{
  const ChessPosition *position = chess_history_get_current (game->history);
  ChessTraits traits[CHESS_MAX_MOVES];
  int appeals[CHESS_MAX_MOVES];
  ChessHabitContext context;
  ChessMoveList moves;
  double total = 0;

  chess_setup_list_moves (&position->setup, &moves);
  chess_traits_describe (traits, game->history, &moves, NULL, &(ChessSearchLimits){ 0 });
  chess_habit_context_init (&context, game->history, game->rating);
  chess_habits_appraise (&context, traits, moves.count, appeals);
  for (int i = 0; i < moves.count; i++)
    total += exp ((double) appeals[i] / CHESS_HABITS_UNIT);

  func (position, played, 1, data);
  for (int i = 0; i < moves.count; i++)
    if (moves.moves[i] != played)
      func (position, moves.moves[i], exp ((double) appeals[i] / CHESS_HABITS_UNIT) / total, data);
}

static bool
is_over (const Game *game)
{
  return chess_history_get_outcome (game->history).ending != CHESS_ENDING_NONE ||
         chess_history_get_current (game->history)->setup.halfmove_clock > MAX_IDLE_PLIES;
}

void
sparring_play (guint64 seed, SparringFunc func, gpointer data)
{
  Game game = { .random = { seed } };
  ChessOpponent *player = chess_opponent_new (chess_random_next (&game.random));
  /* A third of the games are thinned out, and odds end at some point in most. */
  int thinning_ply = 16 + chess_random_below (&game.random, 90);
  int last_odds_ply = 40 + chess_random_below (&game.random, 120);
  ChessPosition start;

  chess_position_init_standard (&start);
  game.history = chess_history_new (&start);
  game.rating = WEAKEST + chess_random_below (&game.random, STRONGEST - WEAKEST);

  for (int ply = 0; ply < MAX_PLIES && !is_over (&game); ply++)
    {
      ChessMove move = chess_opponent_choose (
          player, game.history, &(ChessMoveRequest){ .rating = game.rating, .variety = true });

      if (ply >= FIRST_MINED_PLY)
        tell_moves (&game, move, func, data);
      chess_history_push (game.history, move);
      if (ply == thinning_ply && ply < 46)
        thin_out (&game, 8 + chess_random_below (&game.random, 8));
      else if (ply < last_odds_ply)
        give_odds (&game);
    }
  chess_history_free (game.history);
  chess_opponent_free (player);
}
