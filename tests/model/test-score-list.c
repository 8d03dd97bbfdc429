/* A game's moves as a list. */

#include "model/score-list.h"
#include "play-fixtures.h"

static void
log_change (GString *log, guint position, guint removed, guint added)
{
  g_string_append_printf (log, "@%u-%u+%u", position, removed, added);
}

static void
show (ChessScoreList *list, const char *fen, const char *moves)
{
  g_autoptr (ChessGame) game = start_game (fen, -1);

  play (game, moves);
  chess_score_list_set_history (list, get_history (game));
}

static void
assert_reads (ChessScoreList *list, const char *expected)
{
  g_autoptr (GString) sheet = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (ChessScoreEntry) entry = g_list_model_get_item (G_LIST_MODEL (list), i);
      g_autofree char *number = NULL;
      g_autofree char *text = NULL;

      g_object_get (entry, "number", &number, "text", &text, NULL);
      g_string_append_printf (sheet, "%s%s ", number, text);
    }
  g_assert_cmpstr (g_strchomp (sheet->str), ==, expected);
}

static void
test_only_changes_are_told (void)
{
  g_autoptr (ChessScoreList) list = chess_score_list_new ();
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (list, "items-changed", G_CALLBACK (log_change), log);
  show (list, START, "e4 e5");
  show (list, START, "e4 e5");
  show (list, START, "e4 e5 Nf3");
  show (list, START, "e4 c5");
  g_assert_cmpstr (log->str, ==, "@0-0+2@2-0+1@1-2+1");
  assert_reads (list, "1.e4 c5");
}

static void
test_black_first (void)
{
  const char *fen = "4k3/8/8/8/8/8/8/R3K3 b - - 0 12";
  g_autoptr (ChessScoreList) list = chess_score_list_new ();

  show (list, fen, "Kd7 Ra7");
  chess_score_list_annotate (list, 1, "!", "success");
  assert_reads (list, "12.… Kd7 13.Ra7+!");
  chess_score_list_set_figurines (list, TRUE);
  assert_reads (list, "12.… ♚d7 13.♖a7+!");
  show (list, fen, "");
  assert_reads (list, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/score-list/only-changes-are-told", test_only_changes_are_told);
  g_test_add_func ("/score-list/black-first", test_black_first);

  return g_test_run ();
}
