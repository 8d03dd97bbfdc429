/* Seeded tournaments keep FIDE's basic rules wherever a round can. */

#include "tournament/pairing.h"
#include "tournament/standings.h"
#include "tournament/trf.h"

static ChessTournament *
make (ChessTournamentSystem system, int n_players, int n_rounds)
{
  ChessTournament *tournament = chess_tournament_new ("Test", system, n_rounds);

  for (int i = 0; i < n_players; i++)
    chess_tournament_add_entrant (tournament, 0, "Ó Sé", 0);
  return tournament;
}

static gboolean
may_have_color (const ChessEntrant *entrant, int round, gboolean white)
{
  int more = 1, run = 1;
  gboolean running = TRUE;

  while (round-- > 0)
    if (chess_round_result_is_played (entrant->rounds[round].result))
      {
        more += entrant->rounds[round].white == white ? 1 : -1;
        running = running && entrant->rounds[round].white == white;
        run += running;
      }
  return more <= 2 && run <= 2;
}

static gboolean
have_met (const ChessEntrant *entrant, int round, int number)
{
  while (round-- > 0)
    if (entrant->rounds[round].opponent == number &&
        chess_round_result_is_played (entrant->rounds[round].result))
      return TRUE;
  return FALSE;
}

static gboolean
is_legal (const ChessTournament *tournament, int round, int white, int black)
{
  const ChessEntrant *first = chess_tournament_find_entrant (tournament, white);

  if (black != 0)
    return !have_met (first, round, black) && may_have_color (first, round, TRUE) &&
           may_have_color (chess_tournament_find_entrant (tournament, black), round, FALSE);
  while (round-- > 0)
    if (!chess_round_result_is_played (first->rounds[round].result) &&
        chess_tournament_score_result (tournament, first->rounds[round].result) == 2)
      return FALSE;
  return TRUE;
}

/* @left has a bit for each number that is still to be paired, and bit 0 for the bye. */
static gboolean
has_legal_round (const ChessTournament *tournament, int round, guint64 left)
{
  int last = left != 0 ? 63 - __builtin_clzll (left) : 0;

  for (int other = 0; other < last; other++)
    if (left >> other & 1 &&
        (is_legal (tournament, round, last, other) ||
         (other > 0 && is_legal (tournament, round, other, last))) &&
        has_legal_round (tournament, round, left ^ (guint64) 1 << last ^ (guint64) 1 << other))
      return TRUE;
  return left == 0;
}

static void
assert_no_legal_round (const ChessTournament *tournament, int round)
{
  guint64 present = 0;

  g_assert_cmpuint (tournament->entrants->len, <, 20);
  for (guint i = 0; i < tournament->entrants->len; i++)
    if (((ChessEntrant *) tournament->entrants->pdata[i])->rounds[round].result == CHESS_ROUND_NONE)
      present |= (guint64) 2 << i;
  g_assert_true (
      __builtin_popcountll (present) < 2 ||
      !has_legal_round (tournament, round, present | (__builtin_popcountll (present) & 1)));
}

static void
play_round (ChessTournament *tournament, const GArray *pairings, GRand *rand)
{
  int round = chess_tournament_count_rounds (tournament);

  chess_tournament_add_round (tournament, pairings);
  for (guint i = 0; i < pairings->len; i++)
    if (g_array_index (pairings, ChessPairing, i).black != 0)
      chess_tournament_set_result (
          tournament, round, g_array_index (pairings, ChessPairing, i).white,
          g_rand_int_range (rand, CHESS_ROUND_WIN,
                            g_rand_int_range (rand, 0, 8) > 0 ? CHESS_ROUND_FORFEIT_WIN
                                                              : CHESS_ROUND_PAIRING_BYE));
  for (guint i = 0; i < tournament->entrants->len; i++)
    g_assert_cmpint (((ChessEntrant *) tournament->entrants->pdata[i])->rounds[round].result, >,
                     CHESS_ROUND_PENDING);
}

