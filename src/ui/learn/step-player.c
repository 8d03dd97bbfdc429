#include "ui/learn/step-player.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "board/sound.h"
#include "learn/guide.h"
#include "learn/remarks.h"
#include "learn/script.h"
#include "marks/refusals.h"
#include "words/names.h"

struct _ChessStepPlayer
{
  GObject parent_instance;

  ChessExerciseSession *session;
  ChessPresenter *presenter;

  const ChessFeedback *feedback;
  GArray *script; /* of ChessCue: those still to come */
  guint cue_timer;

  ChessGuide guide;
  guint pause_timer;
  GCancellable *pointing;
};

G_DEFINE_FINAL_TYPE (ChessStepPlayer, chess_step_player, G_TYPE_OBJECT)

static guint shown_signal;

static void run_script (ChessStepPlayer *self);

static const ChessRunner *
get_runner (ChessStepPlayer *self)
{
  return chess_exercise_session_get_runner (self->session);
}

static const ChessStep *
get_step (ChessStepPlayer *self)
{
  return chess_exercise_session_get_step (self->session);
}

static ChessBoard *
get_board (ChessStepPlayer *self)
{
  return chess_presenter_get_board (self->presenter);
}

static gboolean
wants (ChessStepPlayer *self, ChessWants input)
{
  return get_runner (self) != NULL && chess_runner_get_wants (get_runner (self)) == input;
}

static void
stop_guiding (ChessStepPlayer *self)
{
  g_cancellable_cancel (self->pointing);
  g_clear_object (&self->pointing);
  g_clear_handle_id (&self->pause_timer, g_source_remove);
}

static void
suggested_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessMove move = chess_runner_suggest_finish (result);

  if (move != CHESS_NO_MOVE)
    chess_board_point (get_board (data), move);
}

static void
point_the_way (ChessStepPlayer *self)
{
  if (!wants (self, CHESS_WANTS_MOVE))
    return;

  g_cancellable_cancel (self->pointing);
  g_clear_object (&self->pointing);
  self->pointing = g_cancellable_new ();
  chess_runner_suggest_async (get_runner (self), self->pointing, suggested_cb, self);
}

static void
notice (ChessStepPlayer *self, ChessGuideEvent event)
{
  if (chess_guide_notice (&self->guide, event))
    point_the_way (self);
}

static void
paused_cb (gpointer data)
{
  ChessStepPlayer *self = data;

  self->pause_timer = 0;
  notice (self, CHESS_GUIDE_PAUSED);
}

static void
time_pause (ChessStepPlayer *self)
{
  g_clear_handle_id (&self->pause_timer, g_source_remove);
  if (wants (self, CHESS_WANTS_MOVE) && chess_guide_is_waiting (&self->guide))
    self->pause_timer = g_timeout_add_once (CHESS_GUIDE_PAUSE_SECONDS * 1000, paused_cb, self);
}

/* The runner's, if @marks is NULL. */
static void
show_marks (ChessStepPlayer *self, const GArray *marks)
{
  g_autoptr (GArray) usual = marks == NULL ? chess_runner_dup_marks (get_runner (self)) : NULL;

  chess_presenter_set_marks (self->presenter, CHESS_LAYER_POSITION, marks != NULL ? marks : usual);
}

static void
show_scene (ChessStepPlayer *self, const ChessStepScene *scene, const GArray *marks)
{
  chess_presenter_show_setup (self->presenter, &scene->setup, scene->last_move);
  show_marks (self, marks);
}

/* The learner's pieces that the step does not let move. */
static ChessBitboard
find_held (ChessStepPlayer *self)
{
  const ChessSetup *setup = &chess_runner_get_scene (get_runner (self))->setup;

  return setup->by_color[setup->turn] & ~chess_goal_find_movable (&get_step (self)->goal, setup);
}

static void
hand_back (ChessStepPlayer *self)
{
  chess_presenter_hold (self->presenter, find_held (self));
  show_scene (self, chess_runner_get_scene (get_runner (self)), NULL);
  chess_presenter_set_mode (self->presenter, wants (self, CHESS_WANTS_MOVE)     ? CHESS_BOARD_MOVE
                                             : wants (self, CHESS_WANTS_SQUARE) ? CHESS_BOARD_PICK
                                                                                : CHESS_BOARD_VIEW);
  time_pause (self);
  if (self->feedback != NULL && self->feedback->kind != CHESS_FEEDBACK_HINT)
    notice (self, self->feedback->kind == CHESS_FEEDBACK_WRONG ? CHESS_GUIDE_ERRED
                                                               : CHESS_GUIDE_ADVANCED);
}

