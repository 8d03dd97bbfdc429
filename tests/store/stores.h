/* Ways to work with a store and wait for it. */

#pragma once

#include <glib/gstdio.h>

#include "store/games.h"
#include "store/learners.h"

static inline char *
dup_path (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static inline void
keep_result (GObject *store, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* Waits for keep_result() to fill @kept, and so for all that was asked before. */
static inline gpointer
finish (ChessStore *store, GAsyncResult **kept, GError **error)
{
  while (*kept == NULL || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);
  return chess_store_read_finish (store, *kept, error);
}

static inline GPtrArray *
list_games (ChessStore *store)
{
  g_autoptr (GAsyncResult) result = NULL;

  chess_store_list_games_async (store, -1, NULL, keep_result, &result);
  return finish (store, &result, NULL);
}

static inline GPtrArray *
list_learners (ChessStore *store)
{
  g_autoptr (GAsyncResult) result = NULL;

  chess_store_list_learners_async (store, NULL, keep_result, &result);
  return finish (store, &result, NULL);
}

static inline guint
count_games (ChessStore *store)
{
  g_autoptr (GPtrArray) games = list_games (store);

  return games->len;
}

static inline void
close_store (ChessStore *store)
{
  chess_store_close (store);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_finalize_object (store);
}

static inline void
save_new_game (ChessStore *store)
{
  g_autoptr (ChessRecord) record = NULL;
  ChessPosition start;

  chess_position_init_standard (&start);
  record = chess_record_new (&start, (ChessTimeControl){ 0 });
  chess_store_save_game (store, record);
}

static inline void
run_sql (const char *path, const char *sql)
{
  g_autoptr (sqlite3) db = NULL;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_true (chess_db_script (db, sql, NULL));
}

static inline char *
read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "store", name, NULL), &text,
                                      NULL, NULL));
  return text;
}
