#include "ui/widgets/confetti.h"

#include <math.h>

#define N_SCRAPS 70
#define FLIGHT_TIME 1900

struct _ChessConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *flight;
};

G_DEFINE_FINAL_TYPE (ChessConfetti, chess_confetti, GTK_TYPE_WIDGET)

static const GdkRGBA colors[] = {
  { 0.96f, 0.76f, 0.07f, 1 }, { 0.21f, 0.52f, 0.89f, 1 }, { 0.20f, 0.82f, 0.48f, 1 },
  { 0.93f, 0.20f, 0.23f, 1 }, { 0.75f, 0.38f, 0.80f, 1 },
};

/* Steps of the golden angle spread the scraps evenly, and never into a pattern. */
static void
chess_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float time = (float) adw_animation_get_value (CHESS_CONFETTI (widget)->flight);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  float spread = MIN (width, height) * 0.7f * (1 - powf (1 - time, 4));

  for (int i = 0; time > 0 && time < 1 && i < N_SCRAPS; i++)
    {
      float angle = (float) i * 2.39996f, reach = spread * sqrtf ((float) (i + 1) / N_SCRAPS);
      float tall = 7 * fabsf (cosf (angle + time * 14));
      GdkRGBA color = colors[i % G_N_ELEMENTS (colors)];

      color.alpha = MIN (1, (1 - time) * 3);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot,
          &GRAPHENE_POINT_INIT (width / 2 + reach * cosf (angle),
                                height * (0.3f + 0.45f * time * time) + reach * sinf (angle)));
      gtk_snapshot_rotate (snapshot, angle * 57 + time * 300);
      gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (-6, -tall / 2, 12, tall));
      gtk_snapshot_restore (snapshot);
    }
}

static void
chess_confetti_dispose (GObject *object)
{
  g_clear_object (&CHESS_CONFETTI (object)->flight);

  G_OBJECT_CLASS (chess_confetti_parent_class)->dispose (object);
}

static void
chess_confetti_class_init (ChessConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = chess_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
flight_cb (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
chess_confetti_init (ChessConfetti *self)
{
  self->flight =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FLIGHT_TIME,
                               adw_callback_animation_target_new (flight_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->flight), ADW_LINEAR);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
chess_confetti_throw (ChessConfetti *self)
{
  adw_animation_play (self->flight);
}
