/* TRF files as people save them, their faults, and the tie-breaks. */

#include "tournament/standings.h"
#include "tournament/trf.h"

/* Number, points, Cut-1, Buchholz and Sonneborn-Berger, worked out from the rules. Number 5 left,
 * so is worth 1 as an opponent, and a dummy for a bye is worth at most 2. */
#define STANDINGS "1:3,7,9,6.5 2:3,6,8,5.5 3:2,8,10,4 4:2,6,8,3 5:0,5,5,0 "

static ChessTournament *
parse_changed (const char *before, const char *after, GError **error)
{
  g_autofree char *sample = NULL;
  g_autoptr (GString) text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "tournament", "club.trf", NULL), &sample, NULL, NULL));
  text = g_string_new (sample);
  g_assert_cmpuint (g_string_replace (text, before, after, 0), >, 0);
  return chess_trf_parse (text->str, error);
}

static void
assert_standings (const ChessTournament *tournament, const char *expected)
{
  g_autoptr (GArray) standings = chess_tournament_list_standings (tournament);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings->len; i++)
    {
      const ChessTournamentStanding *it = &g_array_index (standings, ChessTournamentStanding, i);

      g_string_append_printf (text, "%d:%g,%g,%g,%g ", it->entrant->number, it->points,
                              it->buchholz_cut1, it->buchholz, it->sonneborn_berger);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_as_saved (void)
{
  static const char *const changes[][2] = {
    { "\n", "\n" },
    { "\n", "\r" },
    { "\n", "  \r\n\r\n" },
    { " ", "\u00a0" },
    { " w ", " W " },
    { "- Z", "- z" },
    { "0000 - Z", "        " },
    { "0000 - Z", "0000 - -" },
    { "- H", "– ½" },
    { "3.0", "3,0" },
    { "2.0", "   " },
    { "\n001", "\n  001" },
    { "Órla  ", "Órla" },
    { "É", "E\u0301" },
    { "សុខា        ", "សុខា" },
    { "012", "Our results\n012" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (ChessTournament) tournament = parse_changed (changes[i][0], changes[i][1], &error);

      g_assert_no_error (error);
      assert_standings (tournament, STANDINGS);
      g_assert_cmpint (tournament->n_rounds, ==, 5);
      g_assert_cmpstr (chess_tournament_find_entrant (tournament, 1)->name, ==, "Ní Bhriain, Órla");
      g_assert_cmpint (chess_tournament_find_entrant (tournament, 1)->rating, ==, 1500);
    }
}

static void
test_faults (void)
{
  static const char *const faults[][3] = {
    { "XXR 5", "XXR five", "Line 3: A tournament can have from 1 to 99 rounds." },
    { "XXR 5", "XXZ 2 9", "Line 3: No player has the number 9." },
    { "001    5", "001    4", "Line 8: Another player already has the number 4." },
    { "001    5", "001    x", "Line 8: Columns 5 to 8 *" },
    { "1500", "good", "Line 4: Columns 49 to 52 *" },
    { "0.0", "0.3", "Line 8: Columns 81 to 84 *" },
    { "0.0", "1.0", "Line 8: The points are given as 1, but the results add up to 0." },
    { "4 w 1", "9 w 1", "Line 4: Round 1 is against number 9, but no player *" },
    { "4 w 1", "1 w 1", "Line 4: In round 1 this player is their own opponent." },
    { "4 w 1", "5 w 1", "Line 4: Round 1 is against number 5, whose line does not *" },
    { "4 w 1", "4 b 1", "Line 4: * the same colour." },
    { "1 b 0", "1 b 1", "Line 4: * another result." },
    { "4 w 1", "4 w ?", "Line 4: Round 1 has “?”, which is not a result." },
    { "4 w 1", "4 w U", "Line 4: Round 1 has both a bye and an opponent." },
    { "4 w 1", "4 - 1", "Line 4: The game of round 1 has no colour." },
    { " 4 w 1", "4 w 1", "Line 4: Round 1 has * each in its own column." },
    { "001", "002", "This is not a tournament file*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_changed (faults[i][0], faults[i][1], &error));
      if (!g_pattern_match_simple (faults[i][2], error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, faults[i][2]);
    }
}

static void
test_written (void)
{
  g_autoptr (ChessTournament) tournament = parse_changed ("XXR 5", "XXR 5\nXXZ 3", NULL),
                              back = NULL;
  g_autofree char *text = NULL;

  chess_tournament_add_entrant (tournament, 0, "Two\n001    7 lines, and far too long to fit", 0);
  text = chess_trf_write (tournament);
  back = chess_trf_parse (text, NULL);
  g_assert_nonnull (strstr (text, "\r\n022 Gaillimh\r\n"));
  assert_standings (back, STANDINGS "6:0,0,0,0 ");
  g_assert_cmpstr (chess_tournament_find_entrant (back, 6)->name, ==,
                   "Two 001    7 lines, and far too l");
  g_assert_cmpint (chess_tournament_find_entrant (back, 3)->rounds[4].result, ==,
                   CHESS_ROUND_ZERO_BYE);
}

/* Numbers 1 and 2 tie, as do 3 and 4, and in each pair the higher number won their game. */
static void
test_own_game (void)
{
  static const ChessPairing winners[][2] = { { { 2, 1 }, { 4, 3 } },
                                             { { 1, 3 }, { 2, 4 } },
                                             { { 1, 4 }, { 3, 2 } } };
  g_autoptr (ChessTournament) tournament =
      chess_tournament_new ("", CHESS_TOURNAMENT_ALL_PLAY_ALL, 0);

  for (int i = 0; i < 4; i++)
    chess_tournament_add_entrant (tournament, 0, "", 0);
  for (int round = 0; round < 3; round++)
    {
      g_autoptr (GArray) pairings = g_array_new (FALSE, FALSE, sizeof (ChessPairing));

      chess_tournament_add_round (tournament, g_array_append_vals (pairings, winners[round], 2));
      for (int i = 0; i < 2; i++)
        chess_tournament_set_result (tournament, round, winners[round][i].white, CHESS_ROUND_WIN);
    }
  assert_standings (tournament, "2:2,3,4,3 1:2,3,4,2 4:1,4,5,1 3:1,4,5,2 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trf/as-saved", test_as_saved);
  g_test_add_func ("/trf/faults", test_faults);
  g_test_add_func ("/trf/written", test_written);
  g_test_add_func ("/standings/own-game", test_own_game);
  return g_test_run ();
}
