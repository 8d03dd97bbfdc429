#include "ui/learn/step-player.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "words/names.h"

/* Milliseconds. */
#define OPENING_PAUSE 600 /* before the move that a step starts with */
#define REPLY_PAUSE 450
#define MISTAKE_PAUSE 2000 /* before the position comes back */

typedef void (*Continuation) (ChessStepPlayer *self);

struct _ChessStepPlayer
{
  GObject parent_instance;

  ChessExerciseSession *session;
  ChessPresenter *presenter;

  const ChessFeedback *feedback;
  Continuation pending;
  guint timer;
};

G_DEFINE_FINAL_TYPE (ChessStepPlayer, chess_step_player, G_TYPE_OBJECT)

static guint shown_signal;

static const ChessRunner *
get_runner (ChessStepPlayer *self)
{
  return chess_exercise_session_get_runner (self->session);
}

static void
run_pending (gpointer data)
{
  ChessStepPlayer *self = data;

  self->timer = 0;
  if (get_runner (self) != NULL)
    self->pending (self);
}

static void
wait_for (ChessStepPlayer *self, guint pause, Continuation continuation)
{
  self->pending = continuation;
  self->timer = g_timeout_add_once (pause, run_pending, self);
}

/* Skips what is still to be shown. Returns whether the session can take an answer. */
static gboolean
catch_up (ChessStepPlayer *self)
{
  while (self->timer != 0)
    {
      g_source_remove (self->timer);
      run_pending (self);
    }
  return chess_exercise_session_is_ready (self->session);
}

static void
show_marks (ChessStepPlayer *self)
{
  g_autoptr (GArray) marks = chess_runner_dup_marks (get_runner (self));

  chess_presenter_set_marks (self->presenter, CHESS_LAYER_POSITION, marks);
}

static void
show_scene (ChessStepPlayer *self, const ChessStepScene *scene)
{
  chess_presenter_show_setup (self->presenter, &scene->setup, scene->last_move);
  show_marks (self);
}

/* Hands the board back to the learner. */
static void
show_present (ChessStepPlayer *self)
{
  ChessWants wants = chess_runner_get_wants (get_runner (self));

  show_scene (self, chess_runner_get_scene (get_runner (self)));
  chess_presenter_set_mode (self->presenter, wants == CHESS_WANTS_MOVE     ? CHESS_BOARD_MOVE
                                             : wants == CHESS_WANTS_SQUARE ? CHESS_BOARD_PICK
                                                                           : CHESS_BOARD_VIEW);
}

/* Show Me waits for the position to come back, which would cut it short. */
static void
take_back (ChessStepPlayer *self)
{
  const ChessAdvice *advice = &self->feedback->advice;

  show_present (self);
  if (advice->n_facts > 0)
    chess_presenter_offer_line (self->presenter, chess_presenter_get_setup (self->presenter),
                                advice->line, advice->line_length);
}

static void
report (ChessStepPlayer *self, const char *moves, const ChessFeedback *feedback)
{
  const char *message = chess_message_line_get_text (chess_presenter_get_message (self->presenter));
  g_autofree char *text = g_strjoin (" ", moves != NULL ? moves : "", message, NULL);

  g_signal_emit (self, shown_signal, 0, g_strstrip (text), feedback);
}