/* Returns the seconds that its slowest round took. */
static double
play_swiss (int n_players, int n_rounds, GRand *rand)
{
  g_autoptr (ChessTournament) tournament = make (CHESS_TOURNAMENT_SWISS, n_players, n_rounds),
                              back = NULL;
  g_autofree char *text = NULL, *again = NULL;
  double slowest = 0;

  for (int round = 0; round < n_rounds; round++)
    {
      g_autoptr (GArray) pairings = NULL;
      ChessPairingRelaxed relaxed;
      gboolean legal = TRUE;

      if (g_rand_int_range (rand, 0, 6) == 0)
        chess_tournament_add_entrant (tournament, 0, "សុខា", 0);
      if (g_rand_int_range (rand, 0, 3) == 0)
        chess_tournament_find_entrant (tournament, g_rand_int_range (rand, 1, n_players + 1))
            ->rounds[round]
            .result = CHESS_ROUND_HALF_BYE;

      g_test_timer_start ();
      pairings = chess_tournament_pair (tournament, &relaxed, NULL);
      slowest = MAX (slowest, g_test_timer_elapsed ());
      if (pairings == NULL || relaxed != 0)
        assert_no_legal_round (tournament, round);
      if (pairings == NULL)
        break;

      for (guint i = 0; i < pairings->len; i++)
        {
          ChessPairing pairing = g_array_index (pairings, ChessPairing, i);

          legal = legal && is_legal (tournament, round, pairing.white, pairing.black);
          g_assert_false (have_met (chess_tournament_find_entrant (tournament, pairing.white),
                                    round, pairing.black));
        }
      g_assert_cmpint (legal, ==, relaxed == 0);
      play_round (tournament, pairings, rand);
    }

  text = chess_trf_write (tournament);
  back = chess_trf_parse (text, NULL);
  again = chess_trf_write (back);
  g_assert_cmpstr (again, ==, text);
  return slowest;
}

static void
test_swiss (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 200; trial++)
    play_swiss (4 + trial % 9, 3 + trial % 7, rand);
  for (int n = 25; n <= 200; n *= 2)
    play_swiss (n, 7, rand);
}

static void
benchmark_swiss (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  double slowest = 0;

  for (int n = 4; n <= 200; n++)
    {
      double seconds = play_swiss (n, MIN (n - 1, 9), rand);

      slowest = MAX (slowest, seconds);
    }
  g_test_minimized_result (slowest, "Slowest round of up to 200 players: %.3f s", slowest);
  g_assert_cmpfloat (slowest, <, 1);
}

static void
assert_round (const ChessTournament *tournament, const char *expected)
{
  g_autoptr (GArray) pairings = chess_tournament_pair (tournament, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pairings->len; i++)
    g_string_append_printf (text, "%d-%d ", g_array_index (pairings, ChessPairing, i).white,
                            g_array_index (pairings, ChessPairing, i).black);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_first_rounds (void)
{
  g_autoptr (ChessTournament) tournament = make (CHESS_TOURNAMENT_SWISS, 9, 3);
  g_autoptr (GArray) pairings = chess_tournament_pair (tournament, NULL, NULL);
  g_autoptr (GError) error = NULL;

  assert_round (tournament, "1-5 6-2 3-7 8-4 9-0");
  chess_tournament_add_round (tournament, pairings);
  g_assert_null (chess_tournament_pair (tournament, NULL, &error));
  g_assert_error (error, CHESS_TOURNAMENT_ERROR, CHESS_TOURNAMENT_ERROR_UNFINISHED);

  for (int number = 1; number <= 4; number++)
    chess_tournament_set_result (tournament, 0, number, CHESS_ROUND_WIN);
  chess_tournament_find_entrant (tournament, 9)->rounds[1].result = CHESS_ROUND_ZERO_BYE;
  assert_round (tournament, "4-1 2-3 5-8 7-6");

  chess_tournament_remove_round (tournament);
  assert_round (tournament, "1-5 6-2 3-7 8-4 9-0");
}

static void
test_all_play_all (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int n = 2; n <= 21; n++)
    {
      g_autoptr (ChessTournament) tournament = make (CHESS_TOURNAMENT_ALL_PLAY_ALL, n, 0);
      int n_rounds = chess_count_all_play_all_rounds (n);

      for (int round = 0; round < n_rounds; round++)
        {
          g_autoptr (GArray) pairings = chess_tournament_pair (tournament, NULL, NULL);

          if (n == 6 && round == 1)
            assert_round (tournament, "6-4 5-3 1-2");
          play_round (tournament, pairings, rand);
        }
      g_assert_null (chess_tournament_pair (tournament, NULL, NULL));

      for (int i = 0; i < n; i++)
        {
          const ChessEntrant *entrant = tournament->entrants->pdata[i];
          int met = 1, whites = 0;

          for (int round = 0; round < n_rounds; round++)
            {
              met |= 1 << entrant->rounds[round].opponent;
              whites += entrant->rounds[round].white;
            }
          g_assert_cmpint (__builtin_popcount (met), ==, n);
          g_assert_cmpint (ABS (2 * whites - (n - 1)), <=, 1);
        }
    }
}

