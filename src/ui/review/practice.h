/* Replays one error of a reviewed game until a better move is found. Its buttons activate the
 * actions review.practise, review.answer and review.continue.
 *
 * Signals:
 *   solved (int ply): a move that is good enough was found.
 */

#pragma once

#include "ui/review/reviewer.h"
#include "ui/review/stage.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PRACTICE (chess_practice_get_type ())
G_DECLARE_FINAL_TYPE (ChessPractice, chess_practice, CHESS, PRACTICE, GObject)

/* Asks for a better move than the one played from @ply, and judges tries until it is disposed of.
 * With @show_answer, the best move is drawn for the learner to play. */
ChessPractice *chess_practice_new (const ChessStage *stage,
                                   ChessReviewer *reviewer,
                                   int ply,
                                   gboolean show_answer);

G_END_DECLS
