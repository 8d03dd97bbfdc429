#include "ui/learn/star-row.h"

#include <math.h>

#include "learn/remarks.h"

#define N_STARS 3
#define SPRING_TIME 750

struct _ChessStarRow
{
  GtkWidget parent_instance;

  AdwAnimation *spring;
  int stars;
};

G_DEFINE_FINAL_TYPE (ChessStarRow, chess_star_row, GTK_TYPE_WIDGET)

static void
trace_star (cairo_t *cr, double x, double y, double radius)
{
  for (int point = 0; point < 10; point++)
    {
      double reach = point % 2 == 0 ? radius : radius * 0.5;

      cairo_line_to (cr, x + reach * sin (point * G_PI / 5), y - reach * cos (point * G_PI / 5));
    }
  cairo_close_path (cr);
}

static void
chess_star_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChessStarRow *self = CHESS_STAR_ROW (widget);
  float width = (float) gtk_widget_get_width (widget), size = width / N_STARS;
  float height = (float) gtk_widget_get_height (widget);
  double time = adw_animation_get_value (self->spring);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, MAX (size / 16, 1.2));
  for (int i = 0; i < N_STARS; i++)
    {
      int place = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? N_STARS - 1 - i : i;
      double x = size * (place + 0.5), y = height / 2 + size * 0.03;
      double growth = adw_easing_ease (ADW_EASE_OUT_BACK, CLAMP (time * 2 - i * 0.5, 0, 1));

      trace_star (cr, x, y, size * 0.41);
      cairo_set_source_rgba (cr, 0.55, 0.55, 0.55, 0.55);
      cairo_stroke (cr);
      if (i >= self->stars || growth <= 0)
        continue;

      trace_star (cr, x, y, size * 0.41 * growth);
      cairo_set_source_rgb (cr, 0.98, 0.78, 0.15);
      cairo_fill_preserve (cr);
      cairo_set_source_rgb (cr, 0.80, 0.53, 0.04);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
}

static void
chess_star_row_dispose (GObject *object)
{
  g_clear_object (&CHESS_STAR_ROW (object)->spring);

  G_OBJECT_CLASS (chess_star_row_parent_class)->dispose (object);
}

static void
chess_star_row_class_init (ChessStarRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_star_row_dispose;
  widget_class->snapshot = chess_star_row_snapshot;
  gtk_widget_class_set_css_name (widget_class, "starrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
spring_cb (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
chess_star_row_init (ChessStarRow *self)
{
  self->spring =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SPRING_TIME,
                               adw_callback_animation_target_new (spring_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->spring), ADW_LINEAR);
}

void
chess_star_row_set_stars (ChessStarRow *self, int stars)
{
  g_autofree char *label = chess_describe_stars (stars);

  self->stars = stars;
  adw_animation_skip (self->spring);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
chess_star_row_celebrate (ChessStarRow *self)
{
  adw_animation_play (self->spring);
}
