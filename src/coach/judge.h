/* Judges one move as a teacher does, from what the searches found. Private to the coach. */

#pragma once

#include "coach/line.h"
#include "coach/review.h"

/* All that a judgement rests on. It needs no further search. */
typedef struct
{
  ChessVariation played; /* begins with the move */
  ChessVariation best;   /* has no moves when the game was already over */
} ChessEvidence;

/* The move was played where @history ends, which is left as it was. */
ChessReviewedMove chess_judge (ChessHistory *history, const ChessEvidence *evidence);

/* If the move is an error, the mate, material or draw that it gives away, whatever it missed. */
ChessAdvice chess_judge_what_is_allowed (ChessHistory *history, const ChessEvidence *evidence);

/* Whether the move may be an error, so that it is worth a closer look. */
bool chess_evidence_is_suspect (const ChessEvidence *self);

/* Searches both moves again with @nodes each, and plays out their lines. */
void
chess_evidence_deepen (ChessEvidence *self, ChessSearch *search, ChessHistory *history, int nodes);
