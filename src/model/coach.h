/* The one way to the coach. It runs every search off the main loop, and enforces fair play: a
 * question that may not be answered fails with a translated CHESS_COACH_ERROR, also when the ban
 * begins during the search. All arguments are copied.
 *
 * Properties:
 *   banned (boolean): a live online game forbids all help. Whatever shows advice closes then.
 */

#pragma once

#include "coach/hint.h"
#include "coach/review.h"
#include "game/game.h"
#include "model/fair-play.h"

G_BEGIN_DECLS

#define CHESS_TYPE_COACH (chess_coach_get_type ())
G_DECLARE_FINAL_TYPE (ChessCoach, chess_coach, CHESS, COACH, GObject)

ChessCoach *chess_coach_new (void);

/* Help is banned while any @source says so. A source lifts its ban before it goes. */
void chess_coach_set_banned (ChessCoach *self, gconstpointer source, gboolean banned);
gboolean chess_coach_is_banned (ChessCoach *self);

/* Takes @fair_play, which is one more source. */
void chess_coach_set_fair_play (ChessCoach *self, ChessFairPlay *fair_play);

/* Whether help may be given now. Here and below, @game is the game that is asked about, or NULL
 * for a position or a game from elsewhere. */
gboolean chess_coach_check (ChessCoach *self, ChessGame *game, GError **error);

/* The same for a line of play, which is also refused if it reaches a running Lichess game. */
gboolean chess_coach_check_history (ChessCoach *self,
                                    ChessGame *game,
                                    const ChessHistory *history,
                                    GError **error);

/* Needs no search. */
gboolean
chess_coach_find_threats (ChessCoach *self, ChessGame *game, ChessAdvice *threats, GError **error);

void chess_coach_hint_async (ChessCoach *self,
                             ChessGame *game,
                             const ChessHistory *history,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
ChessHint *chess_coach_hint_finish (ChessCoach *self, GAsyncResult *result, GError **error);

/* What the coach has to say of a move, unasked. */
typedef struct
{
  gboolean warns;     /* otherwise it praises */
  ChessAdvice advice; /* for the position after the move */
} ChessRemark;

/* Judges legal @move before it is played. Finishes with NULL and no error for an ordinary move. */
void chess_coach_remark_async (ChessCoach *self,
                               ChessGame *game,
                               ChessMove move,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
ChessRemark *chess_coach_remark_finish (ChessCoach *self, GAsyncResult *result, GError **error);

/* Called on the main loop with the share of the moves that are judged, until it is cancelled. */
typedef void (*ChessReviewProgressFunc) (double fraction, gpointer user_data);

/* @progress may be NULL. The review is the caller's, to free with chess_review_free(). */
void chess_coach_review_async (ChessCoach *self,
                               ChessGame *game,
                               const ChessHistory *history,
                               GCancellable *cancellable,
                               ChessReviewProgressFunc progress,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
ChessReview *chess_coach_review_finish (ChessCoach *self, GAsyncResult *result, GError **error);

/* As chess_review_retry(). @review is not copied: keep it until @callback, which always comes. */
void chess_coach_retry_async (ChessCoach *self,
                              const ChessReview *review,
                              int ply,
                              ChessMove move,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
ChessReviewedMove *
chess_coach_retry_finish (ChessCoach *self, GAsyncResult *result, GError **error);

G_END_DECLS
