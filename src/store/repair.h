/* Rebuilding a damaged database from what can still be read of it, and from the last backup. */

#pragma once

#include "store/database.h"

G_BEGIN_DECLS

/* What a repair could not bring back. */
typedef struct
{
  int games;       /* known to be gone */
  gboolean others; /* other work may be gone too */
} ChessLoss;

/* The changes that a running program made since its last backup. */
typedef struct
{
  ChessDbWriteFunc replay;
  gpointer data;
  gint64 base;     /* the revision of that backup */
  gint64 revision; /* the backup and these changes together hold everything up to this one */
} ChessRedo;

/* Builds the repaired database in memory, and changes no file. @redo may be NULL. */
sqlite3 *
chess_repair_rebuild (const char *path, const ChessRedo *redo, ChessLoss *loss, GError **error);

/* Keeps the damaged file under another name, and puts @rebuilt in its place. */
gboolean chess_repair_replace (const char *path, sqlite3 *rebuilt, GError **error);

/* The notice for the user, translated. */
char *chess_loss_describe (const ChessLoss *self);

G_END_DECLS
