#include "rig.h"

#include <glib/gstdio.h>

#include "../home.h"
#include "core/notation.h"
#include "faulty-disk.h"
#include "store/connection.h"

void
rig_init (int *argc, char ***argv)
{
  home_init ();
  g_test_init (argc, argv, NULL);
  faulty_disk_install ();
}

const char *
rig_path (const char *name)
{
  g_autofree char *path = g_build_filename (home_use (), name != NULL ? name : "ficheall.db", NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_intern_string (path);
}

char *
rig_read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "store", name, NULL), &text,
                                      NULL, NULL));
  return text;
}

void
rig_run_sql (const char *path, const char *sql)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3) db = NULL;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  sqlite3_busy_timeout (db, 30000);
  chess_db_script (db, sql, &error);
  g_assert_no_error (error);
}

gint64
rig_select (const char *path, const char *sql)
{
  g_autoptr (sqlite3) db = NULL;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  sqlite3_busy_timeout (db, 30000);
  return chess_db_select_number (db, sql, NULL);
}

void
rig_keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

ChessModel *
rig_open (const char *path)
{
  ChessModel *model = chess_model_new (path != NULL ? path : rig_path (NULL));
  g_autoptr (GAsyncResult) result = NULL;

  chess_model_load_async (model, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  chess_model_load_finish (model, result);
  return model;
}

void
rig_close (ChessModel *model)
{
  chess_model_close (model);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  /* A thread that read a file may not have let go yet. */
  g_object_add_weak_pointer (G_OBJECT (model), (gpointer *) &model);
  g_object_unref (model);
  for (int i = 0; model != NULL && i < 10000; i++)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
  g_assert_null (model);
}

void
rig_tear_down (ChessModel *model)
{
  rig_close (model);
  home_remove ();
}

static gboolean
flush_once (ChessModel *model)
{
  g_autoptr (GAsyncResult) result = NULL;

  chess_model_flush_async (model, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL && !g_main_context_pending (NULL));
  return chess_model_flush_finish (model, result);
}

/* An answer may lead to another question: the learners, then a game, then the scores. */
gboolean
rig_flush (ChessModel *model)
{
  gboolean saved = flush_once (model);

  for (int i = 0; saved && i < 3; i++)
    saved = flush_once (model);
  return saved;
}

ChessLibrary *
rig_library (ChessModel *model)
{
  return chess_learner_get_library (chess_model_get_learner (model));
}

ChessLearner *
rig_learner (ChessModel *model, guint position)
{
  g_autoptr (ChessLearner) learner =
      g_list_model_get_item (chess_model_get_learners (model), position);

  return learner;
}

guint
rig_count_learners (ChessModel *model)
{
  return g_list_model_get_n_items (chess_model_get_learners (model));
}

void
rig_switch (ChessModel *model, ChessLearner *learner)
{
  chess_model_switch_learner (model, learner);
  RIG_WAIT_UNTIL (chess_model_get_learner (model) == learner);
}

ChessGame *
rig_start (ChessModel *model)
{
  ChessPosition start;

  chess_position_init_standard (&start);
  g_assert_true (
      chess_model_start_game (model, chess_record_new (&start, (ChessTimeControl){ 0 }), NULL));
  return chess_model_get_game (model);
}

void
rig_play (ChessGame *game, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      const ChessPosition *now = chess_history_get_current (chess_game_get_record (game)->history);
      ChessMove move;

      g_assert_cmpint (chess_setup_parse_move (&now->setup, *word, &move), ==, CHESS_NOTATION_OK);
      chess_player_move (chess_game_get_player (game, chess_game_get_turn (game)), move);
    }
}

int
rig_length (ChessGame *game)
{
  return chess_history_get_length (chess_game_get_record (game)->history);
}

void
rig_solve (ChessLearner *learner, const char *step, int stars)
{
  chess_learner_record_attempt (learner, &(ChessAttempt){ .item = step, .stars = stars });
}

const ChessProgress *
rig_progress (ChessLearner *learner, const char *step)
{
  return chess_profile_get_progress (chess_learner_get_profile (learner), step);
}

guint
rig_count_games (ChessModel *model)
{
  chess_library_load (rig_library (model));
  rig_flush (model);
  return g_list_model_get_n_items (G_LIST_MODEL (rig_library (model)));
}

gboolean
rig_import (ChessModel *model, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  chess_model_import_async (model, file, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  rig_flush (model);
  return chess_model_import_finish (model, result, error);
}

void
rig_export (ChessLearner *learner, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  chess_learner_export_async (learner, file, rig_keep_result, &result);
  RIG_WAIT_UNTIL (result != NULL);
  chess_learner_export_finish (learner, result, &error);
  g_assert_no_error (error);
}

char *
rig_dump (const char *path)
{
  gboolean damaged;
  g_autoptr (sqlite3) db = chess_connection_open_snapshot (path, &damaged, NULL);
  g_autoptr (sqlite3_stmt) row = NULL;
  GString *text = g_string_new (NULL);

  g_assert_nonnull (db);
  g_assert_false (damaged);
  row =
      chess_db_query (db, NULL,
                      "SELECT ifnull(name, '') || ' ' || line FROM learners JOIN ("
                      " SELECT id AS learner, 'learner ' || ifnull(place, '') AS line FROM learners"
                      " UNION ALL SELECT learner, 'game ' || moves || ' ' || result FROM games"
                      " UNION ALL SELECT learner, 'attempt ' || item || ' ' || stars"
                      " || ' ' || mode || ' ' || rating || ' ' || score FROM attempts"
                      " UNION ALL SELECT learner, 'progress ' || step || ' ' || stars FROM progress"
                      ") ON learner = id ORDER BY 1",
                      "");
  while (chess_db_next (row, NULL))
    g_string_append_printf (text, "%s\n", chess_db_get_text (row, 0));
  return g_string_free (text, FALSE);
}
