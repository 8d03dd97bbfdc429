/* Judges one move as a teacher does, from what the searches found. Private to the coach. */

#pragma once

#include "coach/evidence.h"
#include "coach/review.h"

/* The move was played where @history ends, which is left as it was. */
ChessReviewedMove chess_judge (ChessHistory *history, const ChessEvidence *evidence);

/* If the move is an error, the mate, material or draw that it gives away, whatever it missed. */
ChessAdvice chess_judge_what_is_allowed (ChessHistory *history, const ChessEvidence *evidence);
