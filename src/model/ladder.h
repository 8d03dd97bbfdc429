/* Where a learner stands against the computers: a function of their finished games. */

#pragma once

#include "practice/rating.h"
#include "store/games.h"

G_BEGIN_DECLS

typedef struct
{
  int won, drawn, lost;
} ChessScore;

typedef struct _ChessLadder ChessLadder;

ChessLadder *chess_ladder_new (void);
void chess_ladder_free (ChessLadder *self);

/* In the order of play. */
void chess_ladder_add (ChessLadder *self, const ChessGameResult *result);

/* Of ChessGameResult: all that were added. */
GArray *chess_ladder_get_results (const ChessLadder *self);

ChessScore chess_ladder_get_score (const ChessLadder *self, const ChessSeat *opponent);

/* The playing rating means nothing until there is a rated game. */
const ChessRating *chess_ladder_get_rating (const ChessLadder *self);
int chess_ladder_count_rated (const ChessLadder *self);

/* The one rule for whom to play next. Gives an index of chess_opponents. */
int chess_ladder_suggest (const ChessLadder *self);

/* A new game like @last, which is finished, against the suggested opponent. NULL if that is the
 * same one, or if @last was not against a built-in opponent. */
ChessRecord *chess_ladder_new_next_game (const ChessLadder *self, const ChessRecord *last);

/* Whether a new game is rated: one against a built-in opponent, with both armies whole and at home.
 */
gboolean chess_ladder_rates (const ChessRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessLadder, chess_ladder_free)

G_END_DECLS
