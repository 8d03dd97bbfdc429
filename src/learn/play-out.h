/* The referee's part for steps that are played to the end. */

#pragma once

#include "learn/referee.h"

G_BEGIN_DECLS

ChessStepRuling
chess_play_out_judge (ChessMethod method, const ChessStepState *state, ChessMove move, int *budget);

/* The learner's move by @method, or else the best, or CHESS_NO_MOVE if there is none. */
ChessMove chess_play_out_suggest (ChessMethod method, const ChessStepState *state, int *budget);

G_END_DECLS
