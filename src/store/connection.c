#include "store/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "store/backups.h"
#include "store/learner-rows.h"
#include "store/leftovers.h"
#include "store/schema.h"

/* Milliseconds to wait for another program's lock: at first, and when trying again. */
#define PATIENCE 2000
#define RETRY_PATIENCE 200
#define SNAPSHOT_PATIENCE 10000

#define BACKUP_INTERVAL (10 * G_TIME_SPAN_MINUTE)
#define MAX_CHANGES_BETWEEN_BACKUPS 50

struct _ChessConnection
{
  char *path;
  sqlite3 *file;   /* NULL while there is a problem */
  sqlite3 *memory; /* only then */

  GQueue waiting; /* of ChessChange */
  GQueue written; /* since the last backup, to be done again after a repair */

  gint64 base;         /* the revision of the backup */
  gint64 covered;      /* the revision up to which the backup and "written" hold everything */
  gboolean backed_up;  /* whether the backup alone does */
  gint64 backed_up_at; /* 0 until there has been a try */

  gint64 data_version; /* when the file was opened or last checked */

  char *stand_in;
  ChessProfile *heir;
  ChessConnectionNews news;
};

void
chess_change_free (ChessChange *self)
{
  if (self->free_data != NULL)
    self->free_data (self->data);
  g_clear_pointer (&self->owner, chess_profile_free);
  g_free (self->key);
  g_free (self);
}

void
chess_connection_news_clear (ChessConnectionNews *self)
{
  g_clear_error (&self->problem);
  g_clear_pointer (&self->stand_in, g_free);
  g_clear_pointer (&self->heir, g_free);
}

static gboolean
is_damage (const GError *error)
{
  return g_error_matches (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_DAMAGED);
}

static gboolean
is_newer (const GError *error)
{
  return g_error_matches (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_NEWER);
}

static void
enqueue (GQueue *queue, ChessChange *change)
{
  for (GList *link = queue->head; change->key != NULL && link != NULL; link = link->next)
    if (g_strcmp0 (((ChessChange *) link->data)->key, change->key) == 0)
      {
        chess_change_free (link->data);
        g_queue_delete_link (queue, link);
        break;
      }
  g_queue_push_tail (queue, change);
}

static gboolean
apply (ChessConnection *self, sqlite3 *db, const ChessChange *change, GError **error)
{
  const ChessProfile *owner = change->owner;
  g_autofree char *learner = NULL;

  if (owner != NULL && self->heir != NULL && g_str_equal (owner->identity, self->stand_in))
    owner = self->heir;
  if (owner != NULL && (learner = chess_db_ensure_learner (db, owner, error)) == NULL)
    return FALSE;
  return change->apply (db, learner, change->data, error);
}

static gboolean
apply_all (ChessConnection *self, sqlite3 *db, const GQueue *changes, GError **error)
{
  for (GList *link = changes->head; link != NULL; link = link->next)
    if (!apply (self, db, link->data, error))
      return FALSE;
  return TRUE;
}

static gboolean
redo_written (sqlite3 *db, gpointer data, GError **error)
{
  ChessConnection *self = data;

  return apply_all (self, db, &self->written, error);
}

/* Whether the file is gone or empty, though there is a backup to show that it was not. */
static gboolean
has_vanished (const char *path)
{
  GStatBuf status;

  return (g_stat (path, &status) != 0 || status.st_size == 0) &&
         chess_backups_get_revision (path) >= 0;
}

static sqlite3 *
open_file (ChessConnection *self, int patience, GError **error)
{
  if (!has_vanished (self->path))
    return chess_schema_open (self->path, patience, error);

  g_set_error_literal (error, CHESS_STORE_ERROR, CHESS_STORE_ERROR_DAMAGED, "It has vanished");
  return NULL;
}

/* One program at a time repairs, and the next finds the file sound. @surely says that damage was
 * met in the file that is still there, which its check on opening may not find. */
