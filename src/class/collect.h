/* Bringing learners' work to a class with no network. Each call finishes through
 * chess_collect_finish(). */

#pragma once

#include "class/class.h"
#include "model/model.h"

G_BEGIN_DECLS

/* Writes a .learner file into @folder for each of @model's learners, over their earlier one. */
void chess_collect_save_async (ChessModel *model,
                               GFile *folder,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Adds to @class every .learner file in @folder, or merges it with the pupil whose it is. */
void chess_collect_folder_async (ChessClass *class,
                                 GFile *folder,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* The same for each of @model's learners but the current one. */
void chess_collect_learners_async (ChessClass *class,
                                   ChessModel *model,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* Counts the learners that were dealt with. One that fails does not stop the rest: @faults is set
 * to a translated line for each, with its name, or to NULL. */
guint chess_collect_finish (GAsyncResult *result, char **faults);

/* Adds a learner for each line of @names that is new to @model, and counts them. */
guint chess_add_learners_by_name (ChessModel *model, const char *names);

G_END_DECLS
