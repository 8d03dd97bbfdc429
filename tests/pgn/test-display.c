/* Laying out a game, and searching a list of games. */

#include "pgn/entry-list.h"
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
test_search (void)
{
  static const char text[] = "[White \"Ó Sé\"][Black \"Sok\"][Date \"2024.??.??\"] 1-0\n"
                             "[White \"Sok\"][Event \"អុក\"] 1/2-1/2\n"
                             "[Event \"អក\"] *\n";
  static const char *const rows[][2] = {
    { "", "012" },      { "SOK", "01" }, { " se  2024", "0" },
    { "sok ½–½", "1" }, { "អុក", "1" },   { "x", "" },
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
  g_test_add_func ("/display/search", test_search);
  g_test_add_func ("/display/first-rows-trickle", test_first_rows_trickle);

  return g_test_run ();
}
