/* A learner's work as entries: a line of text for each attempt, finished game and step that was
 * ticked off. The same lines travel to the teacher and lie in the pupil's file, and two sets of
 * them merge by union. docs/class.md gives the format. */

#pragma once

#include "model/learner.h"

G_BEGIN_DECLS

#define CHESS_ENTRY_MAX_LENGTH                                                                     \
  7000 /* bytes, so that one fits a message even if all are escaped                                \
        */

typedef enum
{
  CHESS_ENTRY_STEP,
  CHESS_ENTRY_ATTEMPT,
  CHESS_ENTRY_GAME,
} ChessEntryKind;

typedef struct
{
  ChessEntryKind kind;
  const char *step;
  ChessProgress progress;
  ChessAttempt attempt;
  ChessRecord *game; /* may be stolen */

  char *text; /* which the rest borrows */
} ChessEntry;

/* Accepts any text. Clear @self whether or not it was an entry. */
gboolean chess_entry_parse (ChessEntry *self, const char *line);
void chess_entry_clear (ChessEntry *self);

/* What two computers compare to learn which entries one of them lacks. */
guint64 chess_entry_hash (const char *line);

/* The entries of the learner with @identity, as strings: steps, attempts oldest first, then games.
 */
GPtrArray *chess_db_list_entries (sqlite3 *db, const char *identity, GError **error);

/* The same from their store. It finishes through chess_store_finish(). */
void chess_learner_list_entries_async (ChessLearner *learner,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

/* An empty set of such hashes. Adding returns whether @hash is new. */
GHashTable *chess_hashes_new (void);
gboolean chess_hashes_add (GHashTable *hashes, guint64 hash);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChessEntry, chess_entry_clear)

G_END_DECLS