static void
report (ChessStepPlayer *self, const char *moves, const ChessFeedback *feedback)
{
  const char *message = chess_message_line_get_text (chess_presenter_get_message (self->presenter));
  g_autofree char *text = g_strjoin (" ", moves != NULL ? moves : "", message, NULL);

  g_signal_emit (self, shown_signal, 0, g_strstrip (text), feedback);
}

static void
conclude (ChessStepPlayer *self, const GArray *reason)
{
  static const ChessMessageTone tones[] = {
    [CHESS_FEEDBACK_RIGHT] = CHESS_MESSAGE_SUCCESS,
    [CHESS_FEEDBACK_GO_ON] = CHESS_MESSAGE_PLAIN,
    [CHESS_FEEDBACK_WRONG] = CHESS_MESSAGE_WARNING,
    [CHESS_FEEDBACK_HINT] = CHESS_MESSAGE_ADVICE,
  };
  const ChessFeedback *feedback = self->feedback;
  g_autoptr (ChessMessage) message = chess_message_new_for_advice (
      feedback->reason->len > 0 ? CHESS_MESSAGE_SUCCESS : tones[feedback->kind], feedback->text,
      &feedback->advice);

  g_array_append_vals (message->marks, feedback->marks->data, feedback->marks->len);
  if (reason != NULL)
    g_array_append_vals (message->marks, reason->data, reason->len);
  if (feedback->refusal.reason != CHESS_REFUSAL_LEGAL)
    chess_marks_add_refusal (message->marks, chess_presenter_get_setup (self->presenter),
                             &feedback->refusal);
  chess_presenter_tell (self->presenter, message);

  if (feedback->kind == CHESS_FEEDBACK_RIGHT)
    chess_sound_play (CHESS_SOUND_SUCCESS);
  else if (feedback->kind == CHESS_FEEDBACK_WRONG)
    chess_sound_play (CHESS_SOUND_REFUSE);
  report (self, feedback->moves_text, feedback);
}

static void
act (ChessStepPlayer *self, const ChessCue *cue)
{
  ChessPresenter *presenter = self->presenter;

  switch (cue->kind)
    {
    case CHESS_CUE_BARE:
      chess_presenter_show_setup (presenter, &cue->scene.setup, cue->scene.last_move);
      break;
    case CHESS_CUE_SHOW:
      show_scene (self, &cue->scene, cue->marks);
      break;
    case CHESS_CUE_PLAY:
      chess_presenter_play (presenter, cue->scene.last_move);
      show_marks (self, cue->marks);
      break;
    case CHESS_CUE_HOLD:
      chess_presenter_set_mode (presenter, CHESS_BOARD_VIEW);
      break;
    case CHESS_CUE_HAND_BACK:
      hand_back (self);
      break;
    case CHESS_CUE_EXPLAIN:
      chess_message_line_show (chess_presenter_get_message (presenter), CHESS_MESSAGE_SUCCESS,
                               self->feedback->text);
      chess_presenter_set_marks (presenter, CHESS_LAYER_ADVICE, cue->marks);
      break;
    case CHESS_CUE_CONCLUDE:
      conclude (self, cue->marks);
      break;
    case CHESS_CUE_OFFER:
      chess_presenter_offer_line (presenter, &cue->scene.setup, self->feedback->advice.line,
                                  self->feedback->advice.line_length);
      break;
    case CHESS_CUE_POINT:
      if (cue->scene.last_move != CHESS_NO_MOVE)
        chess_board_point (get_board (self), cue->scene.last_move);
      else
        point_the_way (self);
      break;
    }
}

static void
end_pause (gpointer data)
{
  g_autoptr (ChessStepPlayer) self = g_object_ref (data);

  self->cue_timer = 0;
  g_array_index (self->script, ChessCue, 0).pause = 0;
  run_script (self);
}

