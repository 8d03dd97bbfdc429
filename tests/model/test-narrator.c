/* What is said of a game, and the opponent who comes next. */

#include "engine/opponents.h"
#include "marks/marks.h"
#include "model/narrator.h"
#include "play-fixtures.h"

#define MATE_IN_ONE "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

typedef struct
{
  const char *path, *fen, *moves, *words, *topic;
  ChessMessageTone tone;
  ChessPrompt prompt;
} StateCase;

static const StateCase states[] = {
  { "/narrator/first-turn", START, "", "Choose a white piece" },
  { "/narrator/their-turn", START, "e4", "from e2 to e4. It is Black’s turn." },
  { "/narrator/your-turn", START, "e4 e5", "from e7 to e5. Your turn." },
  { "/narrator/check", START, "d4 e6 e4 Bb4", "out of check", "check", CHESS_MESSAGE_WARNING },
  { "/narrator/win", MATE_IN_ONE, "Ra8", "You win!", "checkmate", CHESS_MESSAGE_SUCCESS },
  { "/narrator/loss", START, "f3 e5 g4 Qh4", "You lost this time.", "checkmate",
    CHESS_MESSAGE_ADVICE },
  { "/narrator/claim", START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "three times", NULL,
    CHESS_MESSAGE_ADVICE, CHESS_PROMPT_CLAIM_DRAW },
};

static void
test_state (gconstpointer data)
{
  const StateCase *row = data;
  g_autoptr (ChessGame) game = start_game (row->fen, 1);
  g_autoptr (ChessMessage) message = NULL;

  play (game, row->moves);
  message = chess_narrate (game, CHESS_GAME_MOVED);
  assert_says (message, row->words);
  g_assert_cmpstr (message->topic, ==, row->topic);
  g_assert_cmpint (message->tone, ==, row->tone);
  g_assert_cmpint (message->prompt, ==, row->prompt);
}

typedef struct
{
  const char *path, *fen, *moves, *topic, *marked;
  guint line_length;
} SpecialCase;

static const SpecialCase specials[] = {
  { "/narrator/special/en-passant", "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1", "e4 dxe3", "en-passant",
    "e4", 2 },
  { "/narrator/special/en-passant-at-once", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1", "dxe3",
    "en-passant", "e4", 1 },
  { "/narrator/special/castling", "4k2r/8/8/8/8/8/8/4K3 w k - 0 1", "Kd1 O-O", "castling", "g8",
    1 },
  { "/narrator/special/promotion", "4k3/8/8/8/8/8/p7/4K3 w - - 0 1", "Ke2 a1=Q", "promotion", "a1",
    1 },
  { "/narrator/special/not-ordinary", START, "e4 e5" },
  { "/narrator/special/not-ones-own", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O" },
  { "/narrator/special/not-at-the-end", "4k3/8/8/8/8/1P6/p5PP/7K w - - 0 1", "b4 a1=Q" },
};

static void
test_special (gconstpointer data)
{
  const SpecialCase *row = data;
  g_autoptr (ChessGame) game = start_game (row->fen, 1);
  g_autoptr (ChessMessage) message = NULL;
  ChessSetup replayed;

  play (game, row->moves);
  message = chess_narrate_special_move (game);
  g_assert_cmpstr (message != NULL ? message->topic : NULL, ==, row->topic);
  if (message == NULL)
    return;

  g_assert_cmpstr (chess_square_name (g_array_index (message->marks, ChessMark, 0).from), ==,
                   row->marked);
  g_assert_cmpuint (message->line->len, ==, row->line_length);
  replayed = message->line_start;
  for (guint i = 0; i < message->line->len; i++)
    chess_setup_play (&replayed, g_array_index (message->line, ChessMove, i));
  g_assert_true (
      chess_setup_same (&replayed, &chess_history_get_current (get_history (game))->setup));
}

static void
assert_obstacle (ChessGame *game, ChessCoach *coach, const char *words)
{
  g_autoptr (ChessMessage) message = chess_narrate_obstacle (game, coach);

  g_assert_nonnull (message);
  assert_says (message, words);
}

static void
test_obstacles (void)
{
  g_autoptr (ChessCoach) coach = chess_coach_new ();
  g_autoptr (ChessGame) game = start_game (START, 1);
  g_autoptr (ChessGame) between_people = start_game (START, -1);

  g_assert_null (chess_narrate_obstacle (game, coach));

  chess_coach_set_banned (coach, coach, TRUE);
  assert_obstacle (game, coach, "Lichess allows no help");
  g_assert_null (chess_narrate_obstacle (between_people, coach));
  chess_coach_set_banned (coach, coach, FALSE);

  play (game, "e4");
  assert_obstacle (game, coach, "Wait for their move");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    g_test_add_data_func (states[i].path, &states[i], test_state);
  for (gsize i = 0; i < G_N_ELEMENTS (specials); i++)
    g_test_add_data_func (specials[i].path, &specials[i], test_special);
  g_test_add_func ("/narrator/obstacles", test_obstacles);

  return g_test_run ();
}
