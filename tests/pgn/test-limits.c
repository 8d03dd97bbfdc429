/* A game at each limit is read; one past it is refused, and the next game still opens. */

#include "support.h"

typedef struct
{
  const char *path;
  const char *opening, *repeated, *closing;
  gsize limit; /* how often @repeated may come */
} Limit;

static const Limit limits[] = {
  { "/limits/plies", "", "-- ", "", CHESS_PGN_MAX_PLIES },
  { "/limits/depth", "e4 e5 ", "(-- -- ", ")", CHESS_PGN_MAX_DEPTH },
  { "/limits/moves", "e4 ", "(d4)", "", CHESS_PGN_MAX_MOVES - 1 },
};

static void
assert_first_game (GString *text, gboolean accepted)
{
  g_autoptr (GPtrArray) games = NULL;

  g_string_append (text, "\n\n[Event \"Next\"]\n\n1. e5 *\n");
  games = read_games (text->str, text->len);
  g_assert_cmpuint (games->len, ==, 2);
  g_assert_cmpstr (chess_pgn_game_get_tag (games->pdata[0], "Event"), ==, "Big");
  if (accepted)
    g_assert_no_error (chess_pgn_game_get_error (games->pdata[0]));
  else
    g_assert_error (chess_pgn_game_get_error (games->pdata[0]), CHESS_PGN_ERROR,
                    CHESS_PGN_ERROR_LIMIT);
  g_assert_true (
      g_str_has_prefix (chess_pgn_game_get_error (games->pdata[1])->message, "Game 2, line 6:"));
}

static void
test_limit (gconstpointer data)
{
  const Limit *row = data;

  for (gsize count = row->limit; count <= row->limit + 1; count++)
    {
      g_autoptr (GString) text = g_string_new ("[Event \"Big\"]\n");

      g_string_append (text, row->opening);
      for (gsize i = 0; i < count; i++)
        g_string_append (text, row->repeated);
      for (gsize i = 0; i < count; i++)
        g_string_append (text, row->closing);
      assert_first_game (text, count == row->limit);
    }
}

static void
test_bytes (void)
{
  static const gsize sizes[] = { CHESS_PGN_MAX_BYTES, CHESS_PGN_MAX_BYTES + 1,
                                 CHESS_PGN_MAX_BYTES + 500000 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GString) text = g_string_new ("[Event \"Big\"]\n1. e4 {");
      g_autofree char *filling = g_strnfill (sizes[i] - text->len - 3, 'x');

      g_string_append (g_string_append (text, filling), "} *");
      assert_first_game (text, i == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    g_test_add_data_func (limits[i].path, &limits[i], test_limit);
  g_test_add_func ("/limits/bytes", test_bytes);

  return g_test_run ();
}
