/* Laying out a game, and searching a list of games. */

#include "pgn/entry-list.h"
#include "pgn/names.h"
#include "pgn/transcript.h"
#include "support.h"

static void
test_transcript (void)
{
  g_autoptr (ChessPgnGame) game = read_game ("1. e4! {Dún [%csl Ge4]} e5 (1... c5 2. d4 $14) 1-0");
  g_autoptr (ChessPgnTranscript) transcript = chess_pgn_transcript_new (game, FALSE);
  g_autofree char *text = replace (transcript->text->str, "\u00a0", "_");
  const ChessPgnMoveSpan *reply = &g_array_index (transcript->moves, ChessPgnMoveSpan, 2);
  g_autofree char *reply_text = g_utf8_substring (text, reply->start, reply->end);

  g_assert_cmpstr (text, ==, "1.\t_e4! \nDún\n1.\t…\t_e5 \n↳ 1…_c5 2._d4_⩲ \n1–0");
  g_assert_true (reply->node == chess_pgn_game_get_end (game));
  g_assert_cmpstr (reply_text, ==, "_e5 ");
}

static void
test_words_in_a_variation (void)
{
  g_autoptr (ChessPgnGame) game = read_game ("1. e4 {[%eval 0.25]} (1. d4 {Better:} d5) *");
  g_autoptr (ChessPgnTranscript) transcript = chess_pgn_transcript_new (game, FALSE);

  g_assert_nonnull (strstr (transcript->text->str, "e4 +0.3\n"));
  g_assert_nonnull (strstr (transcript->text->str, "d4 \u2002Better:\u2002 1…"));
}

static void
test_readings (void)
{
  static const char *const rows[][3] = {
    { "[%eval -1.26] [%clk 1:30:05]", "−1.3", "1:30:05" },
    { "Good [%clk 0:04:05.7][%eval #-2]", "#−2", "4:05" },
    { "[%eval 0.02,18] [%clk 59]", "0.0", "0:59" },
    { "[%eval nan] [%clk 99999999999999999999:00]" },
    { "[%eval #] [%clk 1:]" },
    { "[%eval 1e99] [%clk -1]" },
    { NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      ChessPgnEval eval;
      int seconds = chess_pgn_comment_get_clock (rows[i][0]);
      g_autofree char *score =
          chess_pgn_comment_get_eval (rows[i][0], &eval) ? chess_pgn_name_eval (eval) : NULL;
      g_autofree char *clock = seconds >= 0 ? chess_pgn_name_clock (seconds) : NULL;

      g_assert_cmpstr (score, ==, rows[i][1]);
      g_assert_cmpstr (clock, ==, rows[i][2]);
    }
}

static void
test_typed_dates (void)
{
  static const char *const rows[][2] = {
    { "2024-3-5", "2024.03.05" }, { "2024", "2024.??.??" }, { "Easter", "Easter" }, { "", "" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *date = chess_pgn_tidy_date (rows[i][0]);

      g_assert_cmpstr (date, ==, rows[i][1]);
    }
}

static void
test_shown_dates (void)
{
  static const char *const rows[][2] = {
    { "2026.12.25", "25 December 2026" },
    { "1858.11.02", "2 November 1858" },
    { "2024.??.??", "2024" },
    { "2024.02.31", "2024.02.31" },
    { "0000.00.00", "0000.00.00" },
    { "Easter", "Easter" },
    { NULL, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *date = chess_pgn_name_date (rows[i][0]);

      g_assert_cmpstr (date, ==, rows[i][1]);
    }
}

static void
test_search (void)
{
  static const char text[] = "[White \"Ó Sé\"][Black \"Sok\"][Date \"2024.??.??\"] 1-0\n"
                             "[White \"Sok\"][Event \"អុក\"] 1/2-1/2\n"
                             "[Event \"អក\"][Opening \"Ruy López\"][ECO \"C60\"] *\n";
  static const char *const rows[][2] = {
    { "", "012" }, { "SOK", "01" }, { " se  2024", "0" }, { "sok ½–½", "1" },
    { "អុក", "1" }, { "x", "" },     { "lopez c60", "2" },
  };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (ChessPgnIndex) index = chess_pgn_index_new_for_bytes (bytes);
  g_autoptr (ChessPgnEntryList) list = chess_pgn_entry_list_new (index);

  chess_pgn_index_load_async (index, NULL, NULL, NULL);
  while (chess_pgn_index_get_progress (index) < 1)
    g_main_context_iteration (NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GString) found = g_string_new (NULL);

      chess_pgn_entry_list_search (list, rows[i][0]);
      while (g_main_context_iteration (NULL, FALSE))
        ;
      for (guint row = 0; row < g_list_model_get_n_items (G_LIST_MODEL (list)); row++)
        g_string_append_printf (found, "%u", chess_pgn_entry_list_get_position (list, row));
      g_assert_cmpstr (found->str, ==, rows[i][1]);
    }
}

static void
rows_added_cb (GListModel *list, guint row, guint n_removed, guint n_added)
{
  if (row < 200)
    g_assert_cmpuint (n_added, <=, 16);
}

static void
test_first_rows_trickle (void)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (ChessPgnIndex) index = NULL;
  g_autoptr (ChessPgnEntryList) list = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append (text, "1. e4 *\n");
  bytes = g_string_free_to_bytes (text);
  index = chess_pgn_index_new_for_bytes (bytes);
  list = chess_pgn_entry_list_new (index);
  g_signal_connect (list, "items-changed", G_CALLBACK (rows_added_cb), NULL);

  chess_pgn_index_load_async (index, NULL, NULL, NULL);
  while (g_list_model_get_n_items (G_LIST_MODEL (list)) < 1000)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (chess_pgn_entry_list_get_position (list, 999), ==, 999);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/display/transcript", test_transcript);
  g_test_add_func ("/display/words-in-a-variation", test_words_in_a_variation);
  g_test_add_func ("/display/readings", test_readings);
  g_test_add_func ("/display/typed-dates", test_typed_dates);
  g_test_add_func ("/display/shown-dates", test_shown_dates);
  g_test_add_func ("/display/search", test_search);
  g_test_add_func ("/display/first-rows-trickle", test_first_rows_trickle);

  return g_test_run ();
}
