/* The board and the message line on which the review shows its findings. */

#pragma once

#include "coach/review.h"
#include "ui/widgets/message-line.h"

G_BEGIN_DECLS

typedef struct
{
  ChessBoard *board;
  ChessMessageLine *message;
} ChessStage;

/* Says @lead, if any, and @advice; draws @advice; and stops the board from taking moves. */
void chess_stage_say (const ChessStage *self,
                      ChessMessageTone tone,
                      const char *lead,
                      const ChessAdvice *advice);

/* Says and draws the reason for @move's verdict, on the position after it. */
void chess_stage_explain (const ChessStage *self, const ChessReviewedMove *move);

/* Shows the position of @game after @ply moves. */
void chess_stage_set_ply (const ChessStage *self, const ChessHistory *game, int ply);

/* "!", "?!", "?", "??" or nothing, and the style class that goes with it, or NULL. */
const char *chess_stage_get_glyph (const ChessReviewedMove *move);
const char *chess_stage_get_style (const ChessReviewedMove *move);

/* Such as "12. Nf3?? · Blunder", for the move played from @ply. */
char *chess_stage_dup_heading (const ChessHistory *game, int ply, const ChessReviewedMove *move);

G_END_DECLS
