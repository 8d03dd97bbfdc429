#include "ui/review/move-view.h"

#include <glib/gi18n.h>

#include "model/move-report.h"
#include "ui/review/chance-graph.h"
#include "ui/widgets/board-layout.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/presenter.h"
#include "ui/widgets/score-sheet.h"

struct _ChessMoveView
{
  AdwBin parent_instance;

  ChessBoard *board;
  ChessPresenter *presenter;
  GtkLabel *title;
  GtkWidget *error_buttons;
  GtkWidget *details;
  GtkLabel *chance, *verdict, *accuracy;
  ChessChanceGraph *graph;
  ChessScoreSheet *moves;

  ChessGameReview *review;
  int ply;
};

G_DEFINE_FINAL_TYPE (ChessMoveView, chess_move_view, ADW_TYPE_BIN)

static guint retry_signal;

static const ChessHistory *
get_game (ChessMoveView *self)
{
  return chess_game_review_get_history (self->review);
}

static void
present (ChessMoveView *self, const ChessMoveReport *report)
{
  g_autofree char *spoken =
      g_strjoin ("\n", report->heading, report->move, report->message->text, NULL);

  if (report->gives_answer)
    chess_game_review_reveal (self->review, self->ply - 1);

  gtk_label_set_text (self->title, report->heading);
  gtk_label_set_text (self->verdict, report->verdict);
  chess_presenter_show_history (self->presenter, get_game (self), report->ply);
  chess_presenter_tell (self->presenter, report->message);
  chess_presenter_announce (self->presenter, spoken);
}

static void
update_details (ChessMoveView *self)
{
  g_autofree char *chance = NULL;

  chess_score_sheet_set_ply (self->moves, self->ply);
  chess_chance_graph_set_ply (self->graph, self->ply);
  chance = g_strdup_printf (chess_game_review_get_side (self->review) == CHESS_WHITE
                                ? _ ("White’s chance of winning: %d%%")
                                : _ ("Black’s chance of winning: %d%%"),
                            chess_chance_graph_get_chance (self->graph));
  gtk_label_set_text (self->chance, chance);
}

void
chess_move_view_show (ChessMoveView *self, int ply)
{
  int length = chess_history_get_length (get_game (self));
  g_autoptr (ChessMoveReport) report = NULL;

  self->ply = CLAMP (ply, 0, length);
  if (gtk_widget_get_focus_child (self->error_buttons) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (gtk_widget_get_visible (self->details))
    update_details (self);

  if (self->ply > 0)
    {
      report = chess_move_report_new (self->review, self->ply - 1);
      present (self, report);
    }
  else
    {
      gtk_label_set_text (self->title, _ ("Start of the Game"));
      gtk_label_set_text (self->verdict, "");
      chess_presenter_show_history (self->presenter, get_game (self), 0);
      chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN,
                           _ ("Step through the game to see what the coach says of each move."));
    }

  gtk_widget_set_visible (self->error_buttons, report != NULL && report->is_error);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "move.previous", self->ply > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "move.next", self->ply < length);
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_move_view_show (CHESS_MOVE_VIEW (widget), CHESS_MOVE_VIEW (widget)->ply - 1);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_move_view_show (CHESS_MOVE_VIEW (widget), CHESS_MOVE_VIEW (widget)->ply + 1);
}

static void
go_action (GtkWidget *widget, const char *name, GVariant *ply)
{
  chess_move_view_show (CHESS_MOVE_VIEW (widget), g_variant_get_int32 (ply));
}

static void
answer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessMoveView *self = CHESS_MOVE_VIEW (widget);
  g_autoptr (ChessMoveReport) report = chess_move_report_new_answer (self->review, self->ply - 1);

  present (self, report);
}

static void
retry_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, retry_signal, 0, CHESS_MOVE_VIEW (widget)->ply - 1);
}

static gboolean
chess_move_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_MOVE_VIEW (widget)->board));
}

static void
chess_move_view_dispose (GObject *object)
{
  g_clear_object (&CHESS_MOVE_VIEW (object)->review);
  gtk_widget_dispose_template (GTK_WIDGET (object), CHESS_TYPE_MOVE_VIEW);

  G_OBJECT_CLASS (chess_move_view_parent_class)->dispose (object);
}

