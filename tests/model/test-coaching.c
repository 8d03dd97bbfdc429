/* The coach beside a game. */

#include "model/coaching.h"
#include "play-fixtures.h"

#define STALEMATE_NEAR "7k/8/5K2/8/8/8/8/1Q6 w - - 0 60"
#define FORK "r3k3/pp6/8/3N4/8/8/PP3PPP/6K1 w - - 0 1"
#define QUEEN_AND_PAWN "4k3/8/4p3/8/8/8/8/3QK3 w - - 0 1"

typedef struct
{
  ChessCoach *coach;
  ChessGame *game;
  ChessCoaching *coaching;

  int n_said;
  char *text;
  ChessPrompt prompt;
  guint line_length;
} Fixture;

static void
said_cb (Fixture *self, const ChessMessage *message)
{
  self->n_said++;
  g_free (self->text);
  self->text = g_strdup (message->text);
  self->prompt = message->prompt;
  self->line_length = message->line->len;
}

static void
set_up (Fixture *self, gconstpointer fen)
{
  self->coach = chess_coach_new ();
  self->game = start_game (fen, 1);
  self->coaching = chess_coaching_new (self->coach, self->game);
  g_signal_connect_swapped (self->coaching, "said", G_CALLBACK (said_cb), self);
}

/* Every search holds the coach, so once that is gone no answer is on its way. */
static void
tear_down (Fixture *self, gconstpointer fen)
{
  g_assert_finalize_object (self->coaching);
  g_object_add_weak_pointer (G_OBJECT (self->coach), (gpointer *) &self->coach);
  g_object_unref (self->coach);
  while (g_atomic_pointer_get (&self->coach) != NULL)
    g_main_context_iteration (NULL, FALSE);
  g_assert_finalize_object (self->game);
  g_free (self->text);
}

static int
get_length (Fixture *self)
{
  return chess_history_get_length (get_history (self->game));
}

static gboolean
was_helped (Fixture *self, int ply)
{
  return chess_record_was_helped (chess_game_get_record (self->game), ply);
}

/* Returns whether the game got the move. */
static gboolean
try_move (Fixture *self, const char *move)
{
  int n_said = self->n_said, length = get_length (self);

  chess_coaching_play (self->coaching, parse_move (self->game, move));
  while (self->n_said == n_said && get_length (self) == length)
    g_main_context_iteration (NULL, TRUE);
  return get_length (self) > length;
}

