/* Replays one error of a reviewed game until a better move is found. */

#include "ui/review/practice.h"

#include <glib/gi18n.h>

#include "board/sound.h"

struct _ChessPractice
{
  GObject parent_instance;

  ChessStage stage; /* not owned */
  ChessReviewer *reviewer;
  GCancellable *cancellable;
  ChessHistory *history; /* the game up to the error */
};

G_DEFINE_FINAL_TYPE (ChessPractice, chess_practice, G_TYPE_OBJECT)

static guint solved_signal;

static void
add_button (ChessPractice *self, const char *label, const char *action)
{
  g_autofree char *detailed =
      g_strdup_printf ("%s(%d)", action, chess_history_get_length (self->history));

  chess_message_line_add_button (self->stage.message, label, detailed);
}

static void
judged_cb (GObject *reviewer, GAsyncResult *result, gpointer data)
{
  g_autofree ChessReviewedMove *move =
      chess_reviewer_retry_finish (CHESS_REVIEWER (reviewer), result);
  ChessPractice *self = data;

  if (move == NULL) /* and @self is gone */
    return;

  if (move->verdict == CHESS_VERDICT_GOOD)
    {
      chess_stage_say (&self->stage, CHESS_MESSAGE_SUCCESS, _ ("Well found!"), &move->reason);
      chess_message_line_suggest (self->stage.message, _ ("Continue"), "review.continue");
      chess_sound_play (CHESS_SOUND_SUCCESS);
      g_signal_emit (self, solved_signal, 0, chess_history_get_length (self->history));
    }
  else
    {
      chess_stage_explain (&self->stage, move);
      add_button (self, _ ("Try Again"), "review.practise");
      add_button (self, _ ("Show Answer"), "review.answer");
    }
}

static void
try_move (ChessPractice *self, const ChessRefusal *attempt)
{
  ChessSetup setup = chess_history_get_current (self->history)->setup;

  if (attempt->reason != CHESS_REFUSAL_LEGAL)
    {
      chess_message_line_show_refusal (self->stage.message, attempt);
      add_button (self, _ ("Show Answer"), "review.answer");
      return;
    }

  chess_sound_play (chess_sound_for_move (&setup, attempt->move));
  chess_setup_play (&setup, attempt->move);
  chess_board_set_setup (self->stage.board, &setup, attempt->move);
  chess_board_set_marks (self->stage.board, NULL);
  chess_board_set_mode (self->stage.board, CHESS_BOARD_VIEW);
  chess_reviewer_retry_async (self->reviewer, chess_history_get_length (self->history),
                              attempt->move, self->cancellable, judged_cb, self);
}

static void
attempted_cb (ChessPractice *self, const ChessMoveAttempt *attempt)
{
  ChessRefusal refusal = chess_history_judge (self->history, *attempt);

  try_move (self, &refusal);
}

static void
typed_cb (ChessPractice *self, const char *text)
{
  ChessRefusal refusal;

  if (chess_message_line_read_move (self->stage.message, self->history, text, &refusal))
    try_move (self, &refusal);
}

static void
ask (ChessPractice *self, int ply)
{
  ChessMove played = chess_history_get_move (chess_reviewer_get_game (self->reviewer), ply);
  ChessAdvice arrow = {
    .n_arrows = 1,
    .arrows = { { chess_move_from (played), chess_move_to (played), true } },
  };
  const char *question =
      chess_history_get_current (self->history)->setup.turn == CHESS_WHITE
          ? _ ("The arrow shows the move that was played. Find a better one for White.")
          : _ ("The arrow shows the move that was played. Find a better one for Black.");

  chess_stage_say (&self->stage, CHESS_MESSAGE_ADVICE, question, &arrow);
  add_button (self, _ ("Show Answer"), "review.answer");
}

static void
chess_practice_dispose (GObject *object)
{
  ChessPractice *self = CHESS_PRACTICE (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->reviewer);
  g_clear_pointer (&self->history, chess_history_free);

  G_OBJECT_CLASS (chess_practice_parent_class)->dispose (object);
}

static void
chess_practice_class_init (ChessPracticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_practice_dispose;

  solved_signal = g_signal_new ("solved", CHESS_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
chess_practice_init (ChessPractice *self)
{
  self->cancellable = g_cancellable_new ();
}

ChessPractice *
chess_practice_new (const ChessStage *stage, ChessReviewer *reviewer, int ply, gboolean show_answer)
{
  ChessPractice *self = g_object_new (CHESS_TYPE_PRACTICE, NULL);

  self->stage = *stage;
  self->reviewer = g_object_ref (reviewer);
  self->history = chess_history_dup (chess_reviewer_get_game (reviewer));
  chess_history_truncate (self->history, ply);
  g_signal_connect_object (stage->board, "attempted", G_CALLBACK (attempted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (stage->board, "typed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);

  chess_stage_set_ply (stage, self->history, ply);
  if (show_answer)
    chess_stage_say (stage, CHESS_MESSAGE_ADVICE, _ ("Play the move on the board."),
                     &chess_review_get_move (chess_reviewer_get_review (reviewer), ply)->better);
  else
    ask (self, ply);
  chess_board_set_mode (stage->board, CHESS_BOARD_MOVE);
  gtk_widget_grab_focus (GTK_WIDGET (stage->board));
  return self;
}
