/* One learner's way through one step, with no display.
 *
 * Show the runner's scene, marks and text, and offer the input that it wants. Submit what the
 * learner does. Then show the feedback: its scenes one after another, and its text and marks with
 * the last of them. After a wrong answer, wait a moment and show the runner's scene again: the
 * position has come back. Otherwise the runner's scene is already the feedback's last.
 */

#pragma once

#include <gio/gio.h>

#include "coach/review.h"
#include "learn/feedback.h"

G_BEGIN_DECLS

typedef struct _ChessRunner ChessRunner;

typedef enum
{
  CHESS_WANTS_NOTHING, /* the step is done, as a show step is from the start: Enter continues */
  CHESS_WANTS_MOVE,
  CHESS_WANTS_CHOICE,
  CHESS_WANTS_SQUARE,
} ChessWants;

typedef enum
{
  CHESS_ANSWER_MOVE,
  CHESS_ANSWER_CHOICE,
  CHESS_ANSWER_SQUARE,
  CHESS_ANSWER_HINT, /* asks for the next hint */
} ChessAnswerKind;

/* Set @kind and the one field that goes with it. */
typedef struct
{
  ChessAnswerKind kind;
  ChessMove move;                   /* a legal one: see chess_runner_refuse() */
  const ChessReviewedMove *verdict; /* on that move, in a retry; not for the async call */
  int choice;
  ChessSquare square;
} ChessAnswer;

/* What a try has cost. */
typedef struct
{
  int count; /* wrong answers and hints: a step with any is worth practising again */
  int hints;
  gboolean answer_shown;
} ChessSlips;

/* Holds a reference to @step, so its course may be freed. To start again, make a new runner. */
ChessRunner *chess_runner_new (const ChessStep *step);
void chess_runner_free (ChessRunner *self);

ChessWants chess_runner_get_wants (const ChessRunner *self);
const ChessStepScene *chess_runner_get_scene (const ChessRunner *self);

/* Translated. It may name the next move, so ask again after each answer. */
char *chess_runner_dup_text (const ChessRunner *self);

/* A new array of ChessMark: the stars that are left, and the step's own marks until a move. */
GArray *chess_runner_dup_marks (const ChessRunner *self);

/* The stars that are left. */
ChessBitboard chess_runner_get_targets (const ChessRunner *self);

/* The answers to choose from, translated. */
int chess_runner_count_choices (const ChessRunner *self);
const char *chess_runner_get_choice (const ChessRunner *self, int index);

/* In a place step, the piece that the next square will get. FALSE when there is none. */
gboolean chess_runner_get_piece (const ChessRunner *self, ChessColor *color, ChessRole *role);

/* 0 until the step is done, then 1 to 3. Three stars need no wrong answer, no hint and no more
 * moves than par. Refused moves cost nothing, except in the placement check. */
int chess_runner_get_stars (const ChessRunner *self);

/* Those of this try alone. */
const ChessSlips *chess_runner_get_slips (const ChessRunner *self);

/* Those of earlier tries that still count against the stars. */
void chess_runner_set_earlier_slips (ChessRunner *self, ChessSlips slips);

/* Whether there are none of either kind. */
gboolean chess_runner_is_unaided (const ChessRunner *self);

/* For a screen reader: @report and @text, which may be NULL, and then all that the board and the
 * buttons would show. */
char *chess_runner_dup_speech (const ChessRunner *self, const char *report, const char *text);

/* The learner tried a move that the rules refuse. */
void chess_runner_refuse (ChessRunner *self);

/* Never returns NULL. It may search for some tenths of a second, so a window uses the async pair,
 * one call at a time. The runner changes only in the finish call, which gives NULL when cancelled
 * and then does not touch @self: cancel, and the runner may be freed at once. */
ChessFeedback *chess_runner_submit (ChessRunner *self, const ChessAnswer *answer);
void chess_runner_submit_async (ChessRunner *self,
                                const ChessAnswer *answer,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
ChessFeedback *chess_runner_submit_finish (ChessRunner *self, GAsyncResult *result, GError **error);

/* The move that the last hint would give, at no cost; CHESS_NO_MOVE if there is none, or when
 * cancelled. Moves must be wanted. The runner may change or be freed meanwhile. */
void chess_runner_suggest_async (const ChessRunner *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
ChessMove chess_runner_suggest_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessRunner, chess_runner_free)

G_END_DECLS