static void
ask_for_hint (Fixture *self)
{
  int n_said = self->n_said;

  chess_coaching_give_hint (self->coaching);
  while (self->n_said == n_said)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_hint_grows (Fixture *self, gconstpointer fen)
{
  for (int step = 0; step < CHESS_HINT_MOVE; step++)
    {
      ask_for_hint (self);
      g_assert_cmpint (self->prompt, ==, CHESS_PROMPT_MORE_HELP);
      g_assert_cmpuint (self->line_length, ==, 0);
    }
  ask_for_hint (self);
  g_assert_cmpint (self->prompt, ==, CHESS_PROMPT_NONE);
  g_assert_cmpuint (self->line_length, >, 0);

  play (self->game, "e4 e5 Nf3 Nc6");
  g_assert_true (was_helped (self, 0));
  g_assert_false (was_helped (self, 2));

  ask_for_hint (self);
  g_assert_cmpint (self->prompt, ==, CHESS_PROMPT_MORE_HELP);
}

static void
test_second_try (Fixture *self, gconstpointer fen)
{
  g_assert_false (try_move (self, "Qd5"));
  g_assert_cmpint (self->prompt, ==, CHESS_PROMPT_SECOND_TRY);
  g_assert_cmpuint (self->line_length, >=, 2);

  chess_coaching_cancel (self->coaching);
  chess_coaching_play_anyway (self->coaching);
  g_assert_cmpint (get_length (self), ==, 0);

  g_assert_true (try_move (self, "Qd6"));
  g_assert_true (was_helped (self, 0));
}

static void
test_play_anyway (Fixture *self, gconstpointer fen)
{
  ChessMove move = parse_move (self->game, "Qd5");

  g_assert_false (try_move (self, "Qd5"));
  chess_coaching_play_anyway (self->coaching);
  g_assert_cmpint (chess_history_get_move (get_history (self->game), 0), ==, move);
  g_assert_cmpint (chess_coaching_get_held_move (self->coaching), ==, CHESS_NO_MOVE);
}

static void
test_stalemate (Fixture *self, gconstpointer fen)
{
  g_assert_false (try_move (self, "Qg6"));
  assert_says (self, "talemate");
}

static void
test_repetition (Fixture *self, gconstpointer fen)
{
  play (self->game, "Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1 Kh8");
  g_assert_false (try_move (self, "Qb2"));
  assert_says (self, "draw");
}

static gboolean
is_praising (Fixture *self)
{
  g_autoptr (ChessMessage) message = chess_coaching_narrate (self->coaching, CHESS_GAME_MOVED);

  return message->tone == CHESS_MESSAGE_SUCCESS && strstr (message->text, "knight") != NULL;
}

static void
test_praise (Fixture *self, gconstpointer fen)
{
  g_assert_true (try_move (self, "Nc7"));
  g_assert_true (is_praising (self));
  play (self->game, "Kd7");
  g_assert_true (is_praising (self));
  g_assert_true (try_move (self, "Nxa8"));
  g_assert_false (is_praising (self));
}

static void
test_no_praise_after_help (Fixture *self, gconstpointer fen)
{
  ask_for_hint (self);
  g_assert_true (try_move (self, "Nc7"));
  g_assert_false (is_praising (self));
}

static void
test_warnings_off (Fixture *self, gconstpointer fen)
{
  g_object_set (self->coaching, "warnings", CHESS_WARNINGS_NEVER, NULL);
  g_assert_true (try_move (self, "Qd5"));
  g_assert_false (was_helped (self, 0));
}

static void
test_threats_are_help (Fixture *self, gconstpointer fen)
{
  chess_coaching_show_threats (self->coaching);
  g_assert_true (was_helped (self, 0));
}

static void
test_take_back_is_help (Fixture *self, gconstpointer fen)
{
  play (self->game, "e4 e5");
  chess_player_act (chess_game_get_player (self->game, CHESS_WHITE), CHESS_ACTION_TAKE_BACK);
  g_assert_cmpint (get_length (self), ==, 0);
  play (self->game, "d4");
  g_assert_true (was_helped (self, 0));
}

static void
test_banned (Fixture *self, gconstpointer fen)
{
  chess_coach_set_banned (self->coach, self, TRUE);
  ask_for_hint (self);
  assert_says (self, "Lichess allows no help");
  chess_coaching_show_threats (self->coaching);
  assert_says (self, "Lichess allows no help");
  g_assert_true (try_move (self, "Qd5"));
  g_assert_false (was_helped (self, 0));
}

/* tear_down() waits for the search, whose answer must touch nothing. */
static void
test_dropped_in_mid_search (Fixture *self, gconstpointer fen)
{
  chess_coaching_give_hint (self->coaching);
  play (self->game, "e4 e5");
  chess_coaching_play (self->coaching, parse_move (self->game, "Nf3"));
  g_assert_cmpint (self->n_said, ==, 0);
  g_assert_cmpint (get_length (self), ==, 2);
}

static void
add (const char *path, const char *fen, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, fen, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/coaching/hint-grows", START, test_hint_grows);
  add ("/coaching/second-try", QUEEN_AND_PAWN, test_second_try);
  add ("/coaching/play-anyway", QUEEN_AND_PAWN, test_play_anyway);
  add ("/coaching/stalemate", STALEMATE_NEAR, test_stalemate);
  add ("/coaching/repetition", STALEMATE_NEAR, test_repetition);
  add ("/coaching/praise", FORK, test_praise);
  add ("/coaching/no-praise-after-help", FORK, test_no_praise_after_help);
  add ("/coaching/warnings-off", QUEEN_AND_PAWN, test_warnings_off);
  add ("/coaching/threats-are-help", START, test_threats_are_help);
  add ("/coaching/take-back-is-help", START, test_take_back_is_help);
  add ("/coaching/banned", QUEEN_AND_PAWN, test_banned);
  add ("/coaching/dropped-in-mid-search", START, test_dropped_in_mid_search);

  return g_test_run ();
}
