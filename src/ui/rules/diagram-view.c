/* A diagram with its caption, on a real board where the reader can try moves. */

#include "ui/rules/diagram-view.h"

#include <glib/gi18n.h>

#include "ui/common/message-line.h"
#include "ui/rules/figure.h"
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
show_move (ChessDiagramView *self, const ChessSetup *before)
{
  ChessOutcome outcome = chess_trial_get_outcome (self->trial);
  g_autofree char *text = chess_describe_move (before, self->trial->last_move);

  chess_board_set_setup (self->board, &self->trial->setup, self->trial->last_move);
  chess_board_set_marks (self->board, NULL);

  if (outcome.ending != CHESS_ENDING_NONE)
    show_ending (self, outcome);
  else if (chess_trial_get_claims (self->trial))
    chess_message_line_show (self->message, CHESS_MESSAGE_ADVICE, _("A draw can be claimed now."));
  else
    chess_message_line_show (self->message, CHESS_MESSAGE_PLAIN, text);
}

static void
show_verdict (ChessDiagramView *self, const ChessSetup *before, const ChessRefusal *refusal)
{
  gtk_widget_show (GTK_WIDGET (self->message));
  if (refusal->reason == CHESS_REFUSAL_LEGAL)
    show_move (self, before);
  else
    chess_message_line_show_refusal (self->message, refusal);
}

static void
attempted_cb (ChessDiagramView *self, const ChessAttempt *attempt)
{
  ChessSetup before = self->trial->setup;
  ChessRefusal refusal = chess_trial_attempt (self->trial, *attempt);

  show_verdict (self, &before, &refusal);
}

static void
typing_cb (ChessDiagramView *self)
{
  gtk_widget_show (GTK_WIDGET (self->message));
}

static void
typed_cb (ChessDiagramView *self, const char *move)
{
  ChessSetup before = self->trial->setup;
  ChessRefusal refusal;
  ChessNotationStatus status = chess_trial_attempt_text (self->trial, move, &refusal);

  if (status == CHESS_NOTATION_OK || status == CHESS_NOTATION_ILLEGAL)
    show_verdict (self, &before, &refusal);
  else
    {
      g_autofree char *text = chess_describe_notation_error (status, &before, move);

      chess_message_line_show (self->message, CHESS_MESSAGE_WARNING, text);
      chess_message_line_add_rule (self->message, "notation");
    }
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
  gtk_widget_class_bind_template_callback (widget_class, typing_cb);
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
