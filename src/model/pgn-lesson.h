/* A lesson file made from the positions and solutions of a PGN file, such as a Lichess study. */

#pragma once

#include "pgn/reader.h"

G_BEGIN_DECLS

typedef struct
{
  char *title;
  GString *text; /* a lesson file, unless it has no steps */
  guint n_steps;

  /* Translated lines, each of which names a game. */
  GString *faults; /* it was left out */
  GString *doubts; /* it was taken, but its solution may be wrong */
} ChessPgnLesson;

/* It searches, and may run on any thread. @title serves unless the PGN is a study with a name.
 * Fails only if the reading does. */
ChessPgnLesson *chess_pgn_lesson_new (ChessPgnReader *reader, const char *title, GError **error);
void chess_pgn_lesson_free (ChessPgnLesson *self);

/* The name of the file at @path, as a title. */
char *chess_pgn_lesson_dup_title (const char *path);

/* The same on a worker, with @file as the source object. */
void chess_pgn_lesson_load_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);
ChessPgnLesson *chess_pgn_lesson_load_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPgnLesson, chess_pgn_lesson_free)

G_END_DECLS