/* Up to the next pause. A cue may stop the session, or start another script. */
static void
run_script (ChessStepPlayer *self)
{
  while (self->script->len > 0 && self->cue_timer == 0 && get_runner (self) != NULL)
    {
      ChessCue cue = g_array_index (self->script, ChessCue, 0);

      if (cue.pause > 0)
        self->cue_timer = g_timeout_add_once (cue.pause, end_pause, self);
      else
        {
          g_array_remove_index (self->script, 0);
          act (self, &cue);
        }
    }
}

/* Takes @script. */
static void
play_script (ChessStepPlayer *self, GArray *script)
{
  stop_guiding (self);
  g_clear_handle_id (&self->cue_timer, g_source_remove);
  g_clear_pointer (&self->script, g_array_unref);
  self->script = script;
  run_script (self);
}

/* Skips the pauses in what is still to be shown. Returns whether the session can take an answer. */
static gboolean
catch_up (ChessStepPlayer *self)
{
  while (self->cue_timer != 0)
    {
      g_source_remove (self->cue_timer);
      end_pause (self);
    }
  return chess_exercise_session_is_ready (self->session);
}

static void
answered_cb (ChessStepPlayer *self, const ChessFeedback *feedback)
{
  self->feedback = feedback;
  play_script (self, chess_script_new_answer (get_step (self), feedback));
}

static void
started_cb (ChessStepPlayer *self)
{
  const ChessStep *step = get_step (self);
  ChessBoard *board = get_board (self);
  ChessBitboard movable = chess_goal_find_movable (&step->goal, &step->start.setup);
  gboolean moves = wants (self, CHESS_WANTS_MOVE);
  g_autofree char *opening = NULL;

  /* A board that is only looked at stays the usual way up, whoever is to move. */
  gboolean black = moves && step->start.setup.turn == CHESS_BLACK;

  self->feedback = NULL;
  self->guide = chess_guide_start (step);
  chess_presenter_set_mode (self->presenter, CHESS_BOARD_VIEW);
  chess_presenter_set_auto_queen (self->presenter,
                                  step->guidance != CHESS_GUIDANCE_NONE &&
                                      !chess_goal_has (&step->goal, CHESS_GOAL_PROMOTE));
  chess_board_set_flipped (board, black);
  if (black && !step->is_puzzle)
    chess_presenter_say (self->presenter, CHESS_MESSAGE_ADVICE, _ ("You are playing Black."));
  else
    chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN, "");
  play_script (self,
               chess_script_new_opening (step, adw_get_enable_animations (GTK_WIDGET (board))));

  /* With more pieces than one, the choice is part of the exercise. */
  if (moves && chess_bitboard_count (movable) == 1)
    chess_board_set_cursor (board, chess_bitboard_first (movable));
  if (step->start.last_move != CHESS_NO_MOVE)
    opening = chess_describe_move (&step->before, step->start.last_move);
  report (self, opening, NULL);
}

void
chess_step_player_replay (ChessStepPlayer *self)
{
  if (get_runner (self) != NULL && chess_step_has_film (get_step (self)))
    play_script (self, chess_script_new_replay (get_step (self)));
}

void
chess_step_player_submit (ChessStepPlayer *self, ChessAnswer answer)
{
  if (!catch_up (self))
    return;

  stop_guiding (self);
  chess_exercise_session_submit (self->session, answer);
}

static gboolean
intercept_cb (ChessStepPlayer *self)
{
  return !catch_up (self) || !wants (self, CHESS_WANTS_MOVE);
}

static gboolean
stays_put (ChessStepPlayer *self, ChessSquare square)
{
  return square != CHESS_NO_SQUARE && find_held (self) & chess_bit (square);
}

static void
refuse_other_piece (ChessStepPlayer *self)
{
  g_autoptr (ChessMessage) message =
      chess_message_new (CHESS_MESSAGE_WARNING, chess_remark_on_other_piece (), NULL);

  chess_marks_add (message->marks, CHESS_MARK_RING, CHESS_MARK_GREEN,
                   chess_goal_find_movable (&get_step (self)->goal,
                                            chess_presenter_get_setup (self->presenter)));
  chess_presenter_tell (self->presenter, message);
}

