/* One try at one exercise, as a plain value. Attempts are only ever added, so two computers merge
 * theirs by union. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  CHESS_ATTEMPT_STEP,      /* a step of a lesson; the item is its key */
  CHESS_ATTEMPT_MISTAKE,   /* an error that a review found; the item is "GAME/PLY" */
  CHESS_ATTEMPT_PRACTICE,  /* a second try at such an error; likewise */
  CHESS_ATTEMPT_PUZZLE,    /* the item is its id */
  CHESS_ATTEMPT_CHALLENGE, /* a run, a race or a small game, with a score; the item says which */
} ChessAttemptKind;

/* How a puzzle came to be set. */
typedef enum
{
  CHESS_ATTEMPT_MODE_MIXED,     /* with no word of its theme */
  CHESS_ATTEMPT_MODE_THEME,     /* its theme was named, which is a hint */
  CHESS_ATTEMPT_MODE_REPEAT,    /* for something that was missed: itself, or one like it */
  CHESS_ATTEMPT_MODE_CHALLENGE, /* in a run or a race */
} ChessAttemptMode;

typedef enum
{
  CHESS_ATTEMPT_SOLVED,
  CHESS_ATTEMPT_HELPED, /* solved, with a hint or after a wrong answer */
  CHESS_ATTEMPT_FAILED,
  CHESS_ATTEMPT_LEFT,
} ChessAttemptResult;

/* Borrows its text, unless it came from chess_attempt_copy(). */
typedef struct
{
  const char *id; /* NULL has a random one made. One that is already stored is not stored again. */
  const char *item;
  const char *skills;      /* ids, with spaces between; may be NULL */
  const char *wrong_moves; /* likewise: coordinates, legal or not, or other answers */
  ChessAttemptKind kind;
  ChessAttemptResult result;
  int slips; /* the wrong answers and hints of this try that call for practice */
  int hints;
  gboolean answer_shown;
  int stars;       /* 0 unless a step was solved */
  gint64 duration; /* milliseconds */
  gint64 time;     /* when it ended, in Unix time; 0 stands for now */
  ChessAttemptMode mode;
  int rating; /* a puzzle's; otherwise 0 */
  int score;  /* a challenge's; otherwise 0 */
} ChessAttempt;

/* Fills in the id and the time where they are missing. */
ChessAttempt *chess_attempt_copy (const ChessAttempt *self);
void chess_attempt_free (ChessAttempt *self);

/* Whether it is a try at an error that is not known to be the learner's, such as one in a PGN file.
 * Its item begins with the prefix, and names no game. */
#define CHESS_FOREIGN_ERROR_PREFIX "position:"
gboolean chess_attempt_is_foreign (const ChessAttempt *self);

/* Whether it says what the learner can do. A challenge does not, being rushed or meant to end in
 * failure, and nor does an exercise that was left untouched. */
gboolean chess_attempt_is_telling (const ChessAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessAttempt, chess_attempt_free)

G_END_DECLS
