/* What a class and its meeting do with a pupil. */

#pragma once

#include "class/pupil.h"
#include "room/saver.h"

G_BEGIN_DECLS

/* @path is the file of their work. Reading it blocks. */
ChessPupil *chess_pupil_new (const char *id, const char *name, const char *path);
gboolean chess_pupil_read_work (ChessPupil *self, GError **error);
ChessSaver *chess_pupil_get_saver (ChessPupil *self);

void chess_pupil_set_name (ChessPupil *self, const char *name);
void chess_pupil_set_learner (ChessPupil *self,
                              const char *identity,
                              const char *language,
                              const char *token);

/* What proves who they are. Empty until they have joined. */
const char *chess_pupil_get_token (ChessPupil *self);

void chess_pupil_set_present (ChessPupil *self, gboolean present);
void chess_pupil_set_claimed (ChessPupil *self, gboolean claimed);

G_END_DECLS
