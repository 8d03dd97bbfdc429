/* Every kind of sentence is true wherever it is said. The lines here are given or drawn by lot, not
 * searched, since a sentence must hold for any legal line. */

#include "claims.h"
#include "coach/causes.h"
#include "coach/compose.h"
#include "coach/explain.h"
#include "coach/remarks.h"
#include "coach/tactics.h"
#include "coach/threats.h"
#include "core/random.h"
#include "words/advice/advice.h"

/* The kinds that chance seldom brings up. A mate's line is forced. */
static const struct
{
  const char *fen, *line;
} rarities[] = {
  { "6rk/6pp/8/6N1/8/8/8/K7 w - - 0 1", "Nf7#" },
  { "7k/R7/5N2/8/8/8/8/K7 w - - 0 1", "Rh7#" },
  { "7k/R7/8/8/8/8/8/KR6 w - - 0 1", "Rb8#" },
  { "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#" },
  { "7k/8/8/8/1p6/8/P6K/8 w - - 0 1", "a4 bxa3" },
  { "k7/8/1K2P3/8/8/8/P7/8 w - - 0 1", "e7 Kb8 a3 Ka8 a4 Kb8 e8=Q#" },
  { "rR4k1/P7/8/8/8/5K2/8/8 b - - 0 1", "Rxb8 axb8=Q+" },
  { "7k/8/6K1/8/8/8/Q7/8 w - - 0 1", "Qf7" },
  { "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4", "Qxf7#" },
  { "8/8/8/4k3/8/8/8/KR6 w - - 0 1", "Rb4" },
  { "8/8/8/4k3/8/8/8/KR6 w - - 0 1", "Kb2" },
  { "4k3/R7/3K4/8/8/8/8/8 w - - 0 1", "Rb7" },
  { "8/8/8/8/P6k/8/8/K7 w - - 0 1", "a5 Kg5 a6 Kf6 a7 Ke7 a8=Q" },
  { "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "Ra1 Rd1+ Rxd1" },
  { "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1", "Rd7 Ra1+ Rd1 Rxd1#" },
  { "4k3/7p/8/3q4/4N3/8/8/4R1K1 w - - 0 1", "Nf6+ Kf7 Nxd5" },
  { "6k1/3r4/8/3n2b1/8/8/8/2BR2K1 w - - 0 1", "Bxg5" },
  { "3q2k1/8/8/b2n4/8/1B6/8/R5K1 w - - 0 1", "Bxd5+ Qxd5 Rxa5" },
  { "6k1/p4ppp/8/7n/8/3B4/6P1/3Q2K1 w - - 0 1", "Qxh5" },
  { "5rk1/5ppp/8/n7/8/3B4/8/4Q1K1 w - - 0 1", "Qe4 g6 Qa4" },
  { "n4rk1/5ppp/8/8/8/3B4/8/4Q1K1 w - - 0 1", "Qe4 g6 Qxa8 Rxa8" },
  { "5rk1/1n3ppp/8/8/8/3B4/8/4Q1K1 w - - 0 1", "Qe4 g6 Qxb7" },
};

/* Says all that can be said of @played, both as a good move and as an error beside @best. */
static void
check_lines (const ChessHistory *history, const ChessVariation *played, const ChessVariation *best)
{
  const ChessSetup *setup = &chess_history_get_current (history)->setup;
  ChessAdvice good = { 0 }, allowed = { 0 }, missed = { 0 }, harm = { 0 }, rule = { 0 };
  ChessLine played_line, best_line;

  chess_line_init (&played_line, setup, played);
  chess_line_init (&best_line, setup, best);
  chess_advice_add_move (&good, played == best ? CHESS_FACT_PLAY : CHESS_FACT_BETTER, &best_line);
  chess_explain_move (&good, &best_line, history);
  chess_cause_explain_allowed (&allowed, &played_line);
  chess_cause_explain_missed (&missed, &played_line, &best_line);
  chess_cause_explain_harm (&harm, &played_line, &best_line, &good);
  chess_special_move_explain (&rule, setup, played->moves[0]);

  g_assert_cmpint (good.n_facts, <=, 3);
  claims_check (&good, history);
  claims_check (&allowed, history);
  claims_check (&missed, history);
  claims_check (&harm, history);
  claims_check (&rule, history);
}

static void
score_mate (ChessVariation *line, const ChessSetup *end)
{
  if (chess_setup_is_checkmate (end))
    line->score = (line->length % 2 ? 1 : -1) * (CHESS_SCORE_MATE - line->length);
}

/* A line that mates at once if it can, and otherwise likes to capture. */
static ChessVariation
draw_line (ChessRandom *random, ChessSetup setup)
{
  ChessVariation line = { 0 };

  while (line.length < 6 && chess_setup_count_moves (&setup) > 0)
    {
      ChessMove *move = &line.moves[line.length++];
      ChessMoveList list;

      chess_setup_list_captures (&setup, &list);
      if (list.count == 0 || chess_random_below (random, line.length == 1 ? 2 : 4) == 0)
        chess_setup_list_moves (&setup, &list);
      *move = list.moves[chess_random_below (random, list.count)];
      if (line.length <= 2 && chess_tactics_find_mate (&setup) != CHESS_NO_MOVE)
        *move = chess_tactics_find_mate (&setup);
      chess_setup_play (&setup, *move);
    }
  if (line.length <= 2)
    score_mate (&line, &setup);
  return line;
}

static void
check_seeded (void)
{
  for (int seed = 0; seed < 100; seed++)
    {
      g_autoptr (ChessHistory) game = claims_random_game (seed, 140);
      ChessRandom random = { seed };

      for (int ply = chess_history_get_length (game) - 1; ply >= 0; ply--)
        {
          const ChessPosition position = *chess_history_get_position (game, ply);
          ChessVariation played = draw_line (&random, position.setup);
          ChessVariation best = draw_line (&random, position.setup);
          ChessAdvice threats = chess_threats_find (&position);

          chess_history_truncate (game, ply);
          check_lines (game, &played, &best);
          claims_check (&threats, game);
        }
    }
}

static void
check_rarities (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rarities); i++)
    {
      g_autoptr (ChessHistory) game = claims_play (rarities[i].fen, rarities[i].line);
      ChessVariation line = { .length = chess_history_get_length (game) };

      for (int ply = 0; ply < line.length; ply++)
        line.moves[ply] = chess_history_get_move (game, ply);
      score_mate (&line, &chess_history_get_current (game)->setup);
      chess_history_truncate (game, 0);
      check_lines (game, &line, &line);
    }
}

