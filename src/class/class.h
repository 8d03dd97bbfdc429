/* A class: its name and its pupils, kept in a folder of its own. It knows nothing of the network.
 *
 * Properties:
 *   name
 *   trouble (read-only): what is wrong with its files, translated, or NULL.
 *
 * Signals:
 *   pupil-removed (ChessPupil): whatever else is kept of them is to be forgotten.
 */

#pragma once

#include "class/pupil.h"
#include "class/saver-group.h"

G_BEGIN_DECLS

#define CHESS_CLASS_MAX_PUPILS 200

#define CHESS_TYPE_CLASS (chess_class_get_type ())
G_DECLARE_FINAL_TYPE (ChessClass, chess_class, CHESS, CLASS, GObject)

ChessClass *chess_class_new (const char *folder, const char *name);

/* Takes what it can of damaged files, and then has trouble. It blocks, and may run on any thread.
 */
ChessClass *chess_class_read (const char *folder);

/* Others may keep files there, with savers that they add to the group. */
const char *chess_class_get_folder (ChessClass *self);
ChessSaverGroup *chess_class_get_savers (ChessClass *self);

const char *chess_class_get_name (ChessClass *self);
void chess_class_set_name (ChessClass *self, const char *name);
char *chess_class_dup_trouble (ChessClass *self);

/* Of ChessPupil, by name. */
GListModel *chess_class_get_pupils (ChessClass *self);

/* Each lends a pupil, or gives NULL. */
ChessPupil *chess_class_find_pupil (ChessClass *self, const char *id);
ChessPupil *chess_class_find_identity (ChessClass *self, const char *identity);
ChessPupil *chess_class_find_token (ChessClass *self, const char *token);

/* Adds a pupil for each line of @text whose name the class lacks, while there is room, and counts
 * them. */
guint chess_class_add_names (ChessClass *self, const char *text);

/* Lends the pupil with @identity: the one who has it, or one who is only that @name so far, or a
 * new one. NULL if the class is full. */
ChessPupil *chess_class_add_learner (ChessClass *self,
                                     const char *identity,
                                     const char *name,
                                     const char *language);

/* Whoever comes with @token is @pupil from now on, and nobody else is. */
void chess_class_set_token (ChessClass *self, ChessPupil *pupil, const char *token);

void chess_class_rename_pupil (ChessClass *self, ChessPupil *pupil, const char *name);

/* With their work. */
void chess_class_remove_pupil (ChessClass *self, ChessPupil *pupil);

/* Waits for the disk. */
void chess_class_flush (ChessClass *self);

G_END_DECLS