static void
refused_cb (ChessStepPlayer *self, const ChessRefusal *refusal)
{
  const char *simpler = self->guide.active ? chess_remark_on_refusal (refusal) : NULL;

  /* The drawing stays, and a screen reader still hears the squares. */
  if (stays_put (self, refusal->attempt.from))
    refuse_other_piece (self);
  else if (simpler != NULL)
    chess_message_line_show (chess_presenter_get_message (self->presenter), CHESS_MESSAGE_WARNING,
                             simpler);
  chess_exercise_session_refuse (self->session, &refusal->attempt);
  notice (self, CHESS_GUIDE_ERRED);
}

/* The move is shown at once, so that a dropped piece stays put while it is judged. */
static void
moved_cb (ChessStepPlayer *self, guint move)
{
  if (stays_put (self, chess_move_from (move)))
    {
      refuse_other_piece (self);
      notice (self, CHESS_GUIDE_ERRED);
      return;
    }

  chess_presenter_play (self->presenter, (ChessMove) move);
  show_marks (self, NULL);
  chess_step_player_submit (self, (ChessAnswer){ CHESS_ANSWER_MOVE, .move = (ChessMove) move });
}

/* Whoever reaches for a piece has seen enough, and should find it where it will be judged. */
static void
pressed_cb (ChessStepPlayer *self, int square)
{
  if (!wants (self, CHESS_WANTS_MOVE) || !catch_up (self))
    return;

  stop_guiding (self);
  time_pause (self);
  if (chess_runner_get_targets (get_runner (self)) & chess_bit (square) &&
      chess_board_get_selected (get_board (self)) == CHESS_NO_SQUARE)
    notice (self, CHESS_GUIDE_TOUCHED_STAR);
}

static void
square_activated_cb (ChessStepPlayer *self, int square)
{
  chess_step_player_submit (self, (ChessAnswer){ CHESS_ANSWER_SQUARE, .square = square });
}

static void
typed_cb (ChessStepPlayer *self, const char *typed)
{
  g_autofree char *name = g_strstrip (g_ascii_strdown (typed, -1));

  if (catch_up (self) && wants (self, CHESS_WANTS_SQUARE) && strlen (name) == 2)
    square_activated_cb (self, chess_square_parse (name));
}

/* Nothing plays on, or sounds, behind another page. */
static void
unmap_cb (ChessStepPlayer *self)
{
  if (get_runner (self) != NULL && chess_step_has_film (get_step (self)))
    {
      g_clear_handle_id (&self->cue_timer, g_source_remove);
      hand_back (self);
    }
  stop_guiding (self);
}

static void
chess_step_player_dispose (GObject *object)
{
  ChessStepPlayer *self = CHESS_STEP_PLAYER (object);

  stop_guiding (self);
  g_clear_handle_id (&self->cue_timer, g_source_remove);
  g_clear_pointer (&self->script, g_array_unref);
  g_clear_object (&self->session);
  g_clear_object (&self->presenter);

  G_OBJECT_CLASS (chess_step_player_parent_class)->dispose (object);
}

static void
chess_step_player_class_init (ChessStepPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_step_player_dispose;

  shown_signal = g_signal_new ("shown", CHESS_TYPE_STEP_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
}

static void
chess_step_player_init (ChessStepPlayer *self)
{
}

ChessStepPlayer *
chess_step_player_new (ChessExerciseSession *session, ChessBoard *board, ChessMessageLine *message)
{
  ChessStepPlayer *self = g_object_new (CHESS_TYPE_STEP_PLAYER, NULL);

  /* Ahead of the presenter, so that a typed move ends the showing of a mistake. */
  g_signal_connect_object (board, "typed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "square-activated", G_CALLBACK (square_activated_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "pressed", G_CALLBACK (pressed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "unmap", G_CALLBACK (unmap_cb), self, G_CONNECT_SWAPPED);

  self->presenter = chess_presenter_new (board, message);
  chess_presenter_set_learner (self->presenter, chess_exercise_session_get_learner (session));
  g_signal_connect_object (self->presenter, "intercept", G_CALLBACK (intercept_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->presenter, "moved", G_CALLBACK (moved_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->presenter, "refused", G_CALLBACK (refused_cb), self,
                           G_CONNECT_SWAPPED);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "started", G_CALLBACK (started_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "answered", G_CALLBACK (answered_cb), self, G_CONNECT_SWAPPED);
  return self;
}

void
chess_step_player_announce (ChessStepPlayer *self, const char *text)
{
  chess_presenter_announce (self->presenter, text);
}
