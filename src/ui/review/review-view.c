/* The coach's review of a game: a graph, a verdict on each move, and errors to put right. */

#include "ui/review/review-view.h"

#include <glib/gi18n.h>

#include "ui/review/chance-graph.h"
#include "ui/review/practice.h"
#include "ui/widgets/board-layout.h"
#include "ui/widgets/score-sheet.h"
#include "ui/widgets/shortcut.h"
#include "words/rules.h"

typedef struct
{
  int ply;
  gboolean solved;
  GtkWidget *tick;
} Moment;

struct _ChessReviewView
{
  AdwBin parent_instance;

  GtkStack *states;
  GtkProgressBar *progress;
  ChessBoardLayout *layout;
  ChessStage stage;
  GtkLabel *title;
  GtkLabel *chance;
  ChessChanceGraph *graph;
  GtkWidget *moments_box;
  GtkListBox *moments_list;
  ChessScoreSheet *moves;

  ChessReviewer *reviewer;
  GCancellable *cancellable;
  ChessPractice *practice;

  ChessColor learner;
  gboolean both_sides;
  int ply;
  int n_moments;
  Moment moments[CHESS_REVIEW_MAX_MOMENTS];
};

G_DEFINE_FINAL_TYPE (ChessReviewView, chess_review_view, ADW_TYPE_BIN)

static guint closed_signal;

static const ChessAdvice no_advice;

static const ChessHistory *
get_game (ChessReviewView *self)
{
  return chess_reviewer_get_game (self->reviewer);
}

static int
get_length (ChessReviewView *self)
{
  return chess_history_get_length (get_game (self));
}

static const ChessReviewedMove *
get_move (ChessReviewView *self, int ply)
{
  return chess_review_get_move (chess_reviewer_get_review (self->reviewer), ply);
}

static const Moment *
find_unsolved (ChessReviewView *self)
{
  for (int i = 0; i < self->n_moments; i++)
    if (!self->moments[i].solved)
      return &self->moments[i];
  return NULL;
}

/* Ends any practice, and points everything but the stage at @ply. */
static void
move_to (ChessReviewView *self, int ply)
{
  g_autofree char *chance = NULL;

  g_clear_object (&self->practice);
  self->ply = ply;
  chess_score_sheet_set_ply (self->moves, ply);
  chess_chance_graph_set_ply (self->graph, ply);
  chance = g_strdup_printf (self->learner == CHESS_WHITE ? _ ("White’s chance of winning: %d%%")
                                                         : _ ("Black’s chance of winning: %d%%"),
                            chess_chance_graph_get_chance (self->graph));
  gtk_label_set_text (self->chance, chance);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.previous", ply > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next", ply < get_length (self));
}

/* @style may be NULL. */
static void
set_title (ChessReviewView *self, const char *title, const char *style)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_css_classes (GTK_WIDGET (self->title), (const char *[]){ "heading", style, NULL });
}

/* Says what is left to do. */
static void
show_summary (ChessReviewView *self)
{
  const char *text = _ ("The coach found no errors to practise. Step through the game.");

  if (find_unsolved (self))
    text = _ ("Look again at the moments that mattered most. Can you find better moves?");
  else if (self->n_moments > 0)
    text = _ ("You found a better move every time. Well done!");
  set_title (self, _ ("Start of the Game"), NULL);
  chess_stage_say (&self->stage,
                   find_unsolved (self) ? CHESS_MESSAGE_ADVICE : CHESS_MESSAGE_SUCCESS, text,
                   &no_advice);
  if (find_unsolved (self))
    chess_message_line_suggest (self->stage.message, _ ("Practise"), "review.continue");
  else
    chess_message_line_suggest (self->stage.message, _ ("New Game"), "win.new-game");
}

static void
show_verdict (ChessReviewView *self, int ply)
{
  const ChessReviewedMove *move = get_move (self, ply);
  g_autofree char *action = g_strdup_printf ("review.practise(%d)", ply);
  g_autofree char *title = chess_stage_dup_heading (get_game (self), ply, move);
  g_autofree char *spoken = NULL;

  set_title (self, title, chess_stage_get_style (move));
  chess_stage_explain (&self->stage, move);
  spoken = g_strjoin ("\n", title, chess_message_line_get_text (self->stage.message), NULL);
  chess_board_announce (self->stage.board, spoken);
  if (move->verdict != CHESS_VERDICT_GOOD)
    chess_message_line_add_button (self->stage.message, _ ("Try Again"), action);
}

