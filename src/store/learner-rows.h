/* Learners, and where each began, as rows of the database. */

#pragma once

#include "store/database.h"
#include "store/profile.h"

G_BEGIN_DECLS

/* SQL for the id of the learner whose identity is the statement's first value. */
#define CHESS_LEARNER_BY_IDENTITY "(SELECT id FROM learners WHERE identity = ?1)"

/* The ChessProfiles, oldest first, with no progress. */
GPtrArray *chess_db_list_learners (sqlite3 *db, GError **error);

/* The one of them who was chosen last, lent, or NULL. */
ChessProfile *chess_profiles_get_latest (GPtrArray *profiles);
ChessProfile *chess_profiles_find (GPtrArray *profiles, const char *identity);

/* Fills in where @learner began: their progress before any attempt. */
gboolean chess_db_read_beginning (sqlite3 *db, ChessProfile *learner, GError **error);

/* The list again, with the counts, and with progress as it stands at @now. */
GPtrArray *chess_db_read_learners (sqlite3 *db, gint64 now, GError **error);

/* The id under which @db knows @learner's identity. It adds them if it does not, so work is never
 * left without an owner, whatever another program has deleted. */
char *chess_db_ensure_learner (sqlite3 *db, const ChessProfile *learner, GError **error);

/* Merges @progress with where @learner began at the step @key. */
gboolean chess_db_merge_progress (
    sqlite3 *db, const char *learner, const char *key, ChessProgress progress, GError **error);

G_END_DECLS
