/* Editing a game, and the draft that keeps the edits until they are saved. */

#include "core/movegen.h"
#include "pgn/comment.h"
#include "pgn/document.h"
#include "pgn/draft.h"
#include "pgn/graft.h"
#include "support.h"

static ChessPgnNode *
play (ChessPgnDocument *document, ChessPgnNode *node, const char *text)
{
  ChessPosition position =
      chess_pgn_game_get_position (chess_pgn_document_get_game (document), node);
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (&position.setup, text, &move), ==, CHESS_NOTATION_OK);
  return chess_pgn_document_play (document, node, &move, 1, NULL);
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
test_delete_and_promote (void)
{
  ChessPgnGame *game = read_game ("1. e4 e5 ({Or} 1... c5 2. Nf3 (2. c3 d5)) {Rare} 2. f4 *");
  g_autoptr (ChessPgnDocument) document = chess_pgn_document_new (game, NULL, 0);
  ChessPgnNode *e5 = chess_pgn_game_get_root (game)->next->next;
  ChessPgnNode *d5 = e5->alternative->next->alternative->next;

  g_assert_false (chess_pgn_document_can_promote (document, e5, 1));
  g_assert_true (chess_pgn_document_promote (document, d5, 1, NULL));
  assert_moves (document, "1. e4 e5 ({Or} 1... c5 2. c3 (2. Nf3) 2... d5) {Rare} 2. f4 *");
  g_assert_true (chess_pgn_document_undo (document) == d5);
  g_assert_false (chess_pgn_document_is_modified (document));

  g_assert_true (chess_pgn_document_promote (document, d5, d5->depth, NULL));
  assert_moves (document, "1. e4 c5 {Or\n\nRare} (1... e5 2. f4) 2. c3 (2. Nf3) 2... d5 *");
  g_assert_false (chess_pgn_document_can_redo (document));
  chess_pgn_document_delete (document, d5->parent->parent);
  assert_moves (document, "1. e4 e5 2. f4 *");
  g_assert_cmpint (e5->next->depth, ==, 0);
  chess_pgn_document_forget_changes (document);
}

static void
test_annotations (void)
{
  static const ChessPgnTag tags[] = {
    { "White", "Ó \"Sé\"" }, { "Annotator", "" }, { "FEN", "x" }, { "Result", "1-0" }
  };
  ChessPgnGame *game = read_game ("[Annotator \"Sok\"] 1. e4 $146 {[%cal Ra1a2] [%clk 0:01:00]} *");
  g_autoptr (ChessPgnDocument) document = chess_pgn_document_new (game, NULL, 0);
  g_autoptr (GArray) marks = chess_marks_new ();
  ChessPgnNode *e4 = chess_pgn_game_get_end (game);

  chess_marks_add_arrow (marks, CHESS_MARK_GREEN, chess_square_parse ("e7"),
                         chess_square_parse ("e5"));
  chess_marks_add (marks, CHESS_MARK_RING, CHESS_MARK_RED, 3);
  chess_pgn_document_set_marks (document, e4, marks);
  chess_pgn_document_toggle_glyph (document, e4, 14);
  chess_pgn_document_toggle_glyph (document, e4, 2);
  chess_pgn_document_toggle_glyph (document, e4, 1);
  chess_pgn_document_toggle_glyph (document, e4, 14);
  chess_pgn_document_set_words (document, e4, "B");
  chess_pgn_document_set_words (document, e4, "Best");
  chess_pgn_document_undo (document);
  assert_moves (document, "1. e4 $1 $146 {[%csl Ra1,Rb1] [%cal Ge7e5] [%clk 0:01:00]} *");
  chess_pgn_document_redo (document);

  /* A result that is entered first does not end the game. */
  chess_pgn_document_set_tags (document, tags, G_N_ELEMENTS (tags));
  play (document, e4, "e5");
  assert_moves (document,
                "1. e4 $1 $146 {[%csl Ra1,Rb1] [%cal Ge7e5] [%clk 0:01:00] Best} 1... e5 1-0");
  g_assert_cmpstr (chess_pgn_game_get_tag (game, "White"), ==, tags[0].value);
  g_assert_null (chess_pgn_game_get_tag (game, "Annotator"));
  g_assert_null (chess_pgn_game_get_tag (game, "FEN"));
  chess_pgn_document_forget_changes (document);
}

