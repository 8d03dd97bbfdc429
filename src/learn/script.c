#include "learn/script.h"

/* Milliseconds. */
#define OPENING_PAUSE 600  /* before the move that a step starts with, or the hand */
#define READING_PAUSE 2500 /* before a show step's first frame */
#define POINTING_PAUSE 650 /* between a move's arrow and the move */
#define REPLY_PAUSE 450
#define DRAWING_PAUSE 1500 /* to take in marks that will go */
#define MISTAKE_PAUSE 2000 /* before the position comes back */

static void
add (GArray *script, ChessCue cue)
{
  g_array_append_val (script, cue);
}

gboolean
chess_step_has_film (const ChessStep *self)
{
  return self->kind == CHESS_STEP_SHOW &&
         (self->frames->len > 0 || self->start.last_move != CHESS_NO_MOVE);
}

static void
add_frames (GArray *script, const GArray *frames, guint pause)
{
  for (guint i = 0; i < frames->len; i++)
    {
      const ChessStepFrame *frame = &g_array_index (frames, ChessStepFrame, i);

      add (script, (ChessCue){ frame->moves ? CHESS_CUE_PLAY : CHESS_CUE_SHOW,
                               frame->moves ? POINTING_PAUSE : pause, frame->scene, frame->marks });
      pause = frame->marks->len > 0 ? DRAWING_PAUSE : REPLY_PAUSE;
    }
}

GArray *
chess_script_new_opening (const ChessStep *step, gboolean animated)
{
  GArray *script = g_array_new (FALSE, FALSE, sizeof (ChessCue));

  add (script, (ChessCue){ CHESS_CUE_HAND_BACK });
  if (step->start.last_move != CHESS_NO_MOVE)
    {
      add (script, (ChessCue){ CHESS_CUE_BARE, 0, { step->before } });
      add (script, (ChessCue){ CHESS_CUE_PLAY, OPENING_PAUSE, step->start });
    }
  if (animated)
    add_frames (script, step->frames, READING_PAUSE);
  if (step->guidance == CHESS_GUIDANCE_AT_ONCE && step->kind == CHESS_STEP_STARS)
    add (script, (ChessCue){ CHESS_CUE_POINT, OPENING_PAUSE });
  return script;
}

GArray *
chess_script_new_replay (const ChessStep *step)
{
  GArray *script = chess_script_new_opening (step, FALSE);

  add_frames (script, step->frames, DRAWING_PAUSE);
  return script;
}

/* Show Me waits for the position to come back, which would cut it short. */
static void
add_mistake (GArray *script, const ChessFeedback *feedback)
{
  add (script, (ChessCue){ CHESS_CUE_CONCLUDE });
  add (script, (ChessCue){ CHESS_CUE_HAND_BACK, MISTAKE_PAUSE });
  if (feedback->advice.n_facts > 0)
    add (script, (ChessCue){ CHESS_CUE_OFFER, 0, feedback->asked });
}

GArray *
chess_script_new_answer (const ChessStep *step, const ChessFeedback *feedback)
{
  GArray *script = g_array_new (FALSE, FALSE, sizeof (ChessCue));
  gboolean taken_back = feedback->kind == CHESS_FEEDBACK_WRONG && feedback->n_scenes > 0;
  gboolean replied = feedback->n_scenes > 1, explained = feedback->reason->len > 0;

  if (feedback->n_scenes > 0)
    add (script, (ChessCue){ CHESS_CUE_SHOW, 0, feedback->scenes[0] });
  if (taken_back)
    add (script, (ChessCue){ CHESS_CUE_HOLD });
  if (replied && explained)
    add (script, (ChessCue){ CHESS_CUE_EXPLAIN, .marks = feedback->reason });
  if (replied)
    add (script, (ChessCue){ CHESS_CUE_PLAY, explained ? DRAWING_PAUSE : REPLY_PAUSE,
                             feedback->scenes[1] });
  if (taken_back)
    {
      add_mistake (script, feedback);
      return script;
    }

  add (script, (ChessCue){ CHESS_CUE_HAND_BACK });
  if (feedback->key.last_move != CHESS_NO_MOVE)
    add (script, (ChessCue){ CHESS_CUE_SHOW, POINTING_PAUSE, feedback->key });
  add (script, (ChessCue){ CHESS_CUE_CONCLUDE, .marks = replied ? NULL : feedback->reason });
  if (feedback->kind == CHESS_FEEDBACK_RIGHT && step->is_puzzle)
    add (script, (ChessCue){ CHESS_CUE_OFFER, 0, step->start });
  if (feedback->answer != CHESS_NO_MOVE)
    add (script, (ChessCue){ CHESS_CUE_POINT, .scene.last_move = feedback->answer });
  return script;
}