static sqlite3 *
repair (ChessConnection *self, gboolean surely, GError **error)
{
  g_autofree char *lock_path = g_strconcat (self->path, ".lock", NULL);
  int lock = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  ChessRedo redo = { redo_written, self, self->base, self->covered };
  GError *failure = NULL;
  sqlite3 *file;

  if (lock >= 0)
    flock (lock, LOCK_EX);

  file = open_file (self, PATIENCE, &failure);
  if (is_damage (failure) || (surely && file != NULL))
    {
      g_autoptr (sqlite3) rebuilt = NULL;

      g_clear_error (&failure);
      g_clear_pointer (&file, sqlite3_close);
      rebuilt = chess_repair_rebuild (self->path, &redo, &self->news.loss, &failure);
      if (rebuilt != NULL && chess_repair_replace (self->path, rebuilt, &failure))
        {
          self->news.repaired = TRUE;
          file = open_file (self, PATIENCE, &failure);
        }
    }

  if (lock >= 0)
    g_close (lock, NULL);
  chess_db_propagate (failure, error);
  return file;
}

static gboolean
take_in_leftovers (ChessConnection *self, GError **error)
{
  g_autoptr (GPtrArray) leftovers = chess_leftovers_list (self->path);

  if (leftovers->len == 0)
    return TRUE;
  if (!chess_db_transact (self->file, chess_leftovers_merge, leftovers, error))
    return FALSE;

  for (guint i = 0; i < leftovers->len; i++)
    g_unlink (leftovers->pdata[i]);
  self->backed_up = FALSE;
  return TRUE;
}

/* A stand-in who has been given a name is someone new, unless the file is as new as they are. */
static gboolean
find_heir (ChessConnection *self, GError **error)
{
  g_autoptr (GPtrArray) learners = NULL, in_memory = NULL;
  const ChessProfile *stand_in;

  if (self->stand_in == NULL || self->heir != NULL)
    return TRUE;

  learners = chess_db_list_learners (self->file, error);
  in_memory = learners != NULL ? chess_db_list_learners (self->memory, error) : NULL;
  if (in_memory == NULL)
    return FALSE;

  stand_in = chess_profiles_find (in_memory, self->stand_in);
  if (learners->len > 0 && stand_in != NULL && (stand_in->name == NULL || !self->news.unread))
    self->heir = chess_profile_copy_head (chess_profiles_get_latest (learners));
  else
    g_clear_pointer (&self->stand_in, g_free);
  return TRUE;
}

static gboolean
write_changes (sqlite3 *db, gpointer data, GError **error)
{
  ChessConnection *self = data;

  return apply_all (self, db, &self->waiting, error) && chess_schema_raise_revision (db, error);
}

static gboolean
write_waiting (ChessConnection *self, GError **error)
{
  if (g_queue_is_empty (&self->waiting))
    return TRUE;
  if (!chess_db_transact (self->file, write_changes, self, error))
    return FALSE;

  /* A gap is another program's work. */
  if (chess_schema_get_revision (self->file) == self->covered + 1)
    self->covered++;
  self->backed_up = FALSE;
  while (!g_queue_is_empty (&self->waiting))
    enqueue (&self->written, g_queue_pop_head (&self->waiting));
  return TRUE;
}

/* The best likeness of the file that can be had: a copy, what a repair would make of it, the last
 * backup, or nothing. */
static sqlite3 *
open_likeness (ChessConnection *self)
{
  g_autoptr (GError) error = NULL;
  ChessRedo redo = { redo_written, self, self->base, self->covered };
  ChessLoss loss;
  gboolean vanished = has_vanished (self->path);
  sqlite3 *db = vanished ? NULL : chess_schema_open_copy (self->path, 0, &error);

  if (db == NULL && (vanished || is_damage (error)))
    db = chess_repair_rebuild (self->path, &redo, &loss, NULL);
  if (db != NULL)
    return db;

  db = is_newer (error) ? NULL : chess_backups_open (self->path);
  self->news.unread = db == NULL && g_file_test (self->path, G_FILE_TEST_EXISTS);
  if (db == NULL)
    db = chess_schema_open_empty ();
  redo_written (db, self, NULL);
  return db;
}

/* Takes @problem. */
static void
go_on_in_memory (ChessConnection *self, GError *problem)
{
  g_autoptr (GPtrArray) leftovers = NULL;

  g_debug ("The database cannot be used: %s", problem->message);
  g_clear_error (&self->news.problem);
  self->news.problem = problem;
  g_clear_pointer (&self->file, sqlite3_close);
  if (self->memory != NULL)
    return;

  self->memory = open_likeness (self);
  leftovers = chess_leftovers_list (self->path);
  chess_leftovers_merge (self->memory, leftovers, NULL);
  apply_all (self, self->memory, &self->waiting, NULL);
  if (self->stand_in == NULL &&
      chess_db_select_number (self->memory, "SELECT count(*) FROM learners", NULL) == 0)
    {
      g_autoptr (ChessProfile) stand_in = chess_profile_new (CHESS_FIRST_LEARNER, NULL, NULL, "");

      g_free (chess_db_ensure_learner (self->memory, stand_in, NULL));
      self->stand_in = g_strdup (stand_in->identity);
    }
}

