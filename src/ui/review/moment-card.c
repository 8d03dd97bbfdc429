#include "ui/review/moment-card.h"

#include "board/painter.h"
#include "model/move-report.h"
#include "ui/widgets/buttons.h"

struct _ChessMomentCard
{
  GtkButton parent_instance;

  GtkDrawingArea *diagram;
  GtkLabel *heading, *text;
  GtkWidget *star;

  int ply;
  ChessSetup setup;
  GArray *marks;
  gboolean flipped;
};

G_DEFINE_FINAL_TYPE (ChessMomentCard, chess_moment_card, GTK_TYPE_BUTTON)

static void
draw_diagram (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ChessMomentCard *self = data;

  chess_paint_board (cr, &self->setup, self->marks, self->flipped, MIN (width, height));
}

/* A move that was kept back is told once the learner has played it. */
static void
update (ChessMomentCard *self, ChessGameReview *review)
{
  g_autoptr (ChessMoveReport) report = chess_move_report_new (review, self->ply);

  g_clear_pointer (&self->marks, g_array_unref);
  self->setup =
      chess_history_get_position (chess_game_review_get_history (review), report->ply)->setup;
  self->marks = g_array_ref (report->message->marks);
  self->flipped = chess_game_review_get_side (review) == CHESS_BLACK;
  gtk_widget_queue_draw (GTK_WIDGET (self->diagram));

  gtk_label_set_text (self->heading, report->heading);
  gtk_label_set_text (self->text, report->message->text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  report->heading, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  report->message->text, -1);
  gtk_widget_set_visible (self->star, chess_game_review_was_found (review, self->ply));
}

static void
chess_moment_card_finalize (GObject *object)
{
  g_clear_pointer (&CHESS_MOMENT_CARD (object)->marks, g_array_unref);

  G_OBJECT_CLASS (chess_moment_card_parent_class)->finalize (object);
}

static void
chess_moment_card_class_init (ChessMomentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_moment_card_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/review/moment-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessMomentCard, diagram);
  gtk_widget_class_bind_template_child (widget_class, ChessMomentCard, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessMomentCard, text);
  gtk_widget_class_bind_template_child (widget_class, ChessMomentCard, star);
}

static void
chess_moment_card_init (ChessMomentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->diagram, draw_diagram, self, NULL);
}

GtkWidget *
chess_moment_card_new (ChessGameReview *review, int ply)
{
  ChessMomentCard *self = g_object_new (CHESS_TYPE_MOMENT_CARD, NULL);

  self->ply = ply;
  chess_button_set_action (GTK_WIDGET (self), "review.show-move(%d)", ply);
  g_signal_connect_object (review, "tried", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, review);
  return GTK_WIDGET (self);
}