static void
assert_game (const ChessPgnGame *game, const char *expected)
{
  g_autofree char *text = chess_pgn_write (game);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_promotion_meets_the_limit (void)
{
  static const char *const knights[] = { "Nf6", "Nf3", "Ng8", "Ng1" };
  ChessPgnGame *game = read_game ("1. e4 (1. d4) *");
  g_autoptr (ChessPgnDocument) document = chess_pgn_document_new (game, NULL, 0);
  ChessPgnNode *e4 = chess_pgn_game_get_end (game), *node = e4;
  g_autoptr (GError) error = NULL;
  g_autofree char *before = NULL;

  for (int depth = 0; depth < CHESS_PGN_MAX_DEPTH; depth++)
    {
      play (document, node, depth % 2 == 0 ? "a6" : "a3");
      node = play (document, node, knights[depth % 4]);
    }
  before = chess_pgn_write (game);
  g_assert_false (chess_pgn_document_promote (document, e4->alternative, 1, &error));
  g_assert_error (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_LIMIT);
  assert_game (game, before);
  chess_pgn_document_forget_changes (document);
}

static ChessPgnNode *
pick_node (GRand *rand, const ChessPgnGame *game)
{
  ChessPgnNode *node = chess_pgn_game_get_root (game);

  while (node->next != NULL && g_rand_int_range (rand, 0, 5) > 0)
    for (node = node->next; node->alternative != NULL && g_rand_boolean (rand);)
      node = node->alternative;
  return node;
}

static void
edit_at_random (GRand *rand, ChessPgnDocument *document)
{
  const ChessPgnGame *game = chess_pgn_document_get_game (document);
  ChessPgnNode *node = pick_node (rand, game);
  ChessPosition position = chess_pgn_game_get_position (game, node);
  g_autofree char *words = g_strdup_printf ("Note %u.", g_rand_int (rand));
  int choice = g_rand_int_range (rand, 0, 10);
  ChessMoveList list;

  chess_setup_list_moves (&position.setup, &list);
  if (choice == 0 && chess_pgn_document_can_delete (document, node))
    chess_pgn_document_delete (document, node);
  else if (choice == 1 && chess_pgn_document_can_promote (document, node, 1))
    chess_pgn_document_promote (document, node, 1, NULL);
  else if (choice == 2 && node->parent != NULL)
    chess_pgn_document_toggle_glyph (document, node, g_rand_int_range (rand, 1, 20));
  else if (choice == 3)
    chess_pgn_document_set_words (document, node, words);
  else if (list.count > 0)
    chess_pgn_document_play (document, node, &list.moves[g_rand_int_range (rand, 0, list.count)], 1,
                             NULL);
}

/* Whatever is done, undoing and redoing pass through the very same games. */
static void
test_undo_at_random (void)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      ChessPgnGame *game = read_game ("1. e4 e5 ({Or} 1... c5) {Rare} 2. Nf3 1-0");
      g_autoptr (ChessPgnDocument) document = chess_pgn_document_new (game, NULL, 0);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
      g_autofree char *first = chess_pgn_write (game);

      for (int i = 0; i < 60; i++)
        edit_at_random (rand, document);
      for (; chess_pgn_document_can_undo (document); chess_pgn_document_undo (document))
        g_ptr_array_add (states, chess_pgn_write (game));
      assert_game (game, first);
      g_assert_false (chess_pgn_document_is_modified (document));

      for (guint i = states->len; i-- > 0;)
        {
          chess_pgn_document_redo (document);
          assert_game (game, states->pdata[i]);
        }
      chess_pgn_document_forget_changes (document);
    }
}

/* Whatever is noted on a record leaves its main line alone, and can be grafted back on to it. */
static void
test_record_at_random (void)
{
  static const char moves[] = "1. e4 {[%clk 0:01:00]} e5 2. Nf3 *";

  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (ChessPgnGame) plain = read_game (moves), notes = NULL;
      ChessPgnGame *game = read_game (moves);
      g_autoptr (ChessPgnDocument) document = chess_pgn_document_new_for_record (game);
      g_autofree char *text = NULL;

      for (int i = 0; i < 40; i++)
        edit_at_random (rand, document);
      g_assert_false (chess_pgn_document_is_modified (document));
      g_assert_cmpint (chess_pgn_game_get_end (game)->ply, ==, 3);

      text = chess_pgn_write (game);
      notes = read_game (text);
      for (int round = 0; round < 2; round++)
        {
          chess_pgn_game_graft (plain, notes);
          assert_game (plain, text);
        }
    }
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
  g_test_add_func ("/document/delete-and-promote", test_delete_and_promote);
  g_test_add_func ("/document/annotations", test_annotations);
  g_test_add_func ("/document/promotion-meets-the-limit", test_promotion_meets_the_limit);
  g_test_add_func ("/document/undo-at-random", test_undo_at_random);
  g_test_add_func ("/document/record-at-random", test_record_at_random);
  g_test_add_func ("/document/draft/follows-by-itself", test_draft_follows_by_itself);
  g_test_add_func ("/document/draft/opened-and-saved", test_draft_is_opened_and_saved);
  g_test_add_func ("/document/draft/edit-during-save", test_edit_during_save);
  g_test_add_func ("/document/draft/failed", test_failed_draft);

  return run_with_own_data_folder ();
}
