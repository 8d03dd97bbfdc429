/* What to show and say in answer to a learner, as a plain value. */

#pragma once

#include "coach/advice.h"
#include "learn/lesson.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_FEEDBACK_RIGHT, /* the step is done */
  CHESS_FEEDBACK_GO_ON, /* good so far */
  CHESS_FEEDBACK_WRONG, /* the text says why */
  CHESS_FEEDBACK_HINT,
  CHESS_FEEDBACK_IGNORED, /* not an answer that the runner wants; nothing changed */
} ChessFeedbackKind;

typedef struct
{
  ChessFeedbackKind kind;
  char *text;               /* translated; NULL when there is nothing to say */
  GArray *marks;            /* of ChessMark, to draw on top of the runner's */
  GArray *reason;           /* of ChessMark: why a move was right, to draw before its reply */
  ChessStepScene asked;     /* the position that was answered */
  int n_scenes;             /* 0 to 2 */
  ChessStepScene scenes[2]; /* after the learner's move, and after the reply */
  char *moves_text;         /* those moves in words, for a screen reader; may be NULL */
  ChessRefusal refusal;     /* unless its reason is CHESS_REFUSAL_LEGAL, draw it */
  ChessAdvice advice;       /* from a verdict: say it after the text, and draw it */
  ChessStepScene key; /* with a last move, the advice is about this earlier scene: go back to it */
  gboolean gives_answer; /* the last hint */
  ChessMove answer;      /* the move that it gives, where moves are wanted */
} ChessFeedback;

ChessFeedback *chess_feedback_new (ChessFeedbackKind kind);
void chess_feedback_free (ChessFeedback *self);

/* Gives it the scenes and the words of @move from @setup, and of @reply unless that is
 * CHESS_NO_MOVE. */
void chess_feedback_show_moves (ChessFeedback *self,
                                const ChessSetup *setup,
                                ChessMove move,
                                ChessMove reply);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessFeedback, chess_feedback_free)

G_END_DECLS
