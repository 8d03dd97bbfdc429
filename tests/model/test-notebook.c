/* Notes on one's own game stay with it, wherever it goes. */

#include "core/notation.h"
#include "model/notebook.h"
#include "model/record-pgn.h"
#include "rig.h"

#define CARRIED (rig_path ("carried.learner"))

/* At the first move of the game in play. */
static ChessNotebook *
write_note (ChessModel *model, const char *words, const char *reply)
{
  ChessNotebook *notebook = chess_notebook_new (model, chess_model_get_game (model));
  ChessPgnDocument *document = chess_notebook_get_document (notebook);
  const ChessPgnGame *game = chess_pgn_document_get_game (document);
  ChessPgnNode *first = chess_pgn_game_get_root (game)->next;
  ChessPosition position = chess_pgn_game_get_position (game, first);
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (&position.setup, reply, &move), ==, CHESS_NOTATION_OK);
  chess_pgn_document_set_words (document, first, words);
  chess_pgn_document_play (document, first, &move, 1, NULL);
  return notebook;
}

static void
note (ChessModel *model, const char *words, const char *reply)
{
  g_assert_finalize_object (write_note (model, words, reply));
}

static ChessModel *
open_with_note (void)
{
  ChessModel *model = rig_open (NULL);

  rig_play (rig_start (model), "e4 e5");
  note (model, "Bold", "c5");
  return model;
}

/* Closes @model, and looks at what reached the disk. */
static void
assert_kept (ChessModel *model, const char *path, const char *moves)
{
  g_autofree char *pgn = NULL;

  rig_close (model);
  model = rig_open (path);
  g_assert_cmpuint (rig_count_games (model), ==, 1);
  pgn = chess_record_write_pgn (chess_game_get_record (chess_model_get_game (model)), NULL);
  g_assert_cmpstr (g_strstrip (strstr (pgn, "\n\n")), ==, moves);
  rig_close (model);
}

static void
test_game_goes_on (void)
{
  ChessModel *model = open_with_note ();

  note (model, "Brave", "d5");
  rig_play (chess_model_get_game (model), "Nf3");
  assert_kept (model, NULL, "1. e4 {Brave} 1... e5 (1... c5) (1... d5) 2. Nf3 *");
}

static void
test_quit_while_open (void)
{
  ChessModel *model = open_with_note ();
  g_autoptr (ChessNotebook) notebook = write_note (model, "Brave", "c5");

  chess_model_close (model);
  g_clear_object (&notebook);
  assert_kept (model, NULL, "1. e4 {Brave} 1... e5 (1... c5) *");
}

static void
test_delete_and_undo (void)
{
  ChessModel *model = open_with_note ();
  g_autofree char *id = g_strdup (chess_game_get_record (chess_model_get_game (model))->id);

  chess_library_delete (rig_library (model), id);
  rig_flush (model);
  chess_library_restore (rig_library (model), id);
  assert_kept (model, NULL, "1. e4 {Bold} 1... e5 (1... c5) *");
}

static void
carry (ChessModel *from, ChessModel *to)
{
  rig_export (chess_model_get_learner (from), CARRIED);
  g_assert_true (rig_import (to, CARRIED, NULL));
}

/* The game is live at home throughout, and is saved again after the merge. */
static void
test_two_computers (void)
{
  ChessModel *home = open_with_note (), *school = rig_open (rig_path ("school.db"));

  carry (home, school);
  note (school, "Too bold", "d5");
  note (home, "Bold and good", "e6");
  carry (school, home);
  carry (school, home);
  rig_play (chess_model_get_game (home), "Nf3");
  rig_close (school);
  assert_kept (home, NULL,
               "1. e4 {Bold and good\n\nToo bold} 1... e5 (1... c5) (1... e6) (1... d5) 2. Nf3 *");
}

static void
test_repair (void)
{
  rig_close (open_with_note ());
  rig_run_sql (rig_path (NULL), "DROP TABLE reviews");
  assert_kept (rig_open (NULL), NULL, "1. e4 {Bold} 1... e5 (1... c5) *");
}

int
main (int argc, char **argv)
{
  rig_init (&argc, &argv);

  g_test_add_func ("/notebook/game-goes-on", test_game_goes_on);
  g_test_add_func ("/notebook/quit-while-open", test_quit_while_open);
  g_test_add_func ("/notebook/delete-and-undo", test_delete_and_undo);
  g_test_add_func ("/notebook/two-computers", test_two_computers);
  g_test_add_func ("/notebook/repair", test_repair);

  return g_test_run ();
}
