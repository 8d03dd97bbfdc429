#include "ui/viewer/eval-bar.h"

#include "model/line-text.h"

#define SLIDE_TIME 250 /* milliseconds */

struct _ChessEvalBar
{
  GtkWidget parent_instance;

  AdwAnimation *slide;
  gboolean flipped;
};

G_DEFINE_FINAL_TYPE (ChessEvalBar, chess_eval_bar, GTK_TYPE_WIDGET)

static void
chess_eval_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA white = { 0.98F, 0.97F, 0.95F, 1 }, black = { 0.2F, 0.19F, 0.2F, 1 };
  static const GdkRGBA middle = { 0.9F, 0.38F, 0, 1 };
  ChessEvalBar *self = CHESS_EVAL_BAR (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float share = height * (float) adw_animation_get_value (self->slide);

  gtk_snapshot_append_color (snapshot, &black, &GRAPHENE_RECT_INIT (0, 0, width, height));
  gtk_snapshot_append_color (
      snapshot, &white, &GRAPHENE_RECT_INIT (0, self->flipped ? 0 : height - share, width, share));
  gtk_snapshot_append_color (snapshot, &middle, &GRAPHENE_RECT_INIT (0, height / 2 - 1, width, 2));
}

static void
chess_eval_bar_dispose (GObject *object)
{
  g_clear_object (&CHESS_EVAL_BAR (object)->slide);

  G_OBJECT_CLASS (chess_eval_bar_parent_class)->dispose (object);
}

static void
chess_eval_bar_class_init (ChessEvalBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_eval_bar_dispose;
  widget_class->snapshot = chess_eval_bar_snapshot;
  gtk_widget_class_set_css_name (widget_class, "evalbar");

  /* The panel says the same in words. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
slide_cb (double share, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
chess_eval_bar_init (ChessEvalBar *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->slide = adw_timed_animation_new (widget, 0.5, 0.5, SLIDE_TIME,
                                         adw_callback_animation_target_new (slide_cb, self, NULL));
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_opacity (widget, 0);
}

void
chess_eval_bar_show (ChessEvalBar *self, const ChessPgnEval *eval)
{
  gtk_widget_set_opacity (GTK_WIDGET (self), eval != NULL);
  if (eval == NULL)
    return;

  g_object_set (self->slide, "value-from", adw_animation_get_value (self->slide), "value-to",
                chess_eval_get_share (*eval), NULL);
  adw_animation_play (self->slide);
}

void
chess_eval_bar_set_flipped (ChessEvalBar *self, gboolean flipped)
{
  self->flipped = flipped;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
