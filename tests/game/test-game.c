/* Clocks, offers and taking back, under a clock that the test winds by hand. */

#include "core/movegen.h"
#include "core/random.h"
#include "game/game.h"
#include "game/human-player.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

static gint64 time_now;

static gint64
now (void)
{
  return time_now;
}

static ChessRecord *
record_new (const char *fen, int seconds, int increment)
{
  ChessPosition start;

  g_assert_true (chess_position_parse_fen (&start, fen, FALSE, NULL));
  return chess_record_new (&start, (ChessTimeControl){ seconds * 1000, increment * 1000 });
}

static ChessGame *
start_game (ChessRecord *record)
{
  ChessGame *game =
      chess_game_new (record, chess_human_player_new (), chess_human_player_new (), now);

  chess_game_set_paused (game, FALSE);
  return game;
}

static void
think (ChessGame *game, int seconds)
{
  for (int i = 0; i < seconds; i++)
    {
      time_now += G_USEC_PER_SEC;
      chess_game_tick (game);
    }
}

static void
play (ChessGame *game, const char *line)
{
  g_auto (GStrv) moves = g_strsplit (line, " ", -1);

  for (int i = 0; moves[i] != NULL; i++)
    {
      const ChessSetup *setup =
          &chess_history_get_current (chess_game_get_record (game)->history)->setup;
      ChessMove move;

      g_assert_cmpint (chess_setup_parse_move (setup, moves[i], &move), ==, CHESS_NOTATION_OK);
      chess_player_move (chess_game_get_player (game, setup->turn), move);
    }
}

static void
act (ChessGame *game, ChessColor color, ChessAction action)
{
  chess_player_act (chess_game_get_player (game, color), action);
}

static int
count_moves (ChessGame *game)
{
  return chess_history_get_length (chess_game_get_record (game)->history);
}

static void
assert_clocks (ChessGame *game, int white, int black)
{
  g_assert_cmpint (chess_game_get_record (game)->remaining[CHESS_WHITE], ==, white * 1000);
  g_assert_cmpint (chess_game_get_record (game)->remaining[CHESS_BLACK], ==, black * 1000);
}

static void
assert_outcome (ChessGame *game, ChessResult result, ChessEnding ending)
{
  g_assert_cmpint (chess_game_get_record (game)->outcome.result, ==, result);
  g_assert_cmpint (chess_game_get_record (game)->outcome.ending, ==, ending);
}

static void
test_increment (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 180, 2));

  assert_clocks (game, 180, 180);
  think (game, 5);
  play (game, "e4");
  assert_clocks (game, 177, 180);
}

static void
test_suspend (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 240, 0));

  time_now += 20 * G_TIME_SPAN_MINUTE;
  chess_game_tick (game);
  assert_clocks (game, 240, 240);
  think (game, 1);
  assert_clocks (game, 239, 240);
}

static void
test_pause (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 60, 0));

  think (game, 3);
  chess_game_set_paused (game, TRUE);
  think (game, 100);
  play (game, "e4");
  g_assert_false (chess_game_is_paused (game));
  think (game, 2);
  assert_clocks (game, 57, 58);
}

static void
test_timeout (void)
{
  g_autoptr (ChessGame) lost = start_game (record_new (START, 10, 5));
  g_autoptr (ChessGame) drawn = NULL;

  /* The flag falls between two ticks, and the late move does not count. */
  think (lost, 9);
  time_now += G_USEC_PER_SEC;
  play (lost, "e4");
  g_assert_cmpint (count_moves (lost), ==, 0);
  assert_outcome (lost, CHESS_RESULT_BLACK_WINS, CHESS_ENDING_TIMEOUT);

  drawn = start_game (record_new ("6k1/8/8/8/8/8/1Q6/K7 w - - 0 1", 10, 0));
  think (drawn, 10);
  assert_outcome (drawn, CHESS_RESULT_DRAW, CHESS_ENDING_TIMEOUT_INSUFFICIENT_MATERIAL);
}

static void
test_resign (void)
{
  g_autoptr (ChessGame) lost = start_game (record_new (START, 0, 0));
  g_autoptr (ChessGame) drawn = start_game (record_new ("6k1/8/8/8/8/8/1Q6/K7 w - - 0 1", 0, 0));

  act (lost, CHESS_BLACK, CHESS_ACTION_RESIGN);
  assert_outcome (lost, CHESS_RESULT_WHITE_WINS, CHESS_ENDING_RESIGNATION);
  play (lost, "e4");
  g_assert_cmpint (count_moves (lost), ==, 0);

  act (drawn, CHESS_WHITE, CHESS_ACTION_RESIGN);
  assert_outcome (drawn, CHESS_RESULT_DRAW, CHESS_ENDING_RESIGNATION);
}

static void
test_draw_offer (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 0, 0));

  g_assert_false (chess_game_allows (game, CHESS_WHITE, CHESS_ACTION_OFFER_DRAW));
  play (game, "e4 e5");
  act (game, CHESS_WHITE, CHESS_ACTION_OFFER_DRAW);
  act (game, CHESS_WHITE, CHESS_ACTION_ACCEPT);
  g_assert_false (chess_game_is_over (game));
  act (game, CHESS_BLACK, CHESS_ACTION_DECLINE);
  act (game, CHESS_BLACK, CHESS_ACTION_ACCEPT);
  g_assert_false (chess_game_is_over (game));
  /* It outlasts one's own move, but not the opponent's. */
  act (game, CHESS_WHITE, CHESS_ACTION_OFFER_DRAW);
  play (game, "Nf3 Nc6");
  g_assert_cmpint (chess_game_get_offer (game, NULL), ==, CHESS_ACTION_NONE);
  act (game, CHESS_WHITE, CHESS_ACTION_OFFER_DRAW);
  play (game, "Bc4");
  act (game, CHESS_BLACK, CHESS_ACTION_ACCEPT);
  assert_outcome (game, CHESS_RESULT_DRAW, CHESS_ENDING_AGREEMENT);
}

