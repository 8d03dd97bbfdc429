/* The parts of the viewer that need no display: editing, laying out and searching. */

#include "support.h"
#include "ui/viewer/document.h"
#include "ui/viewer/entry-list.h"
#include "ui/viewer/transcript.h"

static ChessPgnNode *
play (ChessDocument *document, ChessPgnNode *node, const char *text)
{
  ChessPosition position = chess_pgn_game_get_position (chess_document_get_game (document), node);
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (&position.setup, text, &move), ==, CHESS_NOTATION_OK);
  return chess_document_play (document, node, move, NULL);
}

static void
assert_moves (ChessDocument *document, const char *expected)
{
  g_autofree char *text = chess_pgn_write (chess_document_get_game (document));

  g_assert_cmpstr (g_strstrip (strstr (text, "\n\n")), ==, expected);
}

static void
test_tried_moves (void)
{
  ChessPgnGame *game = read_game ("1. e4 {[%clk 0:01:00] Old} e5 1-0");
  g_autoptr (ChessDocument) document = chess_document_new (game, NULL, 0);
  ChessPgnNode *first = play (document, chess_pgn_game_get_root (game), "e4");

  g_assert_false (chess_document_is_modified (document));
  play (document, first, "c5");
  play (document, first->next, "Nf3");
  play (document, first->next, "Nf3");
  chess_document_set_words (document, first, "New");

  g_assert_true (chess_document_is_modified (document));
  assert_moves (document, "1. e4 {[%clk 0:01:00] New} 1... e5 (1... c5) (1... e5 2. Nf3) 1-0");
}

static void
test_rescue (void)
{
  ChessPgnGame *game = read_game ("1. d4 *");
  g_autoptr (ChessDocument) document = chess_document_new (game, NULL, 0);
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  play (document, chess_pgn_game_get_end (game), "d5");
  path = chess_document_rescue (document, NULL);

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_str_has_suffix (text, "\n1. d4 d5 *\n"));
  g_assert_false (chess_document_is_modified (document));
}

static void
test_transcript (void)
{
  g_autoptr (ChessPgnGame) game = read_game ("1. e4! {Dún [%csl Ge4]} e5 (1... c5 2. d4 $14) 1-0");
  g_autoptr (ChessTranscript) transcript = chess_transcript_new (game, FALSE);
  g_autofree char *text = replace (transcript->text->str, "\u00a0", "_");
  const ChessMoveSpan *reply = &g_array_index (transcript->moves, ChessMoveSpan, 2);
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
  g_autoptr (ChessEntryList) list = chess_entry_list_new (index);

  chess_pgn_index_load_async (index, NULL, NULL, NULL);
  while (chess_pgn_index_get_progress (index) < 1)
    g_main_context_iteration (NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GString) found = g_string_new (NULL);

      chess_entry_list_search (list, rows[i][0]);
      while (g_main_context_iteration (NULL, FALSE))
        ;
      for (guint row = 0; row < g_list_model_get_n_items (G_LIST_MODEL (list)); row++)
        g_string_append_printf (found, "%u", chess_entry_list_get_position (list, row));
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
  g_autoptr (ChessEntryList) list = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append (text, "1. e4 *\n");
  bytes = g_string_free_to_bytes (text);
  index = chess_pgn_index_new_for_bytes (bytes);
  list = chess_entry_list_new (index);
  g_signal_connect (list, "items-changed", G_CALLBACK (rows_added_cb), NULL);

  chess_pgn_index_load_async (index, NULL, NULL, NULL);
  while (g_list_model_get_n_items (G_LIST_MODEL (list)) < 1000)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (chess_entry_list_get_position (list, 999), ==, 999);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/viewer/tried-moves", test_tried_moves);
  g_test_add_func ("/viewer/rescue", test_rescue);
  g_test_add_func ("/viewer/transcript", test_transcript);
  g_test_add_func ("/viewer/search", test_search);
  g_test_add_func ("/viewer/first-rows-trickle", test_first_rows_trickle);

  return run_with_own_data_folder ();
}
