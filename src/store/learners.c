#include "store/learners.h"

#include "store/attempt-rows.h"
#include "store/learner-file.h"
#include "store/learner-rows.h"
#include "store/merge.h"

static gpointer
read_learners (sqlite3 *db, gpointer data, GError **error)
{
  return chess_db_read_learners (db, g_get_real_time () / G_USEC_PER_SEC, error);
}

void
chess_store_list_learners_async (ChessStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  static const ChessStoreRequest request = { read_learners, (GDestroyNotify) g_ptr_array_unref,
                                             .current = TRUE };

  chess_store_read_async (self, &request, NULL, NULL, callback, user_data);
}

/* A statement that takes a learner's id and two more values. */
typedef struct
{
  const char *sql;
  char *values[2];
} Update;

static void
update_free (gpointer data)
{
  Update *update = data;

  g_free (update->values[0]);
  g_free (update->values[1]);
  g_free (update);
}

static gboolean
apply_update (sqlite3 *db, const char *learner, gpointer data, GError **error)
{
  Update *update = data;

  return chess_db_run (db, error, update->sql, "sss", learner, update->values[0],
                       update->values[1]);
}

static void
update (ChessStore *self,
        const ChessProfile *learner,
        const char *sql,
        const char *first,
        const char *second)
{
  g_autofree char *key = g_strconcat (learner->identity, sql, NULL);
  Update change = { sql, { g_strdup (first), g_strdup (second) } };

  chess_store_write (self, learner, key, apply_update, g_memdup2 (&change, sizeof change),
                     update_free);
}

void
chess_store_save_name (ChessStore *self, const ChessProfile *learner)
{
  update (self, learner, "UPDATE learners SET name = ?2 WHERE id = ?1", learner->name, NULL);
}

void
chess_store_save_language (ChessStore *self, const ChessProfile *learner)
{
  update (self, learner, "UPDATE learners SET language = ?2 WHERE id = ?1", learner->language,
          NULL);
}

void
chess_store_save_place (ChessStore *self, const ChessProfile *learner)
{
  update (self, learner, "UPDATE learners SET place = ?2, place_uri = ?3 WHERE id = ?1",
          learner->place, learner->place_uri);
}

void
chess_store_choose_learner (ChessStore *self, const ChessProfile *learner)
{
  update (self, learner,
          "UPDATE learners SET sequence = (SELECT max(sequence) + 1 FROM learners) WHERE id = ?1",
          NULL, NULL);
}

static gboolean
add_attempt (sqlite3 *db, const char *learner, gpointer attempt, GError **error)
{
  return chess_db_add_attempt (db, learner, attempt, error);
}

void
chess_store_add_attempt (ChessStore *self, const ChessProfile *learner, const ChessAttempt *attempt)
{
  chess_store_write (self, learner, NULL, add_attempt, chess_attempt_copy (attempt),
                     (GDestroyNotify) chess_attempt_free);
}

typedef struct
{
  ChessProgress progress;
  char key[];
} Step;

static gboolean
merge_progress (sqlite3 *db, const char *learner, gpointer data, GError **error)
{
  Step *step = data;

  return chess_db_merge_progress (db, learner, step->key, step->progress, error);
}

void
chess_store_merge_progress (ChessStore *self,
                            const ChessProfile *learner,
                            const char *key,
                            ChessProgress progress)
{
  gsize size = strlen (key) + 1;
  Step *step = g_malloc (sizeof *step + size);

  step->progress = progress;
  g_strlcpy (step->key, key, size);
  chess_store_write (self, learner, NULL, merge_progress, step, g_free);
}

/* By identity, so that deleting a stand-in cannot reach their heir. */
static gboolean
delete_learner (sqlite3 *db, const char *no_owner, gpointer identity, GError **error)
{
  static const char *const statements[] = {
    "DELETE FROM reviews WHERE game IN"
    " (SELECT id FROM games WHERE learner = " CHESS_LEARNER_BY_IDENTITY ")",
    "DELETE FROM games WHERE learner = " CHESS_LEARNER_BY_IDENTITY,
    "DELETE FROM progress WHERE learner = " CHESS_LEARNER_BY_IDENTITY,
    "DELETE FROM attempts WHERE learner = " CHESS_LEARNER_BY_IDENTITY,
    "DELETE FROM learners WHERE identity = ?1",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (statements); i++)
    if (!chess_db_run (db, error, statements[i], "s", identity))
      return FALSE;
  return TRUE;
}

void
chess_store_delete_learner (ChessStore *self, const ChessProfile *learner)
{
  chess_store_write (self, NULL, NULL, delete_learner, g_strdup (learner->identity), g_free);
}

static gboolean
merge (sqlite3 *db, const char *no_owner, gpointer other, GError **error)
{
  return chess_db_merge (db, other, error);
}

void
chess_store_merge (ChessStore *self, sqlite3 *other)
{
  chess_store_write (self, NULL, NULL, merge, other, chess_db_close);
}

typedef struct
{
  char *identity;
  GFile *file;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_free (export->identity);
  g_object_unref (export->file);
  g_free (export);
}

static gpointer
export_learner (sqlite3 *db, gpointer data, GError **error)
{
  Export *export = data;

  return chess_learner_file_write (db, export->identity, export->file, error)
             ? g_object_ref (export->file)
             : NULL;
}

void
chess_store_export_learner_async (ChessStore *self,
                                  const ChessProfile *learner,
                                  GFile *file,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  static const ChessStoreRequest request = { export_learner, g_object_unref, export_free };
  Export export = { g_strdup (learner->identity), g_object_ref (file) };

  chess_store_read_async (self, &request, g_memdup2 (&export, sizeof export), NULL, callback,
                          user_data);
}