static void
test_claim (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 0, 0));

  play (game, "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8 d4");
  act (game, CHESS_BLACK, CHESS_ACTION_CLAIM_DRAW);
  g_assert_false (chess_game_is_over (game));
  act (game, CHESS_WHITE, CHESS_ACTION_TAKE_BACK);
  act (game, CHESS_WHITE, CHESS_ACTION_CLAIM_DRAW);
  assert_outcome (game, CHESS_RESULT_DRAW, CHESS_ENDING_THREEFOLD);
}

static void
test_only_legal_moves_in_turn (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 0, 0));
  ChessSquare e2 = chess_square_parse ("e2");

  chess_player_move (chess_game_get_player (game, CHESS_BLACK),
                     chess_move_new (e2, e2 + 8, CHESS_MOVE_NORMAL));
  chess_player_move (chess_game_get_player (game, CHESS_WHITE),
                     chess_move_new (e2, e2 + 24, CHESS_MOVE_NORMAL));
  g_assert_cmpint (count_moves (game), ==, 0);
}

/* Taking back every move of a random game passes through the same positions and clocks. */
static void
test_take_back_retraces (void)
{
  ChessRandom random = { 2 };

  for (int round = 0; round < 10; round++)
    {
      g_autoptr (ChessGame) game = start_game (record_new (START, 3600, 3));
      g_autoptr (GPtrArray) before =
          g_ptr_array_new_with_free_func ((GDestroyNotify) chess_record_free);
      const ChessRecord *record = chess_game_get_record (game);

      while (!chess_game_is_over (game) && count_moves (game) < 120)
        {
          ChessMoveList list;

          g_ptr_array_add (before, chess_record_dup (record));
          chess_setup_list_moves (&chess_history_get_current (record->history)->setup, &list);
          think (game, chess_random_below (&random, 6));
          chess_player_move (chess_game_get_player (game, chess_game_get_turn (game)),
                             list.moves[chess_random_below (&random, list.count)]);
        }

      for (int ply = count_moves (game) - 1; ply >= 0; ply--)
        {
          const ChessRecord *old = before->pdata[ply];

          act (game, CHESS_WHITE, CHESS_ACTION_TAKE_BACK);
          g_assert_true (chess_setup_same (&chess_history_get_current (record->history)->setup,
                                           &chess_history_get_current (old->history)->setup));
          g_assert_cmpmem (record->remaining, sizeof record->remaining, old->remaining,
                           sizeof old->remaining);
          g_assert_false (chess_game_is_over (game));
        }
      g_assert_false (chess_game_allows (game, CHESS_WHITE, CHESS_ACTION_TAKE_BACK));
    }
}

static void
test_computer_answers (void)
{
  ChessRecord *record = record_new (START, 6, 0);
  ChessGame *game;

  record->seats[CHESS_BLACK].kind = CHESS_SEAT_LEVEL;
  game = chess_game_new_for_record (record);
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);

  play (game, "e4");
  act (game, CHESS_WHITE, CHESS_ACTION_TAKE_BACK);
  play (game, "d4");
  while (count_moves (game) < 2)
    g_main_context_iteration (NULL, TRUE);

  act (game, CHESS_WHITE, CHESS_ACTION_TAKE_BACK);
  g_assert_cmpint (count_moves (game), ==, 0);

  play (game, "c4");
  g_object_unref (game);
  g_assert_null (game);
}

static void
test_no_timer_without_a_clock (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 0, 0));

  play (game, "e4");
  g_assert_null (g_main_context_find_source_by_user_data (NULL, game));
}

static void
test_help_is_noted (void)
{
  g_autoptr (ChessGame) game = start_game (record_new (START, 0, 0));
  g_autoptr (ChessRecord) copy = NULL;

  play (game, "e4");
  chess_game_note_help (game);
  chess_game_note_help (game);
  play (game, "e5");
  chess_game_note_help (game);
  act (game, CHESS_WHITE, CHESS_ACTION_TAKE_BACK);

  copy = chess_record_dup (chess_game_get_record (game));
  g_assert_cmpuint (copy->helped->len, ==, 1);
  g_assert_true (chess_record_was_helped (copy, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/clock/increment", test_increment);
  g_test_add_func ("/clock/suspend", test_suspend);
  g_test_add_func ("/clock/pause", test_pause);
  g_test_add_func ("/clock/timeout", test_timeout);
  g_test_add_func ("/clock/idle", test_no_timer_without_a_clock);
  g_test_add_func ("/game/resign", test_resign);
  g_test_add_func ("/game/draw-offer", test_draw_offer);
  g_test_add_func ("/game/claim", test_claim);
  g_test_add_func ("/game/only-legal-moves-in-turn", test_only_legal_moves_in_turn);
  g_test_add_func ("/game/take-back-retraces", test_take_back_retraces);
  g_test_add_func ("/game/computer-answers", test_computer_answers);
  g_test_add_func ("/game/help-is-noted", test_help_is_noted);

  return g_test_run ();
}
