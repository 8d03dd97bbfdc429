/* Rules on the moves of a step, replies to them and suggests them, with no words. */

#pragma once

#include "learn/lesson.h"

G_BEGIN_DECLS

/* How far a step has come. Holds no pointers: assignment copies it. */
typedef struct
{
  ChessStepScene scene;
  ChessGoal goal;      /* what is left of it */
  ChessBitboard stars; /* not yet collected */
  int moves;           /* that the learner has made */
} ChessStepState;

typedef enum
{
  CHESS_RULED_DONE,
  CHESS_RULED_GO_ON,
  /* The rest are wrong moves. */
  CHESS_RULED_MISSES_GOAL,
  CHESS_RULED_NOT_LISTED,
  CHESS_RULED_OTHER_PIECE, /* than those that may move */
  CHESS_RULED_STRANDED,    /* some star can no longer be reached */
  CHESS_RULED_GIVES_UP_WIN,
  CHESS_RULED_GIVES_UP_DRAW,
  /* These two take the step back to its start. */
  CHESS_RULED_OUT_OF_MOVES,
  CHESS_RULED_RACE_LOST,
} ChessStepRulingKind;

typedef struct
{
  ChessStepRulingKind kind;
  ChessMove reply;    /* may be CHESS_NO_MOVE */
  ChessGoalPart part; /* for CHESS_RULED_MISSES_GOAL */
} ChessStepRuling;

/* Whether @step is answered with moves. The rest are only for such steps. */
gboolean chess_referee_takes (const ChessStep *step);

ChessStepState chess_referee_start (const ChessStep *step);

/* Rules on the legal @move, and brings @state to where the learner plays next. */
ChessStepRuling
chess_referee_play (const ChessStep *step, ChessStepState *state, ChessMove move, int *budget);

/* The best move, or CHESS_NO_MOVE if none is right. */
ChessMove chess_referee_suggest (const ChessStep *step, const ChessStepState *state, int *budget);

/* The most moves that earn three stars. */
int chess_referee_get_par (const ChessStep *step, int *budget);

G_END_DECLS
