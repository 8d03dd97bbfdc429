#include "ui/learn/step-player.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "words/rules.h"

/* Milliseconds. */
#define OPENING_PAUSE 600 /* before the move that a step starts with */
#define REPLY_PAUSE 450
#define MISTAKE_PAUSE 2000 /* before the position comes back */

typedef void (*Beat) (ChessStepPlayer *self);

struct _ChessStepPlayer
{
  GObject parent_instance;

  ChessBoard *board;
  ChessMessageLine *message;

  ChessRunner *runner;
  GCancellable *judging; /* set while the runner has an answer */
  int choice;
  ChessFeedback *feedback;
  char *report;

  Beat next_beat;
  guint timer;
};

G_DEFINE_FINAL_TYPE (ChessStepPlayer, chess_step_player, G_TYPE_OBJECT)

static guint answered_signal;

static void
play_next_beat (ChessStepPlayer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->next_beat (self);
}

static gboolean
timer_cb (gpointer self)
{
  play_next_beat (self);
  return G_SOURCE_REMOVE;
}

static void
wait_for (ChessStepPlayer *self, guint pause, Beat beat)
{
  self->next_beat = beat;
  self->timer = g_timeout_add (pause, timer_cb, self);
}

static void
show_scene (ChessStepPlayer *self, const ChessStepScene *scene)
{
  chess_board_set_setup (self->board, &scene->setup, scene->last_move);
}

static void
show_marks (ChessStepPlayer *self, const GArray *extra)
{
  g_autoptr (GArray) marks = chess_runner_dup_marks (self->runner);

  if (extra != NULL)
    g_array_append_vals (marks, extra->data, extra->len);
  chess_board_set_marks (self->board, marks);
}

/* Hands the board back to the learner. */
static void
show_present (ChessStepPlayer *self)
{
  ChessWants wants = chess_runner_get_wants (self->runner);

  show_scene (self, chess_runner_get_scene (self->runner));
  show_marks (self, NULL);
  chess_board_set_mode (self->board, wants == CHESS_WANTS_MOVE     ? CHESS_BOARD_MOVE
                                     : wants == CHESS_WANTS_SQUARE ? CHESS_BOARD_PICK
                                                                   : CHESS_BOARD_VIEW);
}

static void
say_feedback (ChessStepPlayer *self)
{
  static const ChessMessageTone tones[] = {
    [CHESS_FEEDBACK_RIGHT] = CHESS_MESSAGE_SUCCESS,
    [CHESS_FEEDBACK_GO_ON] = CHESS_MESSAGE_PLAIN,
    [CHESS_FEEDBACK_WRONG] = CHESS_MESSAGE_WARNING,
    [CHESS_FEEDBACK_ILLEGAL] = CHESS_MESSAGE_WARNING,
    [CHESS_FEEDBACK_HINT] = CHESS_MESSAGE_ADVICE,
  };
  ChessFeedback *feedback = self->feedback;
  const char *text = feedback->text != NULL ? feedback->text : "";

  if (feedback->refusal.reason != CHESS_REFUSAL_LEGAL)
    chess_marks_add_refusal (feedback->marks, chess_board_get_setup (self->board),
                             &feedback->refusal);
  show_marks (self, feedback->marks);
  chess_message_line_show (self->message, tones[feedback->kind], text);
  if (feedback->kind == CHESS_FEEDBACK_ILLEGAL && feedback->refusal.reason != CHESS_REFUSAL_LEGAL)
    chess_message_line_add_rule (self->message, chess_refusal_get_topic (&feedback->refusal));

  g_free (self->report);
  self->report = g_strstrip (
      g_strjoin (" ", feedback->moves_text != NULL ? feedback->moves_text : "", text, NULL));
}

static void
conclude (ChessStepPlayer *self)
{
  ChessFeedbackKind kind = self->feedback->kind;

  if (kind == CHESS_FEEDBACK_WRONG && self->feedback->n_scenes > 0)
    wait_for (self, MISTAKE_PAUSE, show_present);
  else
    show_present (self);
  say_feedback (self);

  if (kind == CHESS_FEEDBACK_RIGHT)
    chess_sound_play (CHESS_SOUND_SUCCESS);
  else if (kind == CHESS_FEEDBACK_WRONG || kind == CHESS_FEEDBACK_ILLEGAL)
    chess_sound_play (CHESS_SOUND_REFUSE);
  g_signal_emit (self, answered_signal, 0, (int) kind, self->choice);
}

static void
show_reply (ChessStepPlayer *self)
{
  const ChessStepScene *scenes = self->feedback->scenes;

  chess_sound_play (chess_sound_for_move (&scenes[0].setup, scenes[1].last_move));
  show_scene (self, &scenes[1]);
  conclude (self);
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessStepPlayer) self = data;
  ChessFeedback *feedback = chess_runner_submit_finish (self->runner, result, NULL);

  if (feedback == NULL)
    return;

  g_clear_object (&self->judging);
  g_clear_pointer (&self->feedback, chess_feedback_free);
  self->feedback = feedback;
  if (feedback->kind == CHESS_FEEDBACK_IGNORED)
    return;

  if (feedback->n_scenes > 0)
    show_scene (self, &feedback->scenes[0]);
  if (feedback->n_scenes > 0 && feedback->kind == CHESS_FEEDBACK_WRONG)
    chess_board_set_mode (self->board, CHESS_BOARD_VIEW);

  if (feedback->n_scenes > 1)
    wait_for (self, REPLY_PAUSE, show_reply);
  else
    conclude (self);
}

