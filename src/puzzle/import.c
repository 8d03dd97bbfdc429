#include "puzzle/import.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "puzzle/added.h"

#define ROWS_PER_PROGRESS 4096

typedef struct
{
  ChessPuzzleReader *reader;
  GCancellable *cancellable;
  ChessPuzzleProgressFunc progress;
  gpointer progress_data;
  ChessPuzzleReport *report;
  char *path, *copy_path;
} Import;

static gboolean
fail_to_store (const Import *self, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);

  /* Translators: a file, and a reason such as "No space left on device" */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The puzzles could not be saved in %s: %s"),
               name, cause);
  return FALSE;
}

static void
count_bad_row (ChessPuzzleReport *report, const ChessPuzzleBadRow *row)
{
  report->n_bad++;
  if (report->n_named < CHESS_PUZZLE_REPORT_MAX_NAMED)
    report->named[report->n_named++] = *row;
}

static gboolean
add_rows (const Import *self, ChessAddedPuzzles *added, GError **error)
{
  ChessPuzzleReport *report = self->report;
  g_autoptr (GError) cause = NULL;
  ChessPuzzleBadRow row;
  ChessPuzzle puzzle;

  for (guint n_rows = 1; chess_puzzle_reader_next (self->reader, &puzzle, &row, &cause); n_rows++)
    {
      gboolean is_new = FALSE;

      if (row.fault != CHESS_PUZZLE_FAULT_NONE)
        count_bad_row (report, &row);
      else if (!chess_puzzle_id_is_shipped (puzzle.id) &&
               !chess_added_puzzles_insert (added, &puzzle, &is_new, &cause))
        return fail_to_store (self, cause->message, error);
      else if (is_new)
        report->n_added++;
      else
        report->n_known++;

      if (self->progress && n_rows % ROWS_PER_PROGRESS == 0)
        self->progress (chess_puzzle_reader_get_fraction (self->reader), n_rows,
                        self->progress_data);
    }

  if (!cause && report->n_added + report->n_known == 0)
    g_set_error_literal (&cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("This file has no puzzles that can be read."));
  if (!cause)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* What was added before cannot be used once its file is damaged, so adding then starts afresh. */
static ChessAddedPuzzles *
open_copy (const Import *self, GError **error)
{
  g_autoptr (GFile) original = g_file_new_for_path (self->path);
  g_autoptr (GFile) copy = g_file_new_for_path (self->copy_path);
  g_autoptr (GError) cause = NULL;
  ChessAddedPuzzles *added = NULL;

  if (g_file_copy (original, copy, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS,
                   self->cancellable, NULL, NULL, &cause))
    added = chess_added_puzzles_open (self->copy_path, TRUE, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    {
      g_debug ("Starting a new file of puzzles: %s", cause->message);
      g_clear_error (&cause);
      g_unlink (self->copy_path);
      added = chess_added_puzzles_open (self->copy_path, TRUE, &cause);
    }

  if (!added && !g_cancellable_set_error_if_cancelled (self->cancellable, error))
    fail_to_store (self, cause->message, error);
  return added;
}

static gboolean
write_copy (const Import *self, GError **error)
{
  g_autoptr (ChessAddedPuzzles) added = open_copy (self, error);
  g_autoptr (GError) cause = NULL;

  return added && add_rows (self, added, error) &&
         (self->report->n_added == 0 || chess_added_puzzles_commit (added, &cause) ||
          fail_to_store (self, cause->message, error));
}

/* @lock_path keeps two programs from writing the one copy. */
static gboolean
replace_file (const Import *self, const char *lock_path, GError **error)
{
  int lock = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  gboolean done = FALSE;

  if (lock < 0)
    return fail_to_store (self, g_strerror (errno), error);

  if (flock (lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("Other puzzles are being added. Try again when that has finished."));
  else
    {
      /* One that was killed leaves its copy behind. */
      g_unlink (self->copy_path);
      done = write_copy (self, error) &&
             !g_cancellable_set_error_if_cancelled (self->cancellable, error) &&
             (self->report->n_added == 0 || g_rename (self->copy_path, self->path) == 0 ||
              fail_to_store (self, g_strerror (errno), error));
      g_unlink (self->copy_path);
    }
  close (lock);
  return done;
}

gboolean
chess_puzzle_import (const char *directory,
                     GFile *file,
                     GCancellable *cancellable,
                     ChessPuzzleProgressFunc progress,
                     gpointer progress_data,
                     ChessPuzzleReport *report,
                     GError **error)
{
  g_autoptr (ChessPuzzleReader) reader = chess_puzzle_reader_new (file, cancellable, error);
  g_autofree char *path = g_build_filename (directory, CHESS_ADDED_PUZZLES_NAME, NULL);
  g_autofree char *copy_path = g_strconcat (path, ".new", NULL);
  g_autofree char *lock_path = g_strconcat (path, ".lock", NULL);
  const Import self = { reader, cancellable, progress, progress_data, report, path, copy_path };

  *report = (ChessPuzzleReport){ 0 };
  if (!reader)
    return FALSE;
  if (g_mkdir_with_parents (directory, 0700) != 0)
    return fail_to_store (&self, g_strerror (errno), error);
  if (replace_file (&self, lock_path, error))
    return TRUE;
  report->n_added = 0;
  return FALSE;
}
