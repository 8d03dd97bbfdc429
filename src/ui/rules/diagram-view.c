/* A diagram with its caption, on a real board where the reader can try moves. */

#include "ui/rules/diagram-view.h"

#include <glib/gi18n.h>

#include "ui/rules/figure.h"
#include "ui/widgets/message-line.h"
#include "words/names.h"
#include "words/rules.h"

struct _ChessDiagramView
{
  AdwBin parent_instance;

  ChessBoard *board;
  GtkLabel *caption;
  ChessMessageLine *message;

  const ChessDiagram *diagram;
  ChessTrial *trial;
};

G_DEFINE_FINAL_TYPE (ChessDiagramView, chess_diagram_view, ADW_TYPE_BIN)

static void
reset (ChessDiagramView *self)
{
  g_autoptr (GArray) marks = NULL;

  g_clear_pointer (&self->trial, chess_trial_free);
  self->trial = chess_trial_new (self->diagram);
  marks = chess_figure_list_marks (self->diagram, &self->trial->setup);

  chess_board_set_setup (self->board, &self->trial->setup, self->trial->last_move);
  chess_board_set_marks (self->board, marks);
  chess_message_line_show (self->message, CHESS_MESSAGE_PLAIN, "");
  gtk_widget_hide (GTK_WIDGET (self->message));
}

static void
show_ending (ChessDiagramView *self, ChessOutcome outcome)
{
  g_autofree char *text =
      chess_describe_outcome (outcome, chess_history_get_current (self->trial->history));
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_marks_add_ending (marks, &self->trial->setup, outcome.ending);
  chess_board_set_marks (self->board, marks);
  chess_message_line_show (
      self->message,
      outcome.result == CHESS_RESULT_DRAW ? CHESS_MESSAGE_ADVICE : CHESS_MESSAGE_SUCCESS, text);
  chess_message_line_add_rule (self->message, chess_ending_get_topic (outcome.ending));
}

static void
show_claim (ChessDiagramView *self, ChessClaims claims)
{
  chess_message_line_show (
      self->message, CHESS_MESSAGE_ADVICE,
      claims & CHESS_CLAIM_THREEFOLD
          ? _ ("This position has come up three times, so you may claim a draw.")
          : _ ("Fifty moves have passed with no capture and no pawn move, so you may claim a draw."));
}

static void
play (ChessDiagramView *self, ChessMove move)
{
  g_autofree char *text = chess_describe_move (&self->trial->setup, move);
  ChessOutcome outcome;
  ChessClaims claims;

  chess_trial_play (self->trial, move);
  chess_board_set_setup (self->board, &self->trial->setup, move);
  chess_board_set_marks (self->board, NULL);

  outcome = chess_trial_get_outcome (self->trial);
  claims = chess_trial_get_claims (self->trial);
  if (outcome.ending != CHESS_ENDING_NONE)
    show_ending (self, outcome);
  else if (claims)
    show_claim (self, claims);
  else
    chess_message_line_show (self->message, CHESS_MESSAGE_PLAIN, text);
}

static void
reveal_message (ChessDiagramView *self)
{
  gtk_widget_show (GTK_WIDGET (self->message));
}

static void
answer (ChessDiagramView *self, const ChessRefusal *verdict)
{
  reveal_message (self);
  if (verdict->reason == CHESS_REFUSAL_LEGAL)
    play (self, verdict->move);
  else
    chess_message_line_show_refusal (self->message, verdict);
}

static void
attempted_cb (ChessDiagramView *self, const ChessMoveAttempt *attempt)
{
  ChessRefusal verdict = chess_trial_judge (self->trial, *attempt);

  answer (self, &verdict);
}

static void
typed_cb (ChessDiagramView *self, const char *text)
{
  ChessRefusal verdict;

  if (chess_message_line_read_move (self->message, self->trial->history, text, &verdict))
    answer (self, &verdict);
}

static void
chess_diagram_view_dispose (GObject *object)
{
  g_clear_pointer (&CHESS_DIAGRAM_VIEW (object)->trial, chess_trial_free);

  G_OBJECT_CLASS (chess_diagram_view_parent_class)->dispose (object);
}

static void
chess_diagram_view_class_init (ChessDiagramViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_diagram_view_dispose;

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  gtk_widget_class_set_css_name (widget_class, "rulesdiagram");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/rules/diagram-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessDiagramView, board);
  gtk_widget_class_bind_template_child (widget_class, ChessDiagramView, caption);
  gtk_widget_class_bind_template_child (widget_class, ChessDiagramView, message);
  gtk_widget_class_bind_template_callback (widget_class, attempted_cb);
  gtk_widget_class_bind_template_callback (widget_class, reset);
  gtk_widget_class_bind_template_callback (widget_class, typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, reveal_message);
}

static void
chess_diagram_view_init (ChessDiagramView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_board_set_mode (self->board, CHESS_BOARD_MOVE);
  chess_message_line_set_board (self->message, self->board);
}

GtkWidget *
chess_diagram_view_new (const ChessBlock *block)
{
  ChessDiagramView *self = g_object_new (CHESS_TYPE_DIAGRAM_VIEW, NULL);

  self->diagram = block->diagram;
  gtk_label_set_markup (self->caption, block->markup);
  reset (self);
  return GTK_WIDGET (self);
}
