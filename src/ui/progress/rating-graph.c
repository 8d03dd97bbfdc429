#include "ui/progress/rating-graph.h"

#include <glib/gi18n.h>

#include "practice/ability.h"
#include "words/dates.h"

#define MAX_POINTS 120
#define STEP 100 /* the scale begins and ends on a multiple of this */
#define DOT_RADIUS 4.5
#define INSET 8.0

struct _ChessRatingGraph
{
  AdwBin parent_instance;

  GtkLabel *title, *rating, *high, *low, *from, *to;
  GtkWidget *plot;
  GtkDrawingArea *area;

  int ratings[MAX_POINTS];
  int n_ratings;
  int top, bottom;
};

G_DEFINE_FINAL_TYPE (ChessRatingGraph, chess_rating_graph, ADW_TYPE_BIN)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ChessRatingGraph *self = data;
  double scale = (height - 2 * INSET) / (self->top - self->bottom), x = INSET, y = 0;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  for (int i = 0; i < self->n_ratings; i++)
    {
      x = INSET + (width - 2 * INSET) * i / MAX (self->n_ratings - 1, 1);
      y = INSET + (self->top - self->ratings[i]) * scale;
      cairo_line_to (cr, x, y);
    }
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, x, height - INSET);
  cairo_line_to (cr, INSET, height - INSET);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, 0.15);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_arc (cr, x, y, DOT_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
chess_rating_graph_class_init (ChessRatingGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/progress/rating-graph.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, title);
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, rating);
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, high);
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, low);
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, from);
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, to);
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, plot);
  gtk_widget_class_bind_template_child (widget_class, ChessRatingGraph, area);
}

static void
chess_rating_graph_init (ChessRatingGraph *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->plot, GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
}

static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

/* Keeps the first, the last, and some at even steps between. */
static void
sample (ChessRatingGraph *self, const GArray *points)
{
  self->n_ratings = (int) MIN (points->len, MAX_POINTS);
  self->top = G_MININT;
  self->bottom = G_MAXINT;
  for (int i = 0; i < self->n_ratings; i++)
    {
      gsize index = (gsize) i * (points->len - 1) / MAX (self->n_ratings - 1, 1);
      int rating = g_array_index (points, ChessRatingPoint, index).rating;

      self->ratings[i] = rating;
      self->bottom = MIN (self->bottom, rating / STEP * STEP);
      self->top = MAX (self->top, rating / STEP * STEP + STEP);
    }
}

GtkWidget *
chess_rating_graph_new (const char *title, const GArray *points)
{
  ChessRatingGraph *self = g_object_new (CHESS_TYPE_RATING_GRAPH, NULL);
  const ChessRatingPoint *first = &g_array_index (points, ChessRatingPoint, 0);
  const ChessRatingPoint *last = first + points->len - 1;
  g_autofree char *course =
      g_strdup_printf (_ ("The rating went from %1$d to %2$d."), first->rating, last->rating);

  sample (self, points);
  gtk_label_set_text (self->title, title);
  take_text (self->rating, g_strdup_printf ("%d", last->rating));
  take_text (self->high, g_strdup_printf ("%d", self->top));
  take_text (self->low, g_strdup_printf ("%d", self->bottom));
  take_text (self->from, chess_name_date (first->time));
  take_text (self->to, chess_name_date (last->time));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  course, -1);
  return GTK_WIDGET (self);
}
