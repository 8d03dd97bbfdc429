/* The playing rating, and the one rule that suggests an opponent. */

#include <math.h>

#include "core/fen.h"
#include "engine/opponents.h"
#include "game/odds.h"
#include "model/epilogue.h"
#include "model/play.h"
#include "rig.h"

/* The worked example of Glickman's "Example of the Glicko-2 system". */
static void
test_glicko (void)
{
  const ChessRatedGame games[] = { { 1400, 30, 1 }, { 1550, 100, 0 }, { 1700, 300, 0 } };
  ChessRating rating = { 1500, 200, 0.06 };

  chess_rating_update (&rating, games, G_N_ELEMENTS (games), 0.5);
  g_assert_cmpfloat_with_epsilon (rating.rating, 1464.06, 0.02);
  g_assert_cmpfloat_with_epsilon (rating.deviation, 151.52, 0.02);
  g_assert_cmpfloat_with_epsilon (rating.volatility, 0.05999, 0.00001);
}

static void
add (ChessLadder *ladder, int opponent, double points, gboolean rated)
{
  g_autofree char *id = chess_seat_dup_id (&(ChessSeat){ CHESS_SEAT_LEVEL, opponent });

  chess_ladder_add (ladder, &(ChessGameResult){ g_intern_string (id), points, rated });
}

typedef struct
{
  const char *path;
  const char *games; /* an opponent's digit, then W, D or L */
  int suggested;
} Climb;

static const Climb climbs[] = {
  { "/ladder/first", "", 0 },
  { "/ladder/win", "0W", 1 },
  { "/ladder/draw-stays", "0W1D", 1 },
  { "/ladder/skip-ahead", "5W", 6 },
  { "/ladder/easy-win-stays", "5W1W", 6 },
  { "/ladder/one-loss-stays", "2W3L", 3 },
  { "/ladder/two-losses-step-down", "2W3L3L", 2 },
  { "/ladder/an-old-win-stays", "2W3L3L2W", 2 },
  { "/ladder/two-step-up-again", "2W3L3L2W2W", 3 },
  { "/ladder/tries-above-cost-nothing", "2W9L9L9L", 3 },
  { "/ladder/no-step-below-random", "0L0L0L", 0 },
};

static void
test_climb (gconstpointer data)
{
  const Climb *climb = data;
  g_autoptr (ChessLadder) ladder = chess_ladder_new ();

  for (const char *game = climb->games; *game != '\0'; game += 2)
    add (ladder, game[0] - '0', game[1] == 'W' ? 1 : game[1] == 'D' ? 0.5 : 0, FALSE);
  g_assert_cmpint (chess_ladder_suggest (ladder), ==, climb->suggested);
  g_assert_cmpint (chess_ladder_count_rated (ladder), ==, 0);
}

/* Someone who always plays the suggested opponent ends with a true rating, and even games. */
static void
test_finds_the_learner (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int strength = 300; strength <= 1900; strength += 400)
    {
      g_autoptr (ChessLadder) ladder = chess_ladder_new ();
      double late_points = 0;

      for (int game = 0; game < 200; game++)
        {
          int opponent = chess_ladder_suggest (ladder);
          double chance = 1 / (1 + pow (10, (chess_opponents[opponent].rating - strength) / 400.0));
          gboolean won = g_rand_double (random) < chance;

          add (ladder, opponent, won, TRUE);
          late_points += game >= 100 && won;
        }
      g_test_message ("%d: rated %.0f, scoring %.0f%%", strength,
                      chess_ladder_get_rating (ladder)->rating, late_points);
      g_assert_cmpfloat_with_epsilon (chess_ladder_get_rating (ladder)->rating, strength, 175);
      g_assert_cmpfloat_with_epsilon (late_points, 50, 20);
    }
}

static ChessGame *
start (ChessModel *model, ChessOdds odds)
{
  ChessPosition position;
  ChessRecord *record;

  chess_position_init_odds (&position, odds, CHESS_BLACK);
  record = chess_record_new (&position, (ChessTimeControl){ 0 });
  record->seats[CHESS_BLACK] = (ChessSeat){ CHESS_SEAT_LEVEL, 2 };
  chess_model_start_game (model, record, NULL);
  return chess_model_get_game (model);
}

static void
act (ChessGame *game, ChessColor color, ChessAction action)
{
  chess_player_act (chess_game_get_player (game, color), action);
}

