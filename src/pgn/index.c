/* The games of a file or a text, known by their place and main tags and read only on demand. */

#include "pgn/index.h"

#include <glib/gi18n.h>

#include "pgn/parser.h"
#include "pgn/scan.h"
#include "pgn/writer.h"
#include "words/language.h"

/* How much of a game that is too big is read, for its tags. */
#define PREVIEW_SIZE 4096

#define OLD_ENCODING                                                                               \
  _ ("This file is in an old text encoding, and saving could spoil it. Save the game as a new file.")

struct _ChessPgnIndex
{
  GObject parent_instance;

  /* One of these is set, and never changes. */
  GFile *file;
  GBytes *bytes;

  /* Nor do these, which decide how it is decoded. */
  const char *language;
  const ChessCharset *chosen;

  /* The worker's while a batch is being gathered. */
  GStringChunk *saved_strings; /* for games that were saved; the scan's are its worker's */
  ChessPgnScan scan;
  char *first_stamp;
  goffset total_size;

  GArray *entries;
  ChessPgnRange style;
  char *stamp;
  double progress;
  gboolean saving;

  /* What saves have added. Loading goes on in the file as it was opened. */
  goffset added_bytes;
  int added_lines;
};

G_DEFINE_FINAL_TYPE (ChessPgnIndex, chess_pgn_index, G_TYPE_OBJECT)

static guint grown_signal, saved_signal;

/* All that a worker needs to read or save one game. */
typedef struct
{
  guint position;
  ChessPgnEntry entry;
  ChessPgnRange range;
  char *stamp;
  char *pgn;
  gsize new_size;
  int added_lines;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->stamp);
  g_free (job->pgn);
  g_free (job);
}