static void
conclude (ChessStepPlayer *self)
{
  static const ChessMessageTone tones[] = {
    [CHESS_FEEDBACK_RIGHT] = CHESS_MESSAGE_SUCCESS,
    [CHESS_FEEDBACK_GO_ON] = CHESS_MESSAGE_PLAIN,
    [CHESS_FEEDBACK_WRONG] = CHESS_MESSAGE_WARNING,
    [CHESS_FEEDBACK_HINT] = CHESS_MESSAGE_ADVICE,
  };
  const ChessFeedback *feedback = self->feedback;
  g_autoptr (ChessMessage) message =
      chess_message_new_for_advice (tones[feedback->kind], feedback->text, &feedback->advice);

  if (feedback->kind == CHESS_FEEDBACK_WRONG && feedback->n_scenes > 0)
    wait_for (self, MISTAKE_PAUSE, take_back);
  else
    show_present (self);

  g_array_append_vals (message->marks, feedback->marks->data, feedback->marks->len);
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
show_reply (ChessStepPlayer *self)
{
  chess_presenter_play (self->presenter, self->feedback->scenes[1].last_move);
  show_marks (self);
  conclude (self);
}

static void
answered_cb (ChessStepPlayer *self, const ChessFeedback *feedback)
{
  self->feedback = feedback;
  if (feedback->n_scenes > 0)
    show_scene (self, &feedback->scenes[0]);
  if (feedback->n_scenes > 0 && feedback->kind == CHESS_FEEDBACK_WRONG)
    chess_presenter_set_mode (self->presenter, CHESS_BOARD_VIEW);

  if (feedback->n_scenes > 1)
    wait_for (self, REPLY_PAUSE, show_reply);
  else
    conclude (self);
}

static void
started_cb (ChessStepPlayer *self)
{
  const ChessStep *step = chess_exercise_session_get_step (self->session);
  ChessBoard *board = chess_presenter_get_board (self->presenter);
  ChessBitboard own = step->start.setup.by_color[step->start.setup.turn];
  gboolean moves = chess_runner_get_wants (get_runner (self)) == CHESS_WANTS_MOVE;
  g_autofree char *opening = NULL;

  /* A board that is only looked at stays the usual way up, whoever is to move. */
  gboolean black = moves && step->start.setup.turn == CHESS_BLACK;

  g_clear_handle_id (&self->timer, g_source_remove);
  chess_presenter_set_mode (self->presenter, CHESS_BOARD_VIEW);
  chess_board_set_flipped (board, black);
  chess_presenter_say (self->presenter, black ? CHESS_MESSAGE_ADVICE : CHESS_MESSAGE_PLAIN,
                       black ? _ ("You are playing Black.") : "");
  show_present (self);

  /* With more pieces than one, the choice is part of the exercise. */
  if (moves && chess_bitboard_count (own) == 1)
    chess_board_set_cursor (board, chess_bitboard_first (own));
  if (step->start.last_move != CHESS_NO_MOVE)
    {
      opening = chess_describe_move (&step->before, step->start.last_move);
      chess_presenter_show_setup (self->presenter, &step->before, CHESS_NO_MOVE);
      wait_for (self, OPENING_PAUSE, show_present);
    }
  report (self, opening, NULL);
}

void
chess_step_player_submit (ChessStepPlayer *self, ChessAnswer answer)
{
  if (catch_up (self))
    chess_exercise_session_submit (self->session, answer);
}

static gboolean
intercept_cb (ChessStepPlayer *self)
{
  return !catch_up (self) || chess_runner_get_wants (get_runner (self)) != CHESS_WANTS_MOVE;
}

/* The move is shown at once, so that a dropped piece stays put while it is judged. */
static void
moved_cb (ChessStepPlayer *self, guint move)
{
  chess_presenter_play (self->presenter, (ChessMove) move);
  show_marks (self);
  chess_step_player_submit (self, (ChessAnswer){ CHESS_ANSWER_MOVE, .move = (ChessMove) move });
}

static void
refused_cb (ChessStepPlayer *self, const ChessRefusal *refusal)
{
  chess_exercise_session_refuse (self->session, &refusal->attempt);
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

  if (catch_up (self) && chess_runner_get_wants (get_runner (self)) == CHESS_WANTS_SQUARE &&
      strlen (name) == 2)
    square_activated_cb (self, chess_square_parse (name));
}

static void
chess_step_player_dispose (GObject *object)
{
  ChessStepPlayer *self = CHESS_STEP_PLAYER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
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

  self->presenter = chess_presenter_new (board, message);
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