static void
test_only_unaided_games_are_rated (void)
{
  ChessModel *model = rig_open (NULL);
  const ChessLadder *ladder;
  g_autoptr (ChessRecord) next = NULL;
  ChessGame *game;

  act (start (model, CHESS_ODDS_QUEEN), CHESS_BLACK, CHESS_ACTION_RESIGN);

  game = start (model, CHESS_ODDS_NONE);
  chess_game_note_help (game);
  act (game, CHESS_BLACK, CHESS_ACTION_RESIGN);

  game = start (model, CHESS_ODDS_NONE);
  rig_play (game, "e4");
  act (game, CHESS_WHITE, CHESS_ACTION_TAKE_BACK);
  act (game, CHESS_BLACK, CHESS_ACTION_RESIGN);

  start (model, CHESS_ODDS_NONE);
  rig_close (model);
  model = rig_open (NULL);
  act (chess_model_get_game (model), CHESS_BLACK, CHESS_ACTION_RESIGN);
  rig_flush (model);

  ladder = chess_library_get_ladder (rig_library (model));
  g_assert_cmpint (chess_ladder_count_rated (ladder), ==, 1);
  g_assert_cmpint (chess_ladder_get_score (ladder, &(ChessSeat){ CHESS_SEAT_LEVEL, 2 }).won, ==, 4);
  next = chess_ladder_new_next_game (ladder, chess_game_get_record (chess_model_get_game (model)));
  g_assert_cmpint (next->seats[CHESS_BLACK].opponent, ==, 3);
  rig_close (model);
}

static ChessGame *
play_on (ChessModel *model)
{
  ChessPosition position;

  g_assert_true (
      chess_position_parse_fen (&position, "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1", FALSE, NULL));
  g_assert_true (chess_play_on (model, &position, NULL));
  return chess_model_get_game (model);
}

static void
test_practice_does_not_count (void)
{
  ChessModel *model = rig_open (NULL);
  g_autoptr (ChessRecord) rematch = NULL;
  ChessEpilogue *epilogue;
  ChessGame *game;

  play_on (model);
  rig_close (model);
  model = rig_open (NULL);
  game = chess_model_get_game (model);
  act (game, CHESS_BLACK, CHESS_ACTION_RESIGN);
  epilogue = chess_epilogue_new (model, game);
  g_assert_false (chess_epilogue_is_first_win (epilogue));
  g_object_unref (epilogue);
  rig_flush (model);

  g_assert_cmpint (chess_game_get_record (game)->outcome.result, ==,
                   chess_result_win_for (CHESS_WHITE));
  g_assert_cmpuint (rig_count_games (model), ==, 1);
  g_assert_cmpuint (chess_ladder_get_results (chess_library_get_ladder (rig_library (model)))->len,
                    ==, 0);
  rematch = chess_record_new_rematch (chess_game_get_record (game));
  g_assert_true (chess_record_is_practice (rematch));
  rig_close (model);
}

static void
test_odds (void)
{
  char fen[CHESS_FEN_SIZE];
  ChessPosition position;

  chess_position_init_odds (&position, CHESS_ODDS_ROOK, CHESS_WHITE);
  g_assert_cmpstr (chess_setup_write_fen (&position.setup, fen), ==,
                   "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
  chess_position_init_odds (&position, CHESS_ODDS_QUEEN_AND_ROOKS, CHESS_BLACK);
  g_assert_cmpstr (chess_setup_write_fen (&position.setup, fen), ==,
                   "1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1");
}

static void
test_play_on (void)
{
  ChessModel *model = rig_open (rig_path (NULL));
  int suggested = chess_ladder_suggest (chess_library_get_ladder (rig_library (model)));
  g_autofree char *id = NULL;
  const ChessRecord *record;
  ChessPosition position;

  g_assert_true (
      chess_position_parse_fen (&position, "4k3/8/8/8/8/8/r7/4K3 w - - 0 1", FALSE, NULL));
  g_assert_true (chess_play_on (model, &position, NULL));
  record = chess_game_get_record (chess_model_get_game (model));
  g_assert_cmpint (chess_record_get_home_color (record), ==, CHESS_BLACK);
  g_assert_cmpint (record->seats[CHESS_WHITE].opponent, ==, suggested);
  g_assert_false (record->rated);

  /* Asking for that opponent starts a whole game, and goes on with it unless a new one is wanted.
   */
  g_assert_true (chess_play_opponent (model, suggested, NULL));
  record = chess_game_get_record (chess_model_get_game (model));
  g_assert_true (record->rated);
  g_assert_true (chess_play_opponent (model, suggested, NULL));
  g_assert_true (chess_game_get_record (chess_model_get_game (model)) == record);
  id = g_strdup (record->id);
  g_assert_true (chess_play_new_game (model, suggested, NULL));
  record = chess_game_get_record (chess_model_get_game (model));
  g_assert_cmpstr (record->id, !=, id);
  g_assert_cmpint (chess_record_get_home_color (record), ==, CHESS_WHITE);
  rig_close (model);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add_func ("/ladder/glicko-2", test_glicko);
  g_test_add_func ("/ladder/finds-the-learner", test_finds_the_learner);
  g_test_add_func ("/ladder/only-unaided-games-are-rated", test_only_unaided_games_are_rated);
  g_test_add_func ("/ladder/practice-does-not-count", test_practice_does_not_count);
  g_test_add_func ("/ladder/odds", test_odds);
  for (gsize i = 0; i < G_N_ELEMENTS (climbs); i++)
    g_test_add_data_func (climbs[i].path, &climbs[i], test_climb);

  g_test_add_func ("/ladder/play-on", test_play_on);
  return g_test_run ();
}