static void
check_draw (const char *fen, const char *moves, const char *last, ChessEnding ending)
{
  g_autoptr (ChessHistory) game = claims_play (fen, moves);
  ChessAdvice advice = { 0 };
  ChessLine line;

  chess_line_init (&line, &chess_history_get_current (game)->setup,
                   &(ChessVariation){ 0, 1, { claims_parse_move (game, last) } });
  chess_cause_explain_draw (&advice, &line, ending, 1);
  claims_check (&advice, game);
}

static void
test_every_kind (void)
{
  check_rarities ();
  check_seeded ();
  check_draw (NULL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8", CHESS_ENDING_THREEFOLD);
  check_draw ("7k/8/8/8/8/8/P7/K5R1 w - - 99 80", "", "Rg2", CHESS_ENDING_FIFTY_MOVES);
  check_draw ("7k/P7/8/8/8/8/8/K7 w - - 0 1", "", "a8=N", CHESS_ENDING_INSUFFICIENT_MATERIAL);

  /* The rest belong to hints and warnings alone, and are proved with those. */
  for (ChessFactKind kind = 0; kind < CHESS_N_FACTS; kind++)
    if ((kind < CHESS_FACT_LOOK_AT_PIECE || kind >= CHESS_FACT_PLAY) && !claims_has_proved (kind))
      g_test_fail_printf ("No fact of kind %d was proved", kind);
}

static void
test_every_idea_has_words (void)
{
  for (ChessFactKind kind = CHESS_FACT_CAREFUL; kind < CHESS_FACT_PLAY; kind++)
    {
      g_autofree char *text = chess_describe_advice (&(ChessAdvice){ 1, { { kind } } });

      g_assert_cmpstr (text, !=, "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/facts/every-kind", test_every_kind);
  g_test_add_func ("/facts/every-idea-has-words", test_every_idea_has_words);

  return g_test_run ();
}
