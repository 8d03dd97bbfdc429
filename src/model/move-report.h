/* What a review says and draws about one move, in the language of the moment. */

#pragma once

#include "model/game-review.h"
#include "model/message.h"

G_BEGIN_DECLS

typedef struct
{
  char *heading;       /* in plain words: "Your move 8" */
  char *move;          /* in words, for a screen reader; empty where the message says it */
  const char *verdict; /* "Blunder" */
  const char *glyph;   /* "??", or empty */
  gboolean is_error;   /* and the learner's to put right */

  int ply; /* of the position to show: the one before the move, or the one after */
  ChessMessage *message;
  gboolean gives_answer; /* it names the better move */
} ChessMoveReport;

/* About the move played from @ply. It keeps back a move that the learner has yet to find, and does
 * not praise one that they were helped to. */
ChessMoveReport *chess_move_report_new (ChessGameReview *review, int ply);

/* The better move for the error played from @ply. */
ChessMoveReport *chess_move_report_new_answer (ChessGameReview *review, int ply);

void chess_move_report_free (ChessMoveReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessMoveReport, chess_move_report_free)

G_END_DECLS
