/* Stockfish's opinion of a puzzle. */

#pragma once

#include "peer.h"
#include "puzzle/puzzle.h"

typedef enum
{
  RULING_WRONG, /* some move of the learner's is not its clear first choice */
  RULING_CLOSE, /* each is, by 10 points of winning chance or 200 centipawns */
  RULING_CLEAR, /* by so much that a deeper search is not likely to differ */
} Ruling;

typedef struct
{
  Ruling ruling;
  int score;          /* for the learner, before the last move */
  bool best_defences; /* whether the opponent's replies are about as good as any */
} Opinion;

/* Skips the program, as a test, if Stockfish is not installed. */
Peer *referee_new (void);

/* Makes what follows independent of what went before. */
void referee_reset (Peer *self);

/* A last move that mates needs to be ahead of no other. */
Opinion referee_ask (Peer *self, const ChessPuzzle *puzzle, int depth);
