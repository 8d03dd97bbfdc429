/* All that is kept of a game: enough to list it, replay it or go on with it. */

#pragma once

#include <glib-object.h>

#include "game/seat.h"
#include "words/rules.h"

G_BEGIN_DECLS

/* Times are milliseconds throughout. A @base of 0 means no clock. */
typedef struct
{
  gint64 base;
  gint64 increment;
} ChessTimeControl;

/* A year: more than any clock holds, and little enough to do sums with. */
#define CHESS_RECORD_MAX_TIME (365 * G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND)
#define CHESS_RECORD_UNKNOWN_TIME 0 /* after a move that was made while we were away */

/* Who runs a game. */
typedef enum
{
  CHESS_ORIGIN_LOCAL,
  CHESS_ORIGIN_ROOM,
  CHESS_ORIGIN_LICHESS,
} ChessOrigin;

#define CHESS_TYPE_ORIGIN (chess_origin_get_type ())
GType chess_origin_get_type (void);

typedef struct
{
  char *id;      /* unique across computers */
  char *learner; /* the id of its owner; NULL until a library keeps it */
  ChessOrigin origin;
  gint64 started; /* Unix time */
  ChessSeat seats[CHESS_N_COLORS];
  ChessTimeControl control;

  /* These three are NULL in a summary, which may only be read, copied and freed. */
  ChessHistory *history;
  GArray *times;  /* for each move, a gint64: what its player had left after it */
  GArray *helped; /* of int: the plies that were played with a hint or a second try */

  gboolean rated; /* whether it counts for the learner's rating; help or a take-back ends that */
  gint64 remaining[CHESS_N_COLORS];
  ChessOutcome outcome;

  char *notes; /* its owner's comments and variations, as store/notes.h keeps them; or NULL */
} ChessRecord;

/* A game that starts now, between two people at this computer. */
ChessRecord *chess_record_new (const ChessPosition *start, ChessTimeControl control);
ChessRecord *chess_record_dup (const ChessRecord *self);
void chess_record_free (ChessRecord *self);

/* A practice game goes on from a puzzle or a position that was set up, so its result says nothing
 * about the opponent. The mark is in its id, which every format carries unchanged. */
#define CHESS_PRACTICE_ID_PREFIX "practice-"
void chess_record_mark_practice (ChessRecord *self);
gboolean chess_record_is_practice (const ChessRecord *self);

/* The same game afresh, with the colours swapped. */
ChessRecord *chess_record_new_rematch (const ChessRecord *self);

/* Adds a legal @move, noting what is on its player's clock. */
void chess_record_push (ChessRecord *self, ChessMove move);

/* The moves in coordinates, and what was left on the clock after each, with spaces between. */
char *chess_record_dup_moves (const ChessRecord *self);
char *chess_record_dup_times (const ChessRecord *self);

/* Adds the moves of two such lists, in which a missing time is 0. Stops, with FALSE, at a move that
 * cannot be played. */
gboolean chess_record_push_text (ChessRecord *self, const char *moves, const char *times);

/* Takes back moves until @length are left, and winds both clocks back with them. Help
 * that was given in the position that is left still counts. */
void chess_record_truncate (ChessRecord *self, int length);

/* @ply counts from 0, and may be the one that is still to be played. */
gboolean chess_record_was_helped (const ChessRecord *self, int ply);

/* The number of sides played from this computer: 0, 1 or 2. */
int chess_record_count_humans (const ChessRecord *self);

/* The side that the user plays. White, unless only Black is played from this computer. */
ChessColor chess_record_get_home_color (const ChessRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessRecord, chess_record_free)

G_END_DECLS
