/* Attempts as rows of the database. */

#pragma once

#include "store/database.h"
#include "store/profile.h"

G_BEGIN_DECLS

#define CHESS_ATTEMPT_COLUMNS                                                                       \
  "id, kind, item, skills, result, wrong_moves, slips, hints, answer_shown, stars, duration, time," \
  " mode, rating, score"
#define CHESS_N_ATTEMPT_COLUMNS 15

/* Changes nothing if @learner has an attempt of that id. */
gboolean chess_db_add_attempt (sqlite3 *db,
                               const char *learner,
                               const ChessAttempt *attempt,
                               GError **error);

/* The CHESS_ATTEMPT_COLUMNS of @learner's attempts, oldest first. Those from more than a day after
 * @now were made on a wrong clock, and come before the rest. */
sqlite3_stmt *
chess_db_query_attempts (sqlite3 *db, const char *learner, gint64 now, GError **error);

/* Lends @func each attempt of the learner with @identity, in that order. */
typedef void (*ChessAttemptFunc) (const ChessAttempt *attempt, gpointer data);
gboolean chess_db_foreach_attempt (sqlite3 *db,
                                   const char *identity,
                                   gint64 now,
                                   ChessAttemptFunc func,
                                   gpointer data,
                                   GError **error);

/* Counts @learner's attempts at steps in their progress, and all of them in their total. */
gboolean
chess_db_read_step_attempts (sqlite3 *db, ChessProfile *learner, gint64 now, GError **error);

/* Reads those columns from text, which @attempt borrows. Fails if they make no sense. */
gboolean chess_attempt_parse (ChessAttempt *attempt, const char *const *columns);
gboolean chess_db_read_attempt (sqlite3_stmt *row, ChessAttempt *attempt);

G_END_DECLS
