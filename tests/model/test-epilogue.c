/* What the end of a game means to the learner. */

#include "model/epilogue.h"
#include "play-fixtures.h"
#include "rig.h"

#define MATE_IN_ONE "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

/* As start_game(), to the end of @moves, in the current learner's library. */
static ChessEpilogue *
finish (ChessModel *model, const char *fen, int opponent, const char *moves)
{
  g_autoptr (ChessGame) game = start_game (fen, opponent);

  chess_library_add (rig_library (model), game);
  play (game, moves);
  g_assert_true (chess_game_is_over (game));
  return chess_epilogue_new (model, game);
}

static gboolean
wins_first (ChessModel *model, int opponent)
{
  g_autoptr (ChessEpilogue) epilogue = finish (model, MATE_IN_ONE, opponent, "Ra8");
  g_autoptr (ChessMessage) message = NULL;
  gboolean first;

  /* It stays a first win once the ladder has counted it. */
  rig_flush (model);
  first = chess_epilogue_is_first_win (epilogue);
  message = chess_epilogue_narrate (epilogue);
  assert_says (message, "no move can save it");
  g_assert_cmpint (strstr (message->text, "first win") != NULL, ==, first);
  return first;
}

static void
test_first_win (void)
{
  ChessModel *model = rig_open (rig_path (NULL));

  g_assert_true (wins_first (model, 1));
  g_assert_false (wins_first (model, 1));
  g_assert_true (wins_first (model, 2));
  g_assert_false (wins_first (model, -1));
  rig_close (model);

  model = rig_open (rig_path (NULL));
  rig_flush (model);
  g_assert_false (wins_first (model, 2));
  rig_switch (model, chess_model_add_learner (model, "Dara"));
  g_assert_true (wins_first (model, 2));
  rig_close (model);
}

typedef struct
{
  const char *path, *fen, *moves, *heading, *advice;
} AdviceCase;

static const AdviceCase advice_cases[] = {
  { "/epilogue/advice/loss", START, "f3 e5 g4 Qh4", "You lost this time.", "look at every check" },
  { "/epilogue/advice/stalemate", "k7/8/8/2Q5/8/8/8/7K w - - 0 1", "Qc7",
    "It is a draw. Stalemate!", "leave the other side a move" },
};

static void
advised_cb (gboolean *advised)
{
  *advised = TRUE;
}

static void
test_advice (gconstpointer data)
{
  const AdviceCase *row = data;
  ChessModel *model = rig_open (rig_path (NULL));
  ChessEpilogue *epilogue = finish (model, row->fen, 1, row->moves);
  g_autoptr (ChessMessage) message = NULL;
  gboolean advised = FALSE;

  g_assert_false (chess_epilogue_is_first_win (epilogue));
  g_signal_connect_swapped (epilogue, "advised", G_CALLBACK (advised_cb), &advised);
  RIG_WAIT_UNTIL (advised);

  message = chess_epilogue_narrate (epilogue);
  assert_says (message, row->heading);
  assert_says (message, row->advice);
  g_assert_nonnull (message->lesson);

  rig_flush (model);
  g_assert_cmpint (rig_select (rig_path (NULL), "SELECT count(*) FROM reviews"), ==, 1);
  g_assert_finalize_object (epilogue);
  rig_close (model);
}

static void
test_left_during_review (void)
{
  ChessModel *model = rig_open (rig_path (NULL));

  g_assert_finalize_object (finish (model, START, 1, "f3 e5 g4 Qh4"));
  rig_flush (model);
  rig_close (model);
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add_func ("/epilogue/first-win", test_first_win);
  for (gsize i = 0; i < G_N_ELEMENTS (advice_cases); i++)
    g_test_add_data_func (advice_cases[i].path, &advice_cases[i], test_advice);
  g_test_add_func ("/epilogue/left-during-review", test_left_during_review);

  return g_test_run ();
}
