/* Decides when a beginner is stuck, so that the hand should show the next move. */

#pragma once

#include "learn/lesson.h"

G_BEGIN_DECLS

/* How long a learner does nothing before it is a pause. */
#define CHESS_GUIDE_PAUSE_SECONDS 12

typedef enum
{
  CHESS_GUIDE_TOUCHED_STAR, /* with no piece chosen */
  CHESS_GUIDE_PAUSED,
  CHESS_GUIDE_ERRED, /* a move that was refused or wrong */
  CHESS_GUIDE_ADVANCED,
} ChessGuideEvent;

/* For one try at a step. Holds no pointers. */
typedef struct
{
  gboolean active;
  gboolean paused; /* a pause is answered only once, so that a screen left alone goes still */
  int errors;      /* in a row */
} ChessGuide;

ChessGuide chess_guide_start (const ChessStep *step);

/* Whether a pause would be answered, and so is worth timing. */
gboolean chess_guide_is_waiting (const ChessGuide *self);

/* Returns whether the hand should show the move now. */
gboolean chess_guide_notice (ChessGuide *self, ChessGuideEvent event);

G_END_DECLS
