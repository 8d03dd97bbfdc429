/* Something to show a class, as a row of slides: a position, a game, or an exercise with its
 * answer. */

#pragma once

#include "core/history.h"
#include "learn/runner.h"
#include "puzzle/puzzle.h"
#include "room/slide.h"

G_BEGIN_DECLS

typedef struct
{
  ChessSlide slide;
  int turn; /* if the exercise wants a move here, how many it has had; otherwise -1 */
} ChessTalkPage;

/* It never changes once it is made, so any thread may read it. */
typedef struct
{
  GArray *pages;   /* of ChessTalkPage; never empty */
  ChessStep *step; /* NULL unless it is a lesson's or a puzzle */
  GArray *answers; /* of ChessMove: one for each turn */
} ChessTalk;

ChessTalk *chess_talk_new (const ChessSlide *slide);
ChessTalk *chess_talk_new_for_history (const ChessHistory *history);

/* These hold only their first page. */
ChessTalk *chess_talk_new_for_step (const ChessStep *step);
ChessTalk *chess_talk_new_for_puzzle (const ChessPuzzle *puzzle, ChessSkill theme);

/* The same talk with all its pages. It may search for a second. */
ChessTalk *chess_talk_work_out (const ChessTalk *self);

/* What the exercise makes of legal @move at @turn. It may search for some tenths of a second. */
ChessFeedback *chess_talk_judge (const ChessTalk *self, int turn, ChessMove move);

ChessTalk *chess_talk_ref (ChessTalk *self);
void chess_talk_unref (ChessTalk *self);

/* The point of a puzzle, for the position after its move at *@ply. */
ChessAdvice chess_talk_explain_puzzle (const ChessStep *step, int *ply);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessTalk, chess_talk_unref)

G_END_DECLS
