/* The database, kept usable whatever happens to its file. It blocks, and is for one thread.
 *
 * A change waits in a queue until it is in the file. While the file cannot be written, reading and
 * writing go on in a copy in memory. A damaged file is repaired as soon as it is noticed. */

#pragma once

#include "store/profile.h"
#include "store/repair.h"

G_BEGIN_DECLS

/* Doing it twice must come to the same as doing it once. @learner is the id of the owner. */
typedef gboolean (*ChessChangeFunc) (sqlite3 *db,
                                     const char *learner,
                                     gpointer data,
                                     GError **error);

typedef struct
{
  ChessProfile *owner; /* may be NULL */
  char *key;           /* if set, it replaces a waiting change with the same */
  ChessChangeFunc apply;
  gpointer data;
  GDestroyNotify free_data;
} ChessChange;

void chess_change_free (ChessChange *self);

/* What has happened since it was last asked for. */
typedef struct
{
  GError *problem;   /* why the file is not being written, or NULL */
  gboolean unread;   /* there is a file, but its learners are unknown */
  gboolean replaced; /* the contents are no longer those that were read */
  gboolean repaired;
  ChessLoss loss;

  /* While no learner can be read, a nameless one stands in. What they do goes to their heir: the
   * one who turns out to have been here last. Both are identities, set when that happens. */
  char *stand_in, *heir;
} ChessConnectionNews;

void chess_connection_news_clear (ChessConnectionNews *self);

typedef struct _ChessConnection ChessConnection;

ChessConnection *chess_connection_open (const char *path);

/* After a last try at writing. What is still unwritten is left beside the file if that is possible,
 * and taken in by the next connection. */
void chess_connection_close (ChessConnection *self);

/* Takes @change. */
void chess_connection_add (ChessConnection *self, ChessChange *change);

/* Writes the waiting changes, unless the file is known to be in trouble; retrying does so even
 * then. Both return whether none is left. */
gboolean chess_connection_commit (ChessConnection *self);
gboolean chess_connection_retry (ChessConnection *self);

/* If another program has written since the last check, the news says "replaced". */
void chess_connection_check (ChessConnection *self);

/* Whether retrying may help, and whether a backup is called for. */
gboolean chess_connection_needs_retry (ChessConnection *self);
gboolean chess_connection_needs_backup (ChessConnection *self);
void chess_connection_back_up (ChessConnection *self);

/* Calls @read with every change made so far in view; again, if the file failed under it. It must
 * return NULL when it sets @error. */
typedef gpointer (*ChessReadFunc) (sqlite3 *db, gpointer data, GError **error);
gpointer
chess_connection_read (ChessConnection *self, ChessReadFunc read, gpointer data, GError **error);

/* The ChessProfiles of those whose changes are waiting. */
GPtrArray *chess_connection_list_unsaved (ChessConnection *self);

ChessConnectionNews chess_connection_take_news (ChessConnection *self);

/* A copy in memory of the database at @path, for programs that only look. Nothing on the disk
 * changes. A damaged one is rebuilt in the copy alone, and sets @damaged. */
sqlite3 *chess_connection_open_snapshot (const char *path, gboolean *damaged, GError **error);

G_END_DECLS
