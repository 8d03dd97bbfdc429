/* Where a learner stands on a course's path: pure functions of their record. */

#pragma once

#include "learn/course.h"
#include "model/ladder.h"
#include "store/profile.h"

G_BEGIN_DECLS

/* What a learner has done. All of it is borrowed. */
typedef struct
{
  const ChessProfile *profile;
  const ChessLadder *ladder;
  const char *file_name; /* of a teacher's course; NULL for our own */
} ChessTrack;

typedef enum
{
  CHESS_STOP_NEW,
  CHESS_STOP_BEGUN,
  CHESS_STOP_SKIPPED, /* known already, by the placement check or a side trip */
  CHESS_STOP_DONE,
} ChessStopState;

typedef struct
{
  ChessStopState state;
  int stars;        /* 0 until it is done; an opponent gives none */
  guint steps_done; /* of a lesson */
  gint64 when;      /* it was last worked on, in Unix time; 0 if that is not known */
} ChessStanding;

/* What progress is stored under. @key is a step's, or the id of a stop, which marks it as skipped.
 * A file's items are kept apart from ours by its name. */
char *chess_track_dup_item (const ChessTrack *self, const char *key);
const ChessProgress *chess_track_look_up (const ChessTrack *self, const char *key);

/* The key that holds the stars of a small game, a set of puzzles or a test. */
char *chess_stop_dup_result_key (const ChessStop *stop);

ChessStanding chess_standing_of (const ChessStop *stop, const ChessTrack *track);

/* Done or skipped. */
static inline gboolean
chess_stop_is_passed (const ChessStop *stop, const ChessTrack *track)
{
  return chess_standing_of (stop, track).state >= CHESS_STOP_SKIPPED;
}

/* The first stop that is not passed, from the one worked on last, or after the placement check from
 * the start. It enters no side trip unasked, and leaves for last an opponent who has been tried a
 * few times. NULL when nothing is left. */
const ChessStop *chess_standing_find_next (const ChessCourse *course, const ChessTrack *track);

/* Whether the learner has begun the chapter for players of Ouk Chaktrang. */
gboolean chess_standing_knows_ouk (const ChessProfile *profile);

/* The stars for solving @solved of @count puzzles unaided: none for under half. */
int chess_standing_grade (guint solved, guint count);

G_END_DECLS
