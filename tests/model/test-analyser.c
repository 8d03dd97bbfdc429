/* Live analysis, by our engine and by scripts that speak UCI. */

#include "core/fen.h"
#include "game/uci-analyst.h"
#include "model/analyser.h"
#include "model/line-text.h"
#include "pgn/names.h"
#include "rig.h"
#include "words/advice/advice.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define BLACK_MATES "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 9"

typedef struct
{
  ChessCoach *coach;
  ChessAnalyser *analyser;
  const ChessEngineLines *found;
  char *words;
} Fixture;

static void
explained_cb (Fixture *self, const ChessAdvice *advice)
{
  g_free (self->words);
  self->words = chess_describe_advice (advice);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->coach = chess_coach_new ();
  self->analyser = chess_analyser_new (self->coach, NULL);
  self->found = chess_analyser_get_lines (self->analyser);
  g_signal_connect_swapped (self->analyser, "explained", G_CALLBACK (explained_cb), self);
  g_object_set (self->analyser, "enabled", TRUE, "in-sight", TRUE, NULL);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->analyser);
  g_assert_finalize_object (self->coach);
  g_free (self->words);
}

static void
show (Fixture *self, const char *fen)
{
  g_autoptr (ChessHistory) history = NULL;
  ChessPosition position;

  g_assert_true (chess_position_parse_fen (&position, fen, FALSE, NULL));
  history = chess_history_new (&position);
  chess_analyser_set_history (self->analyser, history);
}

static void
assert_line (const ChessEngineLine *line, const ChessSetup *setup, const char *expected)
{
  g_autofree char *score = chess_pgn_name_eval (chess_engine_line_get_eval (line, setup));
  g_autofree char *moves = chess_engine_line_dup_text (line, setup, FALSE);
  g_autofree char *text = g_strjoin (" ", score, moves, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_own (Fixture *self, gconstpointer data)
{
  show (self, START);
  show (self, BLACK_MATES);
  RIG_WAIT_UNTIL (self->words != NULL);
  g_assert_cmpint (self->found->count, ==, CHESS_MAX_ENGINE_LINES);
  assert_line (&self->found->lines[0], chess_analyser_get_setup (self->analyser), "#−1 9… Ra1#");
  g_assert_nonnull (strstr (self->words, "mate"));

  show (self, "7k/8/8/8/8/8/6q1/7K w - - 0 1");
  RIG_WAIT_UNTIL (self->found->count > 0);
  g_assert_cmpint (self->found->count, ==, 1);

  show (self, "4k3/8/8/8/8/8/5PPP/r5K1 w - - 1 10");
  g_assert_null (chess_analyser_get_setup (self->analyser));
  g_assert_cmpint (self->found->count, ==, 0);
}

static void
test_stops (Fixture *self, gconstpointer data)
{
  show (self, START);
  RIG_WAIT_UNTIL (self->found->count > 0);
  chess_coach_set_banned (self->coach, self, TRUE);
  g_assert_cmpint (self->found->count, ==, 0);
  g_assert_nonnull (strstr (chess_analyser_get_problem (self->analyser), "Lichess"));

  chess_coach_set_banned (self->coach, self, FALSE);
  RIG_WAIT_UNTIL (self->found->count > 0);
  g_object_set (self->analyser, "in-sight", FALSE, NULL);
  g_assert_cmpint (self->found->count, ==, 0);
  g_assert_null (chess_analyser_get_problem (self->analyser));
}

/* @cases are those of a shell's "case" on each command. */
static void
use_script (Fixture *self, const char *name, const char *cases)
{
  g_autofree char *script = g_strdup_printf ("#!/bin/sh\nwhile read -r line; do case $line in\n"
                                             "uci) echo uciok;;\n%s\nesac; done\n",
                                             cases);

  g_assert_true (
      g_file_set_contents_full (rig_path (name), script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  g_object_set (self->analyser, "program", rig_path (name), NULL);
}

/* Its last word on the first position would be legal in the second too. */
static void
test_late_answer (Fixture *self, gconstpointer data)
{
  use_script (self, "engine",
              "go*) n=$((n + 1)); echo \"info depth 9 score cp ${n}00 pv e2e4 e7e5\";"
              " [ $n = 2 ] && echo bestmove e2e4;;"
              "stop) echo info depth 9 multipv 2 score cp 0 pv d2d4; echo bestmove e2e4;;");
  show (self, START);
  RIG_WAIT_UNTIL (self->found->count > 0);
  show (self, START);
  RIG_WAIT_UNTIL (self->found->finished);
  g_assert_cmpint (self->found->count, ==, 1);
  assert_line (&self->found->lines[0], chess_analyser_get_setup (self->analyser), "+2.0 1. e4 e5");
}

static void
test_failures (Fixture *self, gconstpointer data)
{
  static const char *const rows[][3] = {
    { "dies", "go*) exit;;", "closed unexpectedly" },
    { "silent", "go*) echo bestmove e2e4;;", "does not show" },
  };

  show (self, START);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      use_script (self, rows[i][0], rows[i][1]);
      RIG_WAIT_UNTIL (chess_analyser_get_problem (self->analyser) != NULL);
      g_assert_nonnull (strstr (chess_analyser_get_problem (self->analyser), rows[i][2]));
    }

  g_object_set (self->analyser, "program", rig_path ("missing"), NULL);
  g_assert_nonnull (strstr (chess_analyser_get_problem (self->analyser), "could not be started"));
  g_object_set (self->analyser, "program", "", NULL);
  RIG_WAIT_UNTIL (self->found->count > 0);
}

static void
test_info (void)
{
  static const struct
  {
    const char *text;
    int rank;
    const char *line;
  } rows[] = {
    { "info depth 5 multipv 2 score cp -31 nodes 9 pv g1f3  d7d5", 2, "−0.3 1. Nf3 d5" },
    { "info score mate 3 pv e2e4 e2e4 d2d4", 1, "#3 1. e4" },
    { "info score mate -2 pv f2f3", 1, "#−2 1. f3" },
    { "info score cp 99999999999999999999 pv e2e4", 1, "+200.0 1. e4" },
    { "info score cp 20 lowerbound pv e2e4" },
    { "info string score cp 20 pv e2e4" },
    { "info score cp 20 pv e2e5" },
    { "info depth 3 pv e2e4" },
    { "info" },
  };
  ChessPosition start;

  chess_position_init_standard (&start);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      ChessEngineLine line;

      g_assert_cmpint (chess_uci_parse_info (rows[i].text, &start.setup, &line), ==, rows[i].rank);
      if (rows[i].rank > 0)
        assert_line (&line, &start.setup, rows[i].line);
    }
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add ("/analyser/own", Fixture, NULL, set_up, test_own, tear_down);
  g_test_add ("/analyser/stops", Fixture, NULL, set_up, test_stops, tear_down);
  g_test_add ("/analyser/late-answer", Fixture, NULL, set_up, test_late_answer, tear_down);
  g_test_add ("/analyser/failures", Fixture, NULL, set_up, test_failures, tear_down);
  g_test_add_func ("/analyser/info", test_info);

  return g_test_run ();
}