static void
chess_move_view_class_init (ChessMoveViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_move_view_dispose;
  widget_class->grab_focus = chess_move_view_grab_focus;
  widget_class->focus = chess_focus_children;

  retry_signal = g_signal_new ("retry", CHESS_TYPE_MOVE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "move.previous", NULL, previous_action);
  gtk_widget_class_install_action (widget_class, "move.next", NULL, next_action);
  gtk_widget_class_install_action (widget_class, "move.go", "i", go_action);
  gtk_widget_class_install_action (widget_class, "move.answer", NULL, answer_action);
  gtk_widget_class_install_action (widget_class, "move.retry", NULL, retry_action);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "move.previous",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_ALT_MASK, "move.next",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, GDK_ALT_MASK, "move.go", "i", 0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_End, GDK_ALT_MASK, "move.go", "i",
                                       G_MAXINT);

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_CHANCE_GRAPH);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_PRESENTER);
  g_type_ensure (CHESS_TYPE_SCORE_SHEET);
  gtk_widget_class_set_css_name (widget_class, "moveview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/review/move-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, board);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, error_buttons);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, details);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, chance);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, verdict);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, accuracy);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, graph);
  gtk_widget_class_bind_template_child (widget_class, ChessMoveView, moves);
  gtk_widget_class_bind_template_callback (widget_class, chess_move_view_show);
}

static void
chess_move_view_init (ChessMoveView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_presenter_set_mode (self->presenter, CHESS_BOARD_VIEW);
}

static void
plot_chances (ChessMoveView *self)
{
  g_autoptr (GArray) points = g_array_new (FALSE, TRUE, sizeof (ChessChancePoint));
  int moments[CHESS_REVIEW_MAX_MOMENTS];
  int n_moments = chess_game_review_list_moments (self->review, moments);

  g_array_set_size (points, chess_history_get_length (get_game (self)) + 1);
  for (guint ply = 0; ply < points->len; ply++)
    g_array_index (points, ChessChancePoint, ply).chance =
        chess_review_get_chance (chess_game_review_get_findings (self->review), (int) ply);
  for (int i = 0; i < n_moments; i++)
    g_array_index (points, ChessChancePoint, moments[i] + 1).badge = i + 1;
  chess_chance_graph_set_points (self->graph, points, chess_game_review_get_side (self->review));
}

static void
write_moves (ChessMoveView *self)
{
  static const char *const styles[] = {
    [CHESS_VERDICT_GOOD] = "success",
    [CHESS_VERDICT_INACCURACY] = "accent",
    [CHESS_VERDICT_MISTAKE] = "warning",
    [CHESS_VERDICT_BLUNDER] = "error",
  };
  const ChessReview *findings = chess_game_review_get_findings (self->review);

  chess_score_sheet_set_history (self->moves, get_game (self));
  for (int ply = 0; ply < chess_history_get_length (get_game (self)); ply++)
    {
      g_autoptr (ChessMoveReport) report = chess_move_report_new (self->review, ply);

      if (*report->glyph != '\0')
        chess_score_sheet_annotate (self->moves, ply, report->glyph,
                                    styles[chess_review_get_move (findings, ply)->verdict]);
    }
}

static void
write_accuracy (ChessMoveView *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (ChessColor side = 0; side < CHESS_N_COLORS; side++)
    {
      int good, count = chess_game_review_count_moves (self->review, side, &good);

      if (count == 0)
        continue;
      if (text->len > 0)
        g_string_append_c (text, '\n');
      /* Translators: the share of that player's moves that were good. */
      g_string_append_printf (
          text, side == CHESS_WHITE ? _ ("White’s accuracy: %d%%") : _ ("Black’s accuracy: %d%%"),
          100 * good / count);
    }
  gtk_label_set_text (self->accuracy, text->str);
}

GtkWidget *
chess_move_view_new (ChessGameReview *review, gboolean detailed)
{
  ChessMoveView *self = g_object_new (CHESS_TYPE_MOVE_VIEW, NULL);

  self->review = g_object_ref (review);
  chess_board_set_flipped (self->board, chess_game_review_get_side (review) == CHESS_BLACK);
  gtk_widget_set_visible (self->details, detailed);
  if (detailed)
    {
      plot_chances (self);
      write_moves (self);
      write_accuracy (self);
    }
  return GTK_WIDGET (self);
}
