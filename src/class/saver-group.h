/* The savers that write into one folder, so that it can be waited for, and removed for good. */

#pragma once

#include "room/saver.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SAVER_GROUP (chess_saver_group_get_type ())
G_DECLARE_FINAL_TYPE (ChessSaverGroup, chess_saver_group, CHESS, SAVER_GROUP, GObject)

ChessSaverGroup *chess_saver_group_new (const char *folder);
void chess_saver_group_add (ChessSaverGroup *self, ChessSaver *saver);

/* Closes its savers, and any that are added later, and then removes as much as it can of the
 * folder. It cannot fail, so there is nothing to finish. */
void chess_saver_group_remove_async (ChessSaverGroup *self,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
gboolean chess_saver_group_is_closed (ChessSaverGroup *self);

/* Waits for the disk, a removal included, so it is for a program that is about to exit. */
void chess_saver_group_flush (ChessSaverGroup *self);

G_END_DECLS