/* Nobody sits out who has had fewer games than another. */
static void
test_late_arrival (void)
{
  for (int n = 6; n <= 12; n += 2)
    {
      g_autoptr (ChessTournament) tournament = make (CHESS_TOURNAMENT_ALL_PLAY_ALL, n, 0);
      guint rested = 0;

      for (int round = 0; round <= n / 2; round++)
        {
          ChessPairingRelaxed relaxed;
          g_autoptr (GArray) pairings = chess_tournament_pair (tournament, &relaxed, NULL);

          g_assert_false (relaxed & CHESS_PAIRING_RELAXED_BYE);
          chess_tournament_add_round (tournament, pairings);
          for (guint i = 0; i < pairings->len; i++)
            {
              ChessPairing pairing = g_array_index (pairings, ChessPairing, i);

              if (pairing.black != 0)
                chess_tournament_set_result (tournament, round, pairing.white, CHESS_ROUND_DRAW);
              else
                {
                  g_assert_false (rested & 1U << pairing.white);
                  rested |= 1U << pairing.white;
                }
            }
          if (round == 1)
            rested |= 1U << chess_tournament_add_entrant (tournament, 0, "Late", 0)->number;
        }
    }
}

static void
edit (ChessTournament *tournament, GRand *rand)
{
  int n_rounds = chess_tournament_count_rounds (tournament);
  int round = g_rand_int_range (rand, 0, MAX (n_rounds, 1));
  ChessEntrant *entrant =
      tournament->entrants->pdata[g_rand_int_range (rand, 0, (int) tournament->entrants->len)];
  g_autoptr (GArray) pairings = chess_tournament_pair (tournament, NULL, NULL);
  int choice = g_rand_int_range (rand, 0, 16);

  if (choice == 0)
    chess_tournament_remove_round (tournament);
  else if (choice == 1)
    chess_tournament_add_entrant (tournament, 0, "Late", 0);
  else if (choice == 2)
    entrant->rounds[n_rounds].result = CHESS_ROUND_ZERO_BYE;
  else if (choice < 6 && pairings != NULL)
    play_round (tournament, pairings, rand);
  else if (choice == 6 && entrant->rounds[round].opponent != 0)
    chess_tournament_call_off (tournament, round, entrant->number);
  else if (entrant->rounds[round].opponent != 0)
    chess_tournament_set_result (
        tournament, round, entrant->number,
        g_rand_int_range (rand, CHESS_ROUND_PENDING, CHESS_ROUND_PAIRING_BYE));
}

/* Between edits it passes through another program, which gives forfeits no colours. */
static void
test_edits_read_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GRegex) color = g_regex_new (" [wb](?= [-+])", 0, 0, NULL);

  for (int trial = 0; trial < 20; trial++)
    {
      g_autoptr (ChessTournament) tournament = make (trial % 2, 3 + trial % 5, 3);

      for (int i = 0; i < 40; i++)
        {
          g_autoptr (ChessTournament) back = NULL;
          g_autoptr (GError) error = NULL;
          g_autofree char *text = NULL, *again = NULL, *foreign = NULL;

          edit (tournament, rand);
          text = chess_trf_write (tournament);
          back = chess_trf_parse (text, &error);
          g_assert_no_error (error);
          again = chess_trf_write (back);
          g_assert_cmpstr (again, ==, text);

          foreign = g_regex_replace_literal (color, text, -1, 0, " -", 0, NULL);
          chess_tournament_free (tournament);
          tournament = chess_trf_parse (foreign, &error);
          g_assert_no_error (error);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (g_test_perf ())
    g_test_add_func ("/pairing/benchmark", benchmark_swiss);
  g_test_add_func ("/pairing/swiss", test_swiss);
  g_test_add_func ("/pairing/first-rounds", test_first_rounds);
  g_test_add_func ("/pairing/all-play-all", test_all_play_all);
  g_test_add_func ("/pairing/late-arrival", test_late_arrival);
  g_test_add_func ("/pairing/edits-read-back", test_edits_read_back);
  return g_test_run ();
}
