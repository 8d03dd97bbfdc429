/* A learner's picture: a piece on a colour. It follows from their identity, so it needs no storing,
 * and two learners of one name look different. */

#pragma once

#include "model/learner.h"

G_BEGIN_DECLS

#define CHESS_N_LOOK_COLORS 7

typedef struct
{
  ChessRole role;
  int color;
} ChessLook;

/* For someone who is not among this computer's learners. */
ChessLook chess_look_for_identity (const char *identity);

/* That too, unless someone before @learner in @learners has it. The first six share neither piece
 * nor colour, and the first 42 are all different. */
ChessLook chess_look_among (GListModel *learners, ChessLearner *learner);

G_END_DECLS
