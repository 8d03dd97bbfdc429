/* Keeps a private file up to date: whole or not at all, and off the main loop. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _ChessSaver ChessSaver;

ChessSaver *chess_saver_new (const char *path);

/* Waits for the last write. */
void chess_saver_free (ChessSaver *self);

/* Takes @text. Empty text removes the file. */
void chess_saver_write (ChessSaver *self, char *text);

/* Renames the file to PATH.old, before any later write. */
void chess_saver_set_aside (ChessSaver *self);

/* The errno of the latest write, or 0. */
int chess_saver_get_errno (ChessSaver *self);

G_END_DECLS
