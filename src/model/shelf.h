/* The lesson files that this computer keeps, for all its learners: the sets of exercises that were
 * made here, and a copy of each file that was opened. A copy has its file's name, and so its
 * progress, and gives way to the next file of that name. */

#pragma once

#include "learn/course.h"
#include "model/lesson-file.h"
#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_SHELF_MAX_TITLE 50

#define CHESS_TYPE_SHELF (chess_shelf_get_type ())
G_DECLARE_FINAL_TYPE (ChessShelf, chess_shelf, CHESS, SHELF, GObject)

/* Lends the one that lives as long as @model. The first call starts to read it. */
ChessShelf *chess_shelf_get_for_model (ChessModel *model);

/* Of ChessLessonFile, by title. */
GListModel *chess_shelf_get_files (ChessShelf *self);

/* Where @file is kept, or would be. */
GFile *chess_shelf_locate (ChessShelf *self, ChessLessonFile *file);

/* A file name for a new set, which none on the shelf has. */
char *chess_shelf_choose_name (ChessShelf *self, const char *title);

/* Checks @source, a GFile or a ChessLessonFile, and keeps it if it is sound. A file that has gone
 * gives way to its copy. @location is where to find it next time. */
void chess_shelf_open_async (ChessShelf *self,
                             gpointer source,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
ChessCourse *
chess_shelf_open_finish (ChessShelf *self, GAsyncResult *result, GFile **location, GError **error);

/* Saving takes the place of a file with that name. Both end in chess_shelf_finish(). */
void chess_shelf_save_async (ChessShelf *self,
                             ChessLessonFile *file,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
void chess_shelf_remove_async (ChessShelf *self,
                               ChessLessonFile *file,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean chess_shelf_finish (ChessShelf *self, GAsyncResult *result, GError **error);

G_END_DECLS
