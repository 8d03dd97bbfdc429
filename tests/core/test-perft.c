/* Counts move sequences with each build of the generator, against published figures. */

#include <glib.h>

#include "core/fen.h"
#include "core/generator.h"

#define NODE_BUDGET 700000

static const char *const own_cases[] = {
  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1;D1 20;D2 400;D3 8902;D4 197281",
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1;D1 48;D2 2039;D3 97862",
  "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1;D1 14;D2 191;D3 2812;D4 43238;D5 674624",
  "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1;D1 6;D2 264;D3 9467;D4 422333",
};

/* A line is a FEN, then ";D<depth> <leaves>" for each depth. */
static void
check_line (const char *line, bool chess960, guint64 budget)
{
  g_auto (GStrv) fields = g_strsplit (line, ";", -1);
  ChessSetup setup;

  g_test_message ("%s", fields[0]);
  g_assert_true (chess_setup_parse_fen (&setup, fields[0], chess960, NULL));
  for (int i = 1; fields[i]; i++)
    {
      char *rest;
      int depth = (int) g_ascii_strtoll (fields[i] + 1, &rest, 10);
      guint64 leaves = g_ascii_strtoull (rest, NULL, 10);

      if (leaves > budget)
        break;
      g_assert_cmpuint (chess_setup_perft (&setup, depth), ==, leaves);
      if (depth >= 2 && leaves <= NODE_BUDGET / 10)
        g_assert_cmpuint (chess_generator_portable.perft (&setup, depth), ==, leaves);
    }
}

static void
test_own (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (own_cases); i++)
    check_line (own_cases[i], false, G_MAXUINT64);
}

static void
test_suite (gconstpointer name)
{
  const char *data = g_getenv ("FICHEALL_TEST_DATA");
  g_autofree char *path = g_strdup_printf ("%s/data/perft/%s.epd", data ? data : "", (char *) name);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint64 budget;

  if (!data || !g_file_get_contents (path, &text, NULL, NULL))
    {
      g_test_skip ("FICHEALL_TEST_DATA does not name the test data");
      return;
    }

  /* A short suite can afford to go deeper. */
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  budget = (guint64) NODE_BUDGET * (g_test_thorough () ? 30000 : 300) / g_strv_length (lines);
  for (int i = 0; lines[i]; i++)
    check_line (lines[i], g_str_has_prefix (name, "chess960"), budget);
}

int
main (int argc, char **argv)
{
  static const char *const suites[] = {
    "standard", "tricky", "edge-cases", "impossible", "chess960", "chess960-castling",
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/perft/own", test_own);
  for (gsize i = 0; i < G_N_ELEMENTS (suites); i++)
    {
      g_autofree char *path = g_strconcat ("/perft/", suites[i], NULL);

      g_test_add_data_func (path, suites[i], test_suite);
    }
  return g_test_run ();
}
