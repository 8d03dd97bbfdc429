/* How a step is acted out on a board: what is shown, in what order, and after what pauses. A
 * script is an array of ChessCue. It always ends, and its pauses may be skipped. */

#pragma once

#include "learn/runner.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_CUE_BARE,      /* the scene, with no marks */
  CHESS_CUE_SHOW,      /* the scene, with the marks */
  CHESS_CUE_PLAY,      /* the same, with the sound of the scene's last move */
  CHESS_CUE_HOLD,      /* the board takes no answers */
  CHESS_CUE_HAND_BACK, /* the runner's scene, and the input that it wants */
  CHESS_CUE_EXPLAIN,   /* the feedback's text with the marks, ahead of the reply */
  CHESS_CUE_CONCLUDE,  /* all that the feedback says and draws, and the marks too */
  CHESS_CUE_OFFER,     /* Show Me, for the line of the feedback's advice from the scene */
  CHESS_CUE_POINT,     /* the hand makes the scene's last move, or else the next right one */
} ChessCueKind;

typedef struct
{
  ChessCueKind kind;
  guint pause; /* before it, in milliseconds */
  ChessStepScene scene;
  const GArray *marks; /* lent by the step or the feedback; NULL for the runner's alone */
} ChessCue;

/* Whether @self is a show step with anything to play. */
gboolean chess_step_has_film (const ChessStep *self);

/* The start of a try. If @animated, a show step goes on to its frames after time to read. */
GArray *chess_script_new_opening (const ChessStep *step, gboolean animated);

/* A show step from its start, when the learner asks. */
GArray *chess_script_new_replay (const ChessStep *step);

GArray *chess_script_new_answer (const ChessStep *step, const ChessFeedback *feedback);

G_END_DECLS