/* It changes when another connection writes, and is -1 if the file cannot be read. */
static gint64
read_data_version (ChessConnection *self)
{
  return chess_db_select_number (self->file, "PRAGMA data_version", NULL);
}

/* Opens the file afresh, repairing it if need be, and writes what is waiting. */
static void
reconnect (ChessConnection *self, int patience, gboolean damaged)
{
  GError *error = NULL;

  g_clear_pointer (&self->file, sqlite3_close);
  if (!damaged)
    self->file = open_file (self, patience, &error);
  if (damaged || is_damage (error))
    {
      g_clear_error (&error);
      self->file = repair (self, damaged, &error);
    }

  if (self->file == NULL || !take_in_leftovers (self, &error) || !find_heir (self, &error) ||
      !write_waiting (self, &error))
    {
      go_on_in_memory (self, error);
      return;
    }

  sqlite3_busy_timeout (self->file, PATIENCE);
  self->data_version = read_data_version (self);
  g_clear_pointer (&self->memory, sqlite3_close);
  g_clear_error (&self->news.problem);
  self->news.unread = FALSE;
  self->news.replaced = TRUE;
  if (self->news.repaired)
    {
      self->backed_up = FALSE;
      self->backed_up_at = 0;
    }
}

/* Takes @error. Only damage, or a file that another program has put in this one's place, is likely
 * to be got round at once. */
static void
recover (ChessConnection *self, GError *error)
{
  int moved = 0;

  sqlite3_file_control (self->file, "main", SQLITE_FCNTL_HAS_MOVED, &moved);

  /* Whoever repaired it knew nothing of the changes since our backup. */
  while (moved && !g_queue_is_empty (&self->written))
    g_queue_push_head (&self->waiting, g_queue_pop_tail (&self->written));

  if (moved || is_damage (error) || has_vanished (self->path))
    {
      reconnect (self, PATIENCE, !moved && is_damage (error));
      g_error_free (error);
    }
  else
    go_on_in_memory (self, error);
}

ChessConnection *
chess_connection_open (const char *path)
{
  ChessConnection *self = g_new0 (ChessConnection, 1);

  self->path = g_strdup (path);
  self->backed_up = TRUE;
  self->covered = self->base = chess_backups_get_revision (path);
  if (self->covered < 0 && g_file_test (path, G_FILE_TEST_EXISTS))
    self->backed_up = FALSE;

  reconnect (self, PATIENCE, FALSE);
  self->news.replaced = FALSE;
  if (self->file != NULL && chess_schema_get_revision (self->file) != MAX (self->covered, 0))
    self->backed_up = FALSE;
  return self;
}

static void
leave_waiting_changes (ChessConnection *self)
{
  g_autoptr (sqlite3) changes = chess_schema_open_empty ();
  g_autoptr (GError) error = NULL;

  if (!apply_all (self, changes, &self->waiting, &error) ||
      !chess_leftovers_save (self->path, changes, &error))
    g_debug ("Unsaved changes were given up: %s", error->message);
}

void
chess_connection_close (ChessConnection *self)
{
  g_autoptr (GError) error = NULL;

  if (!chess_connection_retry (self) && !is_newer (self->news.problem))
    leave_waiting_changes (self);

  /* Damage that shows only now is left for the next start, which can tell the user. */
  if (self->file != NULL && !self->backed_up && !chess_backups_add (self->file, self->path, &error))
    g_debug ("No backup was made: %s", error->message);

  sqlite3_close (self->file);
  sqlite3_close (self->memory);
  g_queue_clear_full (&self->waiting, (GDestroyNotify) chess_change_free);
  g_queue_clear_full (&self->written, (GDestroyNotify) chess_change_free);
  chess_connection_news_clear (&self->news);
  g_clear_pointer (&self->heir, chess_profile_free);
  g_free (self->stand_in);
  g_free (self->path);
  g_free (self);
}

void
chess_connection_add (ChessConnection *self, ChessChange *change)
{
  if (self->memory != NULL)
    apply (self, self->memory, change, NULL);
  enqueue (&self->waiting, change);
}

