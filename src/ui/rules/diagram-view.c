/* A diagram with its caption, on a real board where the reader can try moves. */

#include "ui/rules/diagram-view.h"

#include "marks/endings.h"
#include "ui/rules/figure.h"
#include "ui/widgets/presenter.h"
#include "words/names.h"
#include "words/rules.h"

struct _ChessDiagramView
{
  AdwBin parent_instance;

  AdwClamp *clamp;
  ChessPresenter *presenter;
  GtkLabel *caption;
  ChessMessageLine *message;

  const ChessDiagram *diagram;
  ChessSandbox *sandbox;
};

G_DEFINE_FINAL_TYPE (ChessDiagramView, chess_diagram_view, ADW_TYPE_BIN)

static void
show_sandbox (ChessDiagramView *self)
{
  const ChessHistory *history = self->sandbox->history;

  if (history != NULL)
    chess_presenter_show_history (self->presenter, history, chess_history_get_length (history));
  else
    chess_presenter_show_setup (self->presenter, &self->sandbox->setup, self->sandbox->last_move);
}

static void
reset (ChessDiagramView *self)
{
  g_autoptr (GArray) marks = NULL;

  g_clear_pointer (&self->sandbox, chess_sandbox_free);
  self->sandbox = chess_sandbox_new (self->diagram);
  marks = chess_figure_list_marks (self->diagram, &self->sandbox->setup);

  show_sandbox (self);
  chess_message_line_show (self->message, CHESS_MESSAGE_PLAIN, "");
  gtk_widget_hide (GTK_WIDGET (self->message));

  /* They illustrate the caption, and would muddle the drawing of a refusal. */
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_ADVICE, marks);
}

static void
show_ending (ChessDiagramView *self, ChessOutcome outcome)
{
  g_autofree char *text =
      chess_describe_outcome (outcome, chess_history_get_current (self->sandbox->history));
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_marks_add_ending (marks, &self->sandbox->setup, outcome.ending);
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_POSITION, marks);
  chess_presenter_say (
      self->presenter,
      outcome.result == CHESS_RESULT_DRAW ? CHESS_MESSAGE_ADVICE : CHESS_MESSAGE_SUCCESS, text);
  chess_message_line_add_rule (self->message, chess_ending_get_topic (outcome.ending));
}

static void
moved_cb (ChessDiagramView *self, guint move)
{
  g_autofree char *text = chess_describe_move (&self->sandbox->setup, move);
  ChessOutcome outcome;
  ChessClaims claims;

  chess_presenter_play (self->presenter, move);
  chess_sandbox_play (self->sandbox, move);
  show_sandbox (self);

  outcome = chess_sandbox_get_outcome (self->sandbox);
  claims = chess_sandbox_get_claims (self->sandbox);
  if (outcome.ending != CHESS_ENDING_NONE)
    show_ending (self, outcome);
  else if (claims)
    chess_presenter_say (self->presenter, CHESS_MESSAGE_ADVICE, chess_describe_claims (claims));
  else
    chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN, text);
}

static void
reveal_message (ChessDiagramView *self)
{
  gtk_widget_show (GTK_WIDGET (self->message));
}

static void
chess_diagram_view_dispose (GObject *object)
{
  g_clear_pointer (&CHESS_DIAGRAM_VIEW (object)->sandbox, chess_sandbox_free);

  G_OBJECT_CLASS (chess_diagram_view_parent_class)->dispose (object);
}

static void
chess_diagram_view_class_init (ChessDiagramViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_diagram_view_dispose;

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_PRESENTER);
  gtk_widget_class_set_css_name (widget_class, "rulesdiagram");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/rules/diagram-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessDiagramView, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessDiagramView, clamp);
  gtk_widget_class_bind_template_child (widget_class, ChessDiagramView, caption);
  gtk_widget_class_bind_template_child (widget_class, ChessDiagramView, message);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, reset);
  gtk_widget_class_bind_template_callback (widget_class, reveal_message);
}

static void
chess_diagram_view_init (ChessDiagramView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_diagram_view_new (const ChessBlock *block, int maximum_width)
{
  ChessDiagramView *self = g_object_new (CHESS_TYPE_DIAGRAM_VIEW, NULL);

  self->diagram = block->diagram;
  adw_clamp_set_maximum_size (self->clamp, maximum_width);
  gtk_label_set_markup (self->caption, block->markup);
  reset (self);
  return GTK_WIDGET (self);
}
