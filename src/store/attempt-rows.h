/* Attempts as rows of the database. */

#pragma once

#include "store/attempt.h"
#include "store/database.h"

G_BEGIN_DECLS

#define CHESS_ATTEMPT_COLUMNS                                                                      \
  "id, kind, item, skills, result, wrong_moves, slips, hints, answer_shown, stars, duration, time"
#define CHESS_N_ATTEMPT_COLUMNS 12

/* Changes nothing if @learner has an attempt of that id. */
gboolean chess_db_add_attempt (sqlite3 *db,
                               const char *learner,
                               const ChessAttempt *attempt,
                               GError **error);

/* The CHESS_ATTEMPT_COLUMNS of @learner's attempts, oldest first. Those from more than a day after
 * @now were made on a wrong clock, and come before the rest. */
sqlite3_stmt *
chess_db_query_attempts (sqlite3 *db, const char *learner, gint64 now, GError **error);

/* Reads those columns from text, which @attempt borrows. Fails if they make no sense. */
gboolean chess_attempt_parse (ChessAttempt *attempt, const char *const *columns);
gboolean chess_db_read_attempt (sqlite3_stmt *row, ChessAttempt *attempt);

G_END_DECLS