static void
show_ply (ChessReviewView *self, int ply)
{
  move_to (self, ply);
  chess_stage_set_ply (&self->stage, get_game (self), ply);
  if (ply == 0)
    show_summary (self);
  else
    show_verdict (self, ply - 1);
}

static void
solved_cb (ChessReviewView *self, int ply)
{
  for (int i = 0; i < self->n_moments; i++)
    if (self->moments[i].ply == ply)
      {
        self->moments[i].solved = TRUE;
        gtk_widget_set_visible (self->moments[i].tick, TRUE);
      }
}

static void
practise (ChessReviewView *self, int ply, gboolean show_answer)
{
  if (ply < 0 || ply >= get_length (self))
    return;

  move_to (self, ply);
  set_title (self, _ ("Try Again"), NULL);
  chess_board_layout_reveal_board (self->layout);
  self->practice = chess_practice_new (&self->stage, self->reviewer, ply, show_answer);
  g_signal_connect_swapped (self->practice, "solved", G_CALLBACK (solved_cb), self);
}

static void
add_moment (ChessReviewView *self, int ply)
{
  Moment *moment = &self->moments[self->n_moments++];
  g_autofree char *heading = chess_stage_dup_heading (get_game (self), ply, get_move (self, ply));
  g_autofree char *number = g_strdup_printf ("%d", self->n_moments);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/ficheall/Ficheall/review/moment-row.ui");
  GObject *row = gtk_builder_get_object (builder, "row");

  *moment = (Moment){ ply, FALSE, GTK_WIDGET (gtk_builder_get_object (builder, "tick")) };
  g_object_set (gtk_builder_get_object (builder, "number"), "label", number, NULL);
  g_object_set (gtk_builder_get_object (builder, "heading"), "label", heading, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", ply);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "review.practise");
  gtk_list_box_append (self->moments_list, GTK_WIDGET (row));
}

static void
list_moments (ChessReviewView *self)
{
  int plies[CHESS_REVIEW_MAX_MOMENTS];
  int count = chess_review_list_moments (chess_reviewer_get_review (self->reviewer), self->learner,
                                         self->both_sides, plies);

  for (; self->n_moments > 0; self->n_moments--)
    gtk_list_box_remove (self->moments_list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->moments_list, 0)));
  for (int i = 0; i < count; i++)
    add_moment (self, plies[i]);
  gtk_widget_set_visible (self->moments_box, count > 0);
}

static void
plot_chances (ChessReviewView *self)
{
  g_autoptr (GArray) points = g_array_new (FALSE, TRUE, sizeof (ChessChancePoint));
  const ChessReview *review = chess_reviewer_get_review (self->reviewer);

  g_array_set_size (points, get_length (self) + 1);
  for (int ply = 0; ply <= get_length (self); ply++)
    g_array_index (points, ChessChancePoint, ply).chance = chess_review_get_chance (review, ply);
  for (int i = 0; i < self->n_moments; i++)
    g_array_index (points, ChessChancePoint, self->moments[i].ply + 1).badge = i + 1;
  chess_chance_graph_set_points (self->graph, points, self->learner);
}

static void
show_findings (ChessReviewView *self)
{
  g_autoptr (ChessHistory) empty =
      chess_history_new (chess_history_get_position (get_game (self), 0));

  /* Moves shared with an earlier review would keep its glyphs. */
  chess_score_sheet_set_history (self->moves, empty);
  chess_score_sheet_set_history (self->moves, get_game (self));
  for (int ply = 0; ply < get_length (self); ply++)
    if (chess_stage_get_style (get_move (self, ply)))
      chess_score_sheet_annotate (self->moves, ply, chess_stage_get_glyph (get_move (self, ply)),
                                  chess_stage_get_style (get_move (self, ply)));

  list_moments (self);
  plot_chances (self);
  chess_board_set_flipped (self->stage.board, self->learner == CHESS_BLACK);
  gtk_stack_set_visible_child_name (self->states, "findings");
  show_ply (self, 0);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !gtk_widget_child_focus (GTK_WIDGET (self->stage.message), GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus (GTK_WIDGET (self->graph));
}

static void
stepped_cb (GObject *reviewer, GAsyncResult *result, gpointer data)
{
  int n_judged = chess_reviewer_step_finish (CHESS_REVIEWER (reviewer), result);
  ChessReviewView *self = data;

  if (n_judged < 0) /* and @self may be gone */
    return;

  if (n_judged == get_length (self))
    {
      show_findings (self);
      return;
    }
  gtk_progress_bar_set_fraction (self->progress, (double) n_judged / get_length (self));
  chess_reviewer_step_async (self->reviewer, self->cancellable, stepped_cb, self);
}

static void
stop (ChessReviewView *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->practice);
}

