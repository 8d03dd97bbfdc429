/* All that a teacher has of one pupil's work, built from entries in any order. */

#pragma once

#include "game/record.h"
#include "model/dossier.h"

G_BEGIN_DECLS

#define CHESS_WORK_MAX_ENTRIES 100000
#define CHESS_WORK_MAX_GAMES 2000
#define CHESS_WORK_MAX_BYTES ((gsize) 20 * 1000 * 1000)

typedef struct _ChessWork ChessWork;

ChessWork *chess_work_new (void);
void chess_work_free (ChessWork *self);

/* Accepts any text, an entry to a line. Passes over what is faulty, known or beyond the limits, and
 * appends the other lines to @added, which may be NULL. */
void chess_work_add (ChessWork *self, const char *lines, GString *added);

/* The set of the hashes of its entries. */
GHashTable *chess_work_get_hashes (ChessWork *self);

/* These are lent until more is added. The games are ChessRecords, oldest first. */
ChessDossier chess_work_get_dossier (ChessWork *self, const char *name);
const ChessAbility *chess_work_get_ability (ChessWork *self);
const GPtrArray *chess_work_get_games (ChessWork *self);

/* When they last did anything, in Unix time; 0 for never. */
gint64 chess_work_get_last_time (ChessWork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessWork, chess_work_free)

G_END_DECLS
