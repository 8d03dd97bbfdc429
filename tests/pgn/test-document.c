/* Editing a game, and the draft that keeps the edits until they are saved. */

#include "pgn/document.h"
#include "pgn/draft.h"
#include "support.h"

static ChessPgnNode *
play (ChessPgnDocument *document, ChessPgnNode *node, const char *text)
{
  ChessPosition position =
      chess_pgn_game_get_position (chess_pgn_document_get_game (document), node);
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (&position.setup, text, &move), ==, CHESS_NOTATION_OK);
  return chess_pgn_document_play (document, node, move, NULL);
}

static void
assert_moves (ChessPgnDocument *document, const char *expected)
{
  g_autofree char *text = chess_pgn_write (chess_pgn_document_get_game (document));

  g_assert_cmpstr (g_strstrip (strstr (text, "\n\n")), ==, expected);
}

static void
test_tried_moves (void)
{
  ChessPgnGame *game = read_game ("1. e4 {[%clk 0:01:00] Old} e5 1-0");
  g_autoptr (ChessPgnDocument) document = chess_pgn_document_new (game, NULL, 0);
  ChessPgnNode *first = play (document, chess_pgn_game_get_root (game), "e4");

  g_assert_false (chess_pgn_document_is_modified (document));
  play (document, first, "c5");
  play (document, first->next, "Nf3");
  play (document, first->next, "Nf3");
  chess_pgn_document_set_words (document, first, "New");

  g_assert_true (chess_pgn_document_is_modified (document));
  assert_moves (document, "1. e4 {[%clk 0:01:00] New} 1... e5 (1... c5) (1... e5 2. Nf3) 1-0");
  chess_pgn_document_forget_changes (document);
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

/* The worker keeps its order, so this sees all that was asked of it before. */
static GPtrArray *
list_drafts (void)
{
  g_autoptr (GAsyncResult) result = NULL;

  chess_pgn_draft_list_async (keep_result_cb, &result);
  return chess_pgn_draft_list_finish (await (&result));
}

/* The newest, or NULL. */
static GFile *
find_draft (void)
{
  g_autoptr (GPtrArray) drafts = list_drafts ();

  return drafts->len > 0 ? g_object_ref (drafts->pdata[drafts->len - 1]) : NULL;
}

static void
assert_draft (const char *ending)
{
  g_autoptr (GFile) draft = find_draft ();
  g_autofree char *text = NULL;

  g_assert_cmpint (draft != NULL, ==, ending != NULL);
  if (ending == NULL)
    return;
  g_assert_true (g_file_load_contents (draft, NULL, &text, NULL, NULL, NULL));
  g_assert_true (g_str_has_suffix (text, ending));
}

static ChessPgnDocument *
edit_game (void)
{
  ChessPgnGame *game = read_game ("1. d4 *");
  ChessPgnDocument *document = chess_pgn_document_new (game, NULL, 0);

  play (document, chess_pgn_game_get_end (game), "d5");
  return document;
}

static ChessPgnDocument *
open_draft (void)
{
  g_autoptr (GFile) draft = find_draft ();
  g_autoptr (ChessPgnIndex) index = chess_pgn_index_new_for_file (draft);
  g_autoptr (GAsyncResult) loaded = NULL;
  g_autoptr (GAsyncResult) read = NULL;

  chess_pgn_index_load_async (index, NULL, keep_result_cb, &loaded);
  g_assert_true (chess_pgn_index_load_finish (index, await (&loaded), NULL));
  chess_pgn_index_read_async (index, 0, NULL, keep_result_cb, &read);
  return chess_pgn_document_new (chess_pgn_index_read_finish (index, await (&read), NULL), index,
                                 0);
}

static gboolean
save (ChessPgnDocument *document, const char *name, const char *move_meanwhile)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  chess_pgn_document_save_async (document, file, keep_result_cb, &result);
  if (move_meanwhile != NULL)
    play (document, chess_pgn_game_get_end (chess_pgn_document_get_game (document)),
          move_meanwhile);
  return chess_pgn_document_save_finish (document, await (&result), NULL);
}

static void
test_draft_follows_by_itself (void)
{
  g_autoptr (ChessPgnDocument) document = edit_game ();
  g_autoptr (GFile) draft = NULL;

  for (draft = find_draft (); draft == NULL; draft = find_draft ())
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  assert_draft ("\n1. d4 d5 *\n");

  chess_pgn_document_forget_changes (document);
  assert_draft (NULL);
}

static void
test_draft_is_opened_and_saved (void)
{
  g_autoptr (ChessPgnDocument) document = NULL;

  g_assert_finalize_object (edit_game ());
  document = open_draft ();
  assert_moves (document, "1. d4 d5 *");
  g_assert_true (chess_pgn_document_is_modified (document));
  g_assert_null (chess_pgn_document_get_file (document));

  g_assert_false (save (document, "missing/game.pgn", NULL));
  assert_draft ("\n1. d4 d5 *\n");
  g_assert_true (save (document, "game.pgn", NULL));
  assert_draft (NULL);
}

static void
test_edit_during_save (void)
{
  g_autoptr (ChessPgnDocument) document = edit_game ();

  g_assert_true (save (document, "game.pgn", "c4"));
  g_assert_true (chess_pgn_document_is_modified (document));
  g_clear_object (&document);
  assert_draft ("\n1. d4 d5 2. c4 *\n");

  document = open_draft ();
  chess_pgn_document_forget_changes (document);
  assert_draft (NULL);
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_failed_draft (void)
{
  g_autoptr (GFile) draft = chess_pgn_draft_new ();
  g_autoptr (GFile) folder = g_file_get_parent (draft);
  g_autoptr (ChessPgnDocument) document = edit_game ();
  int failures = 0;

  /* A file stands where the folder should be. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  g_assert_true (g_file_delete (folder, NULL, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (folder), "", 0, NULL));
  g_signal_connect_swapped (document, "draft-failed", G_CALLBACK (count_cb), &failures);
  while (failures == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (chess_pgn_document_is_modified (document));

  g_assert_true (g_file_delete (folder, NULL, NULL));
  chess_pgn_document_write_draft (document, NULL, NULL);
  assert_draft ("\n1. d4 d5 *\n");
  chess_pgn_document_forget_changes (document);
  assert_draft (NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/tried-moves", test_tried_moves);
  g_test_add_func ("/document/draft/follows-by-itself", test_draft_follows_by_itself);
  g_test_add_func ("/document/draft/opened-and-saved", test_draft_is_opened_and_saved);
  g_test_add_func ("/document/draft/edit-during-save", test_edit_during_save);
  g_test_add_func ("/document/draft/failed", test_failed_draft);

  return run_with_own_data_folder ();
}
