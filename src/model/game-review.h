/* The coach's review of one game, for the learner who asked. That of one of their own games is
 * stored, and its errors join their attempts, once.
 *
 * Properties:
 *   fraction (double): how much of the game has been judged. Read-only.
 *
 * Signals:
 *   tried (): the learner tried to better an error.
 */

#pragma once

#include "coach/story.h"
#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_REVIEW (chess_game_review_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameReview, chess_game_review, CHESS, GAME_REVIEW, GObject)

/* Both copy the moves that have been played so far. A bare @history is no one's own game. */
ChessGameReview *chess_game_review_new (ChessModel *model, ChessGame *game);
ChessGameReview *chess_game_review_new_for_history (ChessModel *model, const ChessHistory *history);

/* Reads it from the store, or else asks the coach. Call it once. Fair play may refuse. */
void chess_game_review_load_async (ChessGameReview *self,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean
chess_game_review_load_finish (ChessGameReview *self, GAsyncResult *result, GError **error);

ChessModel *chess_game_review_get_model (ChessGameReview *self);
const ChessHistory *chess_game_review_get_history (ChessGameReview *self);

/* The learner's side. Where they played both or neither, both are reviewed, and this is White. */
ChessColor chess_game_review_get_side (ChessGameReview *self);
gboolean chess_game_review_has_both_sides (ChessGameReview *self);

/* The rest need it to be loaded. */
const ChessReview *chess_game_review_get_findings (ChessGameReview *self);
ChessStory chess_game_review_tell (ChessGameReview *self, ChessColor side);

/* Writes the plies of the errors that are most worth practising, and returns how many. */
int chess_game_review_list_moments (ChessGameReview *self, int plies[CHESS_REVIEW_MAX_MOMENTS]);

/* Counts the moves of @side, and those of them that were good. */
int chess_game_review_count_moves (ChessGameReview *self, ChessColor side, int *n_good);

/* The rest are about the move played from @ply. */

/* Whether a hint or a second try led to it. */
gboolean chess_game_review_was_helped (ChessGameReview *self, int ply);

/* What attempts at it are stored under. Unless the move was the learner's, they are foreign. */
char *chess_game_review_dup_item (ChessGameReview *self, int ply);

/* The tries at bettering it since the review was opened. */
const ChessProgress *chess_game_review_get_tries (ChessGameReview *self, int ply);
void chess_game_review_add_try (ChessGameReview *self, int ply, const ChessAttempt *attempt);

/* The learner has seen the better move, so playing it is no find. */
void chess_game_review_reveal (ChessGameReview *self, int ply);

/* Whether telling why it was an error would give away a move that the learner has yet to find. */
gboolean chess_game_review_would_spoil (ChessGameReview *self, int ply);

/* Whether they found a better move with no hint. */
gboolean chess_game_review_was_found (ChessGameReview *self, int ply);

G_END_DECLS