/* Skips what is still to be shown. Returns whether the runner can take an answer. */
static gboolean
catch_up (ChessStepPlayer *self)
{
  while (self->timer != 0)
    play_next_beat (self);
  return self->runner != NULL && self->judging == NULL;
}

void
chess_step_player_submit (ChessStepPlayer *self, ChessAnswer answer)
{
  if (!catch_up (self))
    return;

  self->choice = answer.kind == CHESS_ANSWER_CHOICE ? answer.choice : -1;
  self->judging = g_cancellable_new ();
  chess_runner_submit_async (self->runner, &answer, self->judging, judged_cb, g_object_ref (self));
}

/* A legal move is shown at once, so that a dropped piece stays put while it is judged. */
static void
submit_move (ChessStepPlayer *self, ChessAnswer answer, const ChessRefusal *verdict)
{
  const ChessSetup *setup = &chess_runner_get_scene (self->runner)->setup;

  if (chess_runner_get_wants (self->runner) != CHESS_WANTS_MOVE)
    return;

  chess_step_player_submit (self, answer);
  if (verdict->reason != CHESS_REFUSAL_LEGAL)
    return;

  chess_sound_play (chess_sound_for_move (setup, verdict->move));
  show_scene (self, &(ChessStepScene){ chess_setup_after (setup, verdict->move), verdict->move });
}

static void
attempted_cb (ChessStepPlayer *self, const ChessMoveAttempt *attempt)
{
  ChessAnswer answer = { CHESS_ANSWER_MOVE, .attempt = *attempt };
  ChessRefusal verdict;

  if (!catch_up (self))
    return;

  verdict = chess_setup_judge (chess_board_get_setup (self->board), answer.attempt);
  submit_move (self, answer, &verdict);
}

static void
typed_cb (ChessStepPlayer *self, const char *typed)
{
  g_autofree char *text = g_strdup (typed);
  ChessAnswer answer = { CHESS_ANSWER_TYPED, .typed = text };
  ChessRefusal verdict;

  if (!catch_up (self))
    return;

  if (chess_runner_get_wants (self->runner) != CHESS_WANTS_MOVE)
    chess_step_player_submit (self, answer);
  else if (chess_message_line_read_move (self->message, NULL, text, &verdict))
    submit_move (self, answer, &verdict);
}

static void
square_activated_cb (ChessStepPlayer *self, int square)
{
  chess_step_player_submit (self, (ChessAnswer){ CHESS_ANSWER_SQUARE, .square = square });
}

static void
chess_step_player_dispose (GObject *object)
{
  chess_step_player_stop (CHESS_STEP_PLAYER (object));

  G_OBJECT_CLASS (chess_step_player_parent_class)->dispose (object);
}

static void
chess_step_player_class_init (ChessStepPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_step_player_dispose;

  answered_signal = g_signal_new ("answered", CHESS_TYPE_STEP_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
chess_step_player_init (ChessStepPlayer *self)
{
}

ChessStepPlayer *
chess_step_player_new (ChessBoard *board, ChessMessageLine *message)
{
  ChessStepPlayer *self = g_object_new (CHESS_TYPE_STEP_PLAYER, NULL);

  self->board = board;
  self->message = message;
  chess_message_line_set_board (message, board);
  g_signal_connect_object (board, "attempted", G_CALLBACK (attempted_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "typed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "square-activated", G_CALLBACK (square_activated_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
chess_step_player_start (ChessStepPlayer *self, const ChessStep *step)
{
  ChessBitboard own = step->start.setup.by_color[step->start.setup.turn];
  gboolean moves, black;

  chess_step_player_stop (self);
  self->runner = chess_runner_new (step);

  /* A board that is only looked at stays the usual way up, whoever is to move. */
  moves = chess_runner_get_wants (self->runner) == CHESS_WANTS_MOVE;
  black = moves && step->start.setup.turn == CHESS_BLACK;
  self->report = g_strdup (black ? _ ("You are playing Black.") : "");

  chess_board_set_mode (self->board, CHESS_BOARD_VIEW);
  chess_board_set_flipped (self->board, black);
  chess_message_line_show (self->message, black ? CHESS_MESSAGE_ADVICE : CHESS_MESSAGE_PLAIN,
                           self->report);
  show_present (self);

  /* With more pieces than one, the choice is part of the exercise. */
  if (moves && chess_bitboard_count (own) == 1)
    chess_board_set_cursor (self->board, chess_bitboard_first (own));
  if (step->start.last_move == CHESS_NO_MOVE)
    return;

  chess_board_set_setup (self->board, &step->before, CHESS_NO_MOVE);
  chess_board_set_marks (self->board, NULL);
  wait_for (self, OPENING_PAUSE, show_present);
}

void
chess_step_player_stop (ChessStepPlayer *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->runner, chess_runner_free);
  g_clear_pointer (&self->feedback, chess_feedback_free);
  g_clear_pointer (&self->report, g_free);
}

const ChessRunner *
chess_step_player_get_runner (ChessStepPlayer *self)
{
  return self->runner;
}

const char *
chess_step_player_get_report (ChessStepPlayer *self)
{
  return self->report != NULL ? self->report : "";
}
