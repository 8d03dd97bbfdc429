/* The searches that the judgement of one move rests on. Private to the coach. */

#pragma once

#include "coach/analysis.h"

/* Moves whose scores differ by fewer centipawns than this are as good as each other. */
#define CHESS_NOTABLE_SCORE 40

typedef struct
{
  ChessVariation played; /* begins with the move */
  ChessVariation best;   /* has no moves when the game was already over */
} ChessEvidence;

/* Whether the move, played in @setup, may be an error, so that it is worth a closer look. */
bool chess_evidence_is_suspect (const ChessEvidence *self, const ChessSetup *setup);

/* Searches both moves again with @nodes each, and plays out their lines. The move was played where
 * @history ends, which is left as it was. */
void
chess_evidence_deepen (ChessEvidence *self, ChessSearch *search, ChessHistory *history, int nodes);