gboolean
chess_connection_commit (ChessConnection *self)
{
  GError *error = NULL;

  if (self->file != NULL && !write_waiting (self, &error))
    recover (self, error);
  return g_queue_is_empty (&self->waiting);
}

gboolean
chess_connection_retry (ChessConnection *self)
{
  if (chess_connection_needs_retry (self))
    reconnect (self, RETRY_PATIENCE, FALSE);
  return chess_connection_commit (self);
}

void
chess_connection_check (ChessConnection *self)
{
  gint64 before = self->data_version;

  /* Changes that came just before may have been held back to share a transaction. */
  chess_connection_commit (self);
  if (self->file == NULL)
    return;

  self->data_version = read_data_version (self);
  self->news.replaced |= self->data_version < 0 || self->data_version != before;
}

gboolean
chess_connection_needs_retry (ChessConnection *self)
{
  return self->file == NULL && !is_newer (self->news.problem);
}

gboolean
chess_connection_needs_backup (ChessConnection *self)
{
  return self->file != NULL && !self->backed_up &&
         (self->backed_up_at == 0 || self->written.length >= MAX_CHANGES_BETWEEN_BACKUPS ||
          g_get_monotonic_time () - self->backed_up_at >= BACKUP_INTERVAL);
}

void
chess_connection_back_up (ChessConnection *self)
{
  gint64 revision = chess_schema_get_revision (self->file);
  GError *error = NULL;

  self->backed_up_at = g_get_monotonic_time ();
  self->backed_up = chess_backups_add (self->file, self->path, &error);
  if (is_damage (error))
    {
      recover (self, error);
      self->backed_up_at = g_get_monotonic_time ();
      return;
    }

  if (error != NULL)
    g_debug ("No backup was made: %s", error->message);
  g_clear_error (&error);
  if (self->backed_up || self->written.length >= MAX_CHANGES_BETWEEN_BACKUPS)
    {
      self->covered = self->base = self->backed_up ? revision : -1;
      g_queue_clear_full (&self->written, (GDestroyNotify) chess_change_free);
    }
}

static gboolean
is_trouble (const GError *error)
{
  return error != NULL && error->domain == CHESS_STORE_ERROR &&
         error->code <= CHESS_STORE_ERROR_FAILED;
}

gpointer
chess_connection_read (ChessConnection *self, ChessReadFunc read, gpointer data, GError **error)
{
  GError *failure = NULL;
  gpointer result;

  chess_connection_commit (self);
  if (self->file != NULL)
    {
      result = read (self->file, data, &failure);
      if (!is_trouble (failure))
        return chess_db_propagate (failure, error) ? result : NULL;
      recover (self, failure);
    }
  return read (self->file != NULL ? self->file : self->memory, data, error);
}

GPtrArray *
chess_connection_list_unsaved (ChessConnection *self)
{
  g_autoptr (sqlite3) changes = chess_schema_open_empty ();

  apply_all (self, changes, &self->waiting, NULL);
  return chess_db_list_learners (changes, NULL);
}

ChessConnectionNews
chess_connection_take_news (ChessConnection *self)
{
  ChessConnectionNews news = self->news;

  news.problem = news.problem != NULL ? g_error_copy (news.problem) : NULL;
  if (news.replaced && self->heir != NULL)
    {
      news.stand_in = g_strdup (self->stand_in);
      news.heir = g_strdup (self->heir->identity);
    }
  self->news.replaced = self->news.repaired = FALSE;
  return news;
}

sqlite3 *
chess_connection_open_snapshot (const char *path, gboolean *damaged, GError **error)
{
  g_autoptr (GPtrArray) leftovers = chess_leftovers_list (path);
  g_autoptr (sqlite3) db = NULL;
  GError *failure = NULL;
  GStatBuf status;
  ChessLoss loss;

  *damaged = has_vanished (path);
  if (!*damaged && (g_stat (path, &status) == 0 ? status.st_size == 0 : errno == ENOENT))
    db = chess_schema_open_empty ();
  else if (!*damaged)
    db = chess_schema_open_copy (path, SNAPSHOT_PATIENCE, &failure);

  if (*damaged || is_damage (failure))
    {
      *damaged = TRUE;
      g_clear_error (&failure);
      db = chess_repair_rebuild (path, NULL, &loss, &failure);
    }
  return chess_db_propagate (failure, error) && chess_leftovers_merge (db, leftovers, error)
             ? g_steal_pointer (&db)
             : NULL;
}