static void
close_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  stop (CHESS_REVIEW_VIEW (widget));
  g_signal_emit (widget, closed_signal, 0);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessReviewView *self = CHESS_REVIEW_VIEW (widget);

  show_ply (self, self->ply + (g_str_equal (name, "review.next") ? 1 : -1));
}

static void
jump_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessReviewView *self = CHESS_REVIEW_VIEW (widget);

  show_ply (self, g_str_equal (name, "review.last") ? get_length (self) : 0);
}

static void
practise_action (GtkWidget *widget, const char *name, GVariant *ply)
{
  practise (CHESS_REVIEW_VIEW (widget), g_variant_get_int32 (ply),
            g_str_equal (name, "review.answer"));
}

/* Goes to the next moment; but after an error met while stepping, goes on from there. */
static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessReviewView *self = CHESS_REVIEW_VIEW (widget);
  const Moment *next = find_unsolved (self);
  gboolean stepping = self->practice != NULL;

  for (int i = 0; i < self->n_moments; i++)
    stepping &= self->moments[i].ply != self->ply;

  if (stepping)
    show_ply (self, self->ply + 1);
  else if (next)
    practise (self, next->ply, FALSE);
  else
    show_ply (self, 0);
}

static void
chess_review_view_dispose (GObject *object)
{
  ChessReviewView *self = CHESS_REVIEW_VIEW (object);

  stop (self);
  g_clear_object (&self->reviewer);

  G_OBJECT_CLASS (chess_review_view_parent_class)->dispose (object);
}

static void
chess_review_view_class_init (ChessReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_review_view_dispose;

  closed_signal = g_signal_new ("closed", CHESS_TYPE_REVIEW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "review.close", NULL, close_action);
  gtk_widget_class_install_action (widget_class, "review.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "review.first", NULL, jump_action);
  gtk_widget_class_install_action (widget_class, "review.last", NULL, jump_action);
  gtk_widget_class_install_action (widget_class, "review.practise", "i", practise_action);
  gtk_widget_class_install_action (widget_class, "review.answer", "i", practise_action);
  gtk_widget_class_install_action (widget_class, "review.continue", NULL, continue_action);

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_CHANCE_GRAPH);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_SCORE_SHEET);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/review/review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, states);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, progress);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, layout);
  gtk_widget_class_bind_template_child_full (widget_class, "board", FALSE,
                                             G_STRUCT_OFFSET (ChessReviewView, stage.board));
  gtk_widget_class_bind_template_child_full (widget_class, "message", FALSE,
                                             G_STRUCT_OFFSET (ChessReviewView, stage.message));
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, chance);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, graph);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, moments_box);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, moments_list);
  gtk_widget_class_bind_template_child (widget_class, ChessReviewView, moves);
  gtk_widget_class_bind_template_callback (widget_class, show_ply);
}

static void
chess_review_view_init (ChessReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_add_shortcut (GTK_WIDGET (self->layout), GDK_KEY_Left, GDK_ALT_MASK, "review.previous");
  chess_add_shortcut (GTK_WIDGET (self->layout), GDK_KEY_Right, GDK_ALT_MASK, "review.next");
  chess_add_shortcut (GTK_WIDGET (self->layout), GDK_KEY_Home, GDK_ALT_MASK, "review.first");
  chess_add_shortcut (GTK_WIDGET (self->layout), GDK_KEY_End, GDK_ALT_MASK, "review.last");
  chess_message_line_set_board (self->stage.message, self->stage.board);
}

GtkWidget *
chess_review_view_new (void)
{
  return g_object_new (CHESS_TYPE_REVIEW_VIEW, NULL);
}

void
chess_review_view_start (ChessReviewView *self,
                         const ChessHistory *history,
                         ChessColor learner,
                         gboolean both_sides)
{
  g_return_if_fail (CHESS_IS_REVIEW_VIEW (self));
  g_return_if_fail (history != NULL);

  stop (self);
  g_clear_object (&self->reviewer);
  self->reviewer = chess_reviewer_new (history);
  self->cancellable = g_cancellable_new ();
  self->learner = learner;
  self->both_sides = both_sides;

  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_stack_set_visible_child_name (self->states, "thinking");
  chess_reviewer_step_async (self->reviewer, self->cancellable, stepped_cb, self);
}