static void
chess_pgn_index_finalize (GObject *object)
{
  ChessPgnIndex *self = CHESS_PGN_INDEX (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  chess_pgn_scan_clear (&self->scan);
  g_string_chunk_free (self->saved_strings);
  g_array_unref (self->entries);
  g_free (self->first_stamp);
  g_free (self->stamp);

  G_OBJECT_CLASS (chess_pgn_index_parent_class)->finalize (object);
}

static void
chess_pgn_index_class_init (ChessPgnIndexClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_pgn_index_finalize;

  saved_signal = g_signal_new ("saved", CHESS_TYPE_PGN_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  grown_signal = g_signal_new ("grown", CHESS_TYPE_PGN_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
chess_pgn_index_init (ChessPgnIndex *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (ChessPgnEntry));
  self->language = chess_language_get ()->code;
  chess_pgn_scan_init (&self->scan);
  self->saved_strings = g_string_chunk_new (256);
}

ChessPgnIndex *
chess_pgn_index_new_for_file (GFile *file)
{
  ChessPgnIndex *self = g_object_new (CHESS_TYPE_PGN_INDEX, NULL);

  self->file = g_object_ref (file);
  return self;
}

ChessPgnIndex *
chess_pgn_index_new_for_bytes (GBytes *bytes)
{
  ChessPgnIndex *self = g_object_new (CHESS_TYPE_PGN_INDEX, NULL);

  self->bytes = g_bytes_ref (bytes);
  self->total_size = (goffset) g_bytes_get_size (bytes);
  return self;
}

ChessPgnIndex *
chess_pgn_index_new_in_charset (ChessPgnIndex *other, const ChessCharset *charset)
{
  ChessPgnIndex *self = other->file != NULL ? chess_pgn_index_new_for_file (other->file)
                                            : chess_pgn_index_new_for_bytes (other->bytes);

  self->chosen = self->style.charset = charset;
  return self;
}

const ChessCharset *
chess_pgn_index_get_charset (ChessPgnIndex *self)
{
  return self->style.charset;
}

static gboolean
check_writable (ChessPgnIndex *self, GError **error)
{
  if (chess_pgn_range_is_verbatim (&self->style))
    return TRUE;
  g_set_error_literal (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_KEEPS_ORIGINAL,
                       self->style.packed
                           ? _ ("A compressed file is never changed. Save the game as a new file.")
                           : OLD_ENCODING);
  return FALSE;
}

GFile *
chess_pgn_index_get_file (ChessPgnIndex *self)
{
  return self->file;
}

double
chess_pgn_index_get_progress (ChessPgnIndex *self)
{
  return self->progress;
}

guint
chess_pgn_index_get_length (ChessPgnIndex *self)
{
  return self->entries->len;
}

const ChessPgnEntry *
chess_pgn_index_get_entry (ChessPgnIndex *self, guint position)
{
  g_return_val_if_fail (position < self->entries->len, NULL);

  return &g_array_index (self->entries, ChessPgnEntry, position);
}

static GInputStream *
open_stream (ChessPgnIndex *self, GCancellable *cancellable, GError **error)
{
  if (self->file == NULL)
    return g_memory_input_stream_new_from_bytes (self->bytes);
  return (GInputStream *) g_file_read (self->file, cancellable, error);
}

static ChessPgnInput *
input_new (ChessPgnIndex *self, GInputStream *stream)
{
  ChessPgnInput *input = chess_pgn_input_new (stream, self->language);

  chess_pgn_input_set_charset (input, self->chosen);
  return input;
}

static gboolean
begin_scan (ChessPgnIndex *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (ChessPgnInput) input = NULL;

  if (self->file != NULL)
    {
      self->first_stamp =
          chess_pgn_file_dup_stamp (self->file, &self->total_size, cancellable, error);
      if (self->first_stamp == NULL)
        return FALSE;
    }
  stream = open_stream (self, cancellable, error);
  if (stream == NULL)
    return FALSE;
  input = input_new (self, stream);
  self->scan.source = chess_pgn_source_new (input);
  return TRUE;
}

static void
batch_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ChessPgnIndex *self = source;
  GError *error = NULL;

  if ((self->scan.source != NULL || begin_scan (self, cancellable, &error)) &&
      chess_pgn_scan_run (&self->scan, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
shift_entries (ChessPgnIndex *self, guint from, goffset bytes, int lines)
{
  for (guint i = from; i < self->entries->len; i++)
    {
      g_array_index (self->entries, ChessPgnEntry, i).offset += bytes;
      g_array_index (self->entries, ChessPgnEntry, i).line += lines;
    }
}

static void
take_batch (ChessPgnIndex *self)
{
  GArray *batch = self->scan.batch;
  guint old_length = self->entries->len;

  if (batch->len == 0)
    return;
  if (self->stamp == NULL)
    self->stamp = g_steal_pointer (&self->first_stamp);
  self->style = self->scan.style;
  self->progress = (double) chess_pgn_input_tell (chess_pgn_source_get_input (self->scan.source)) /
                   (double) MAX (self->total_size, 1);
  self->progress = self->scan.ended ? 1 : MIN (self->progress, 1);
  g_array_append_vals (self->entries, batch->data, batch->len);
  g_array_set_size (batch, 0);
  shift_entries (self, old_length, self->added_bytes, self->added_lines);
  g_signal_emit (self, grown_signal, 0);
}

static void start_batch (GTask *load);

static void
on_batch_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ChessPgnIndex *self = CHESS_PGN_INDEX (source);
  g_autoptr (GTask) load = user_data;
  GError *error = NULL;

  take_batch (self);
  if (g_task_propagate_boolean (G_TASK (result), &error) && !self->scan.ended)
    {
      start_batch (g_steal_pointer (&load));
      return;
    }

  g_clear_pointer (&self->scan.source, chess_pgn_source_free);
  if (error != NULL)
    g_task_return_error (load, error);
  else
    g_task_return_boolean (load, TRUE);
}

static void
start_batch (GTask *load)
{
  g_autoptr (GTask) task = g_task_new (g_task_get_source_object (load),
                                       g_task_get_cancellable (load), on_batch_done, load);

  /* Drawing and input come first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, batch_worker);
}

void
chess_pgn_index_load_async (ChessPgnIndex *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  start_batch (g_task_new (self, cancellable, callback, user_data));
}

gboolean
chess_pgn_index_load_finish (ChessPgnIndex *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static Job *
job_new (ChessPgnIndex *self, guint position)
{
  Job *job = g_new0 (Job, 1);

  job->position = position;
  job->entry = g_array_index (self->entries, ChessPgnEntry, position);
  job->range = self->style;
  job->range.offset = job->entry.offset;
  job->range.size = job->entry.too_big ? PREVIEW_SIZE : job->entry.size;
  if (job->range.line_end == NULL)
    job->range.line_end = "\n";
  job->stamp = g_strdup (self->stamp);
  return job;
}

static GString *
read_text (ChessPgnIndex *self, const Job *job, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;

  if (self->file != NULL &&
      !chess_pgn_file_check_stamp (self->file, job->stamp, cancellable, error))
    return NULL;
  stream = open_stream (self, cancellable, error);
  if (stream != NULL && !chess_pgn_range_is_verbatim (&job->range))
    {
      g_autoptr (GInputStream) file = stream;

      stream = G_INPUT_STREAM (input_new (self, file));
    }
  return stream != NULL ? chess_pgn_read_range (stream, &job->range, cancellable, error) : NULL;
}

static void
read_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (GString) pgn = read_text (source, job, cancellable, &error);
  ChessPgnText text = { .number = job->position + 1,
                        .line = job->entry.line,
                        .too_big = job->entry.too_big };

  if (pgn == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  text.start = pgn->str;
  text.end = pgn->str + pgn->len;
  g_task_return_pointer (task, chess_pgn_parse (&text), (GDestroyNotify) chess_pgn_game_free);
}

void
chess_pgn_index_read_async (ChessPgnIndex *self,
                            guint position,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (position < self->entries->len && !self->saving);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, job_new (self, position), job_free);
  g_task_run_in_thread (task, read_worker);
}

ChessPgnGame *
chess_pgn_index_read_finish (ChessPgnIndex *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Written back in Windows-1252, a game keeps its bytes even if that guess was wrong. In UTF-8, the
 * guess would be all that is left of them. */
static gboolean
check_guess (ChessPgnIndex *self, const Job *job, const GString *old, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (self->chosen != NULL || g_utf8_validate_len (old->str, old->len, NULL) ||
      g_str_is_ascii (job->pgn) || !g_utf8_validate_len (data, size, NULL))
    return TRUE;
  g_set_error_literal (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_KEEPS_ORIGINAL, OLD_ENCODING);
  return FALSE;
}

static gboolean
save_job (ChessPgnIndex *self, Job *job, GError **error)
{
  g_autoptr (GString) old = NULL;
  g_autoptr (GBytes) bytes = chess_pgn_encode_for_range (job->pgn, &job->range, error);
  char *stamp;

  if (bytes == NULL || (old = read_text (self, job, NULL, error)) == NULL ||
      !check_guess (self, job, old, bytes, error) ||
      !chess_pgn_file_replace_range (self->file, job->stamp, &job->range, bytes, error) ||
      (stamp = chess_pgn_file_dup_stamp (self->file, NULL, NULL, error)) == NULL)
    return FALSE;

  g_free (job->stamp);
  job->stamp = stamp;
  job->new_size = g_bytes_get_size (bytes);
  job->added_lines = (int) chess_pgn_count_lines (job->pgn, job->pgn + strlen (job->pgn) - 1) -
                     (int) chess_pgn_count_lines (old->str, old->str + old->len);
  return TRUE;
}

static void
save_worker (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;

  if (save_job (source, job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ChessPgnIndex *self = CHESS_PGN_INDEX (source);
  g_autoptr (GTask) task = user_data;
  Job *job = g_task_get_task_data (G_TASK (result));
  goffset added = (goffset) job->new_size - job->entry.size;
  GError *error = NULL;

  self->saving = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_task_return_error (task, error);
      return;
    }

  g_free (self->stamp);
  self->stamp = g_steal_pointer (&job->stamp);
  job->entry.size = job->new_size;
  g_array_index (self->entries, ChessPgnEntry, job->position) = job->entry;
  shift_entries (self, job->position + 1, added, job->added_lines);
  self->added_bytes += added;
  self->added_lines += job->added_lines;
  g_signal_emit (self, saved_signal, 0, job->position);
  g_task_return_boolean (task, TRUE);
}

void
chess_pgn_index_save_async (ChessPgnIndex *self,
                            guint position,
                            const ChessPgnGame *game,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;
  Job *job;

  g_return_if_fail (self->file != NULL && position < self->entries->len && !self->saving);
  g_return_if_fail (!chess_pgn_index_get_entry (self, position)->too_big);

  if (check_writable (self, &error) && chess_pgn_game_is_doubtful (game))
    error = g_error_new_literal (CHESS_PGN_ERROR, CHESS_PGN_ERROR_KEEPS_ORIGINAL,
                                 _ ("This game may have been misread, so the original is kept. "
                                    "Save the game as a new file."));
  if (error != NULL)
    {
      g_task_report_error (self, callback, user_data, chess_pgn_index_save_async, error);
      return;
    }

  self->saving = TRUE;
  job = job_new (self, position);
  job->pgn = chess_pgn_write (game);
  chess_pgn_entry_describe (&job->entry, game, self->saved_strings);
  task = g_task_new (self, NULL, on_saved, g_task_new (self, NULL, callback, user_data));
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, save_worker);
}

gboolean
chess_pgn_index_save_finish (ChessPgnIndex *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
