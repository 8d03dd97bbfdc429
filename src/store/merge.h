/* Joining work that was done in two places, so that neither loses any. A game that went on in one
 * of them is kept at its longer; one that went two ways is kept twice. */

#pragma once

#include "game/record.h"
#include "store/database.h"

G_BEGIN_DECLS

/* Tells the saves of one live game from those of another program that has the same game open. */
typedef struct
{
  char *token; /* random; kept in the row that it wrote */
  char *base;  /* a digest of the game as it was when the writer took it up */
} ChessGameWriter;

void chess_game_writer_init (ChessGameWriter *self, const ChessRecord *record);
void chess_game_writer_clear (ChessGameWriter *self);

/* The id that the game @id is saved under once another program has taken it another way. */
char *chess_game_writer_dup_fork_id (const ChessGameWriter *self, const char *id);

/* Saves @record over what its writer last knew of it, and over nothing else. */
gboolean chess_db_save_game (sqlite3 *db,
                             const char *learner,
                             const ChessRecord *record,
                             const ChessGameWriter *writer,
                             GError **error);

/* Adds @record as @learner's oldest save, unless they have all of it. It may get another id. */
gboolean
chess_db_merge_game (sqlite3 *db, const char *learner, ChessRecord *record, GError **error);

/* Adds every learner of @other to @db, or merges them with the one who has their identity. The
 * name, language and place in @db win. Merging again changes nothing. */
gboolean chess_db_merge (sqlite3 *db, sqlite3 *other, GError **error);

G_END_DECLS
