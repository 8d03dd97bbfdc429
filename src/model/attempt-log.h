/* All of one learner's attempts, and what follows from them. It is read in the background when it
 * is first asked for, and holds only the newest attempts until then.
 *
 * Properties:
 *   loaded (boolean): read-only.
 *
 * Signals:
 *   changed (): it was loaded, an attempt was added, or others' were merged in.
 */

#pragma once

#include "practice/digest.h"
#include "store/store.h"

G_BEGIN_DECLS

#define CHESS_TYPE_ATTEMPT_LOG (chess_attempt_log_get_type ())
G_DECLARE_FINAL_TYPE (ChessAttemptLog, chess_attempt_log, CHESS, ATTEMPT_LOG, GObject)

gboolean chess_attempt_log_is_loaded (ChessAttemptLog *self);

/* Each is lent until the log changes. The ChessAttempts are oldest first. */
const GPtrArray *chess_attempt_log_get_attempts (ChessAttemptLog *self);
const ChessAbility *chess_attempt_log_get_ability (ChessAttemptLog *self);
const ChessSchedule *chess_attempt_log_get_schedule (ChessAttemptLog *self);

/* Where a ChessMorning keeps its work from one plan to the next. Lent likewise. */
ChessDigest *chess_attempt_log_get_morning (ChessAttemptLog *self);

/* The rest is for the learner who owns it. */
ChessAttemptLog *chess_attempt_log_new (void);
void chess_attempt_log_load (ChessAttemptLog *self, ChessStore *store, const ChessProfile *learner);

/* Copies @attempt, which has its id. Does nothing if that is already in the log. */
void chess_attempt_log_add (ChessAttemptLog *self, const ChessAttempt *attempt);

G_END_DECLS
