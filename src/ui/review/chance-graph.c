/* The winning chance through a game, as a slider. Time runs left to right in every language. */

#include "ui/review/chance-graph.h"

#include <math.h>

#define HEIGHT 96
#define BADGE_RADIUS 9
#define CORNER_RADIUS 8
#define INSET (BADGE_RADIUS + 2)

struct _ChessChanceGraph
{
  GtkWidget parent_instance;

  GArray *points;
  ChessColor side;
  int ply;
};

G_DEFINE_FINAL_TYPE (ChessChanceGraph, chess_chance_graph, GTK_TYPE_WIDGET)

static guint selected_signal;

/* The two sides keep the colours of their pieces in every style. */
static const GdkRGBA side_colors[CHESS_N_COLORS] = {
  { 0.96F, 0.95F, 0.92F, 1 },
  { 0.27F, 0.26F, 0.29F, 1 },
};
static const GdkRGBA rule_color = { 0.55F, 0.55F, 0.55F, 1 };
static const GdkRGBA cursor_color = { 0.21F, 0.52F, 0.89F, 1 };
static const GdkRGBA badge_color = { 0.75F, 0.11F, 0.16F, 1 };

static int
get_last_ply (ChessChanceGraph *self)
{
  return (int) self->points->len - 1;
}

static double
get_chance (ChessChanceGraph *self, int ply)
{
  double chance = g_array_index (self->points, ChessChancePoint, ply).chance;

  return self->side == CHESS_WHITE ? chance : 100 - chance;
}

static double
get_step (ChessChanceGraph *self)
{
  return (gtk_widget_get_width (GTK_WIDGET (self)) - 2.0 * INSET) / MAX (get_last_ply (self), 1);
}

static double
get_x (ChessChanceGraph *self, int ply)
{
  return INSET + ply * get_step (self);
}

static double
get_y (ChessChanceGraph *self, int ply)
{
  return gtk_widget_get_height (GTK_WIDGET (self)) * (1 - get_chance (self, ply) / 100);
}

static void
draw_areas (ChessChanceGraph *self, cairo_t *cr, int width, int height)
{
  gdk_cairo_set_source_rgba (cr, &side_colors[chess_color_other (self->side)]);
  cairo_paint (cr);

  cairo_move_to (cr, 0, height);
  cairo_line_to (cr, 0, get_y (self, 0));
  for (int ply = 0; ply <= get_last_ply (self); ply++)
    cairo_line_to (cr, get_x (self, ply), get_y (self, ply));
  cairo_line_to (cr, width, get_y (self, get_last_ply (self)));
  cairo_line_to (cr, width, height);
  gdk_cairo_set_source_rgba (cr, &side_colors[self->side]);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &rule_color);
  cairo_rectangle (cr, 0, floor (height / 2.0), width, 1);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &cursor_color);
  cairo_rectangle (cr, get_x (self, self->ply) - 1.5, 0, 3, height);
  cairo_fill (cr);
}

/* On the line, unless that would cover an earlier badge. */
static double
get_badge_y (ChessChanceGraph *self, int ply)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  double y = CLAMP (get_y (self, ply), INSET, height - INSET);

  for (int earlier = 0; earlier < ply; earlier++)
    if (g_array_index (self->points, ChessChancePoint, earlier).badge > 0 &&
        get_x (self, ply) - get_x (self, earlier) < 2 * INSET)
      {
        double taken = get_badge_y (self, earlier);

        if (fabs (taken - y) < 2 * INSET)
          y = taken + (get_y (self, ply) < height / 2.0 ? 2 * INSET : -2 * INSET);
      }
  return CLAMP (y, INSET, height - INSET);
}

static void
draw_badge (ChessChanceGraph *self, cairo_t *cr, int ply, int badge)
{
  g_autofree char *markup = g_strdup_printf ("<b><small>%d</small></b>", badge);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  double x = get_x (self, ply);
  double y = get_badge_y (self, ply);
  int width, height;

  cairo_new_path (cr);
  cairo_arc (cr, x, y, BADGE_RADIUS, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &badge_color);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x - width / 2.0, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static void
chess_chance_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChessChanceGraph *self = CHESS_CHANCE_GRAPH (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  gboolean focused = gtk_widget_has_visible_focus (widget);
  float line = focused ? 3 : 1;
  GdkRGBA color = focused ? cursor_color : rule_color;
  GskRoundedRect outline;
  cairo_t *cr;

  if (self->points == NULL)
    return;

  gsk_rounded_rect_init_from_rect (&outline, &GRAPHENE_RECT_INIT (0, 0, width, height),
                                   CORNER_RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  cr = gtk_snapshot_append_cairo (snapshot, &outline.bounds);
  draw_areas (self, cr, width, height);
  for (int ply = 0; ply <= get_last_ply (self); ply++)
    if (g_array_index (self->points, ChessChancePoint, ply).badge > 0)
      draw_badge (self, cr, ply, g_array_index (self->points, ChessChancePoint, ply).badge);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ line, line, line, line },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
chess_chance_graph_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (chess_chance_graph_parent_class)->state_flags_changed (widget, previous);
  gtk_widget_queue_draw (widget);
}

static void
select_ply (ChessChanceGraph *self, int ply)
{
  ply = CLAMP (ply, 0, get_last_ply (self));
  if (ply != self->ply)
    g_signal_emit (self, selected_signal, 0, ply);
}

static gboolean
step_cb (GtkWidget *widget, GVariant *n_plies, gpointer data)
{
  ChessChanceGraph *self = CHESS_CHANCE_GRAPH (widget);

  select_ply (self, self->ply + g_variant_get_int32 (n_plies));
  return TRUE;
}

static int
get_ply_at (ChessChanceGraph *self, double x)
{
  return (int) lround ((x - INSET) / get_step (self));
}

/* A badge is wider than a ply, and a press anywhere on it means the badge. */
static void
drag_begin_cb (ChessChanceGraph *self, double x, double y, GtkGesture *gesture)
{
  int chosen = get_ply_at (self, x);
  double nearest = INSET;

  for (int ply = 0; ply <= get_last_ply (self); ply++)
    {
      double distance = hypot (get_x (self, ply) - x, (get_badge_y (self, ply) - y) / 2);

      if (g_array_index (self->points, ChessChancePoint, ply).badge > 0 && distance < nearest)
        {
          chosen = ply;
          nearest = distance;
        }
    }
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  select_ply (self, chosen);
}

static void
drag_update_cb (ChessChanceGraph *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;

  if (fabs (dx) >= 3 && gtk_gesture_drag_get_start_point (gesture, &x, NULL))
    select_ply (self, get_ply_at (self, x + dx));
}

static void
chess_chance_graph_finalize (GObject *object)
{
  g_clear_pointer (&CHESS_CHANCE_GRAPH (object)->points, g_array_unref);

  G_OBJECT_CLASS (chess_chance_graph_parent_class)->finalize (object);
}

static void
chess_chance_graph_class_init (ChessChanceGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_chance_graph_finalize;
  widget_class->snapshot = chess_chance_graph_snapshot;
  widget_class->state_flags_changed = chess_chance_graph_state_flags_changed;

  selected_signal = g_signal_new ("selected", CHESS_TYPE_CHANCE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step_cb, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, step_cb, "i", -G_MAXUINT16);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, step_cb, "i", G_MAXUINT16);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
chess_chance_graph_init (ChessChanceGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
}

void
chess_chance_graph_set_points (ChessChanceGraph *self, GArray *points, ChessColor side)
{
  g_return_if_fail (CHESS_IS_CHANCE_GRAPH (self));
  g_return_if_fail (points->len > 0);

  g_array_ref (points);
  g_clear_pointer (&self->points, g_array_unref);
  self->points = points;
  self->side = side;
  chess_chance_graph_set_ply (self, 0);
}

void
chess_chance_graph_set_ply (ChessChanceGraph *self, int ply)
{
  g_return_if_fail (CHESS_IS_CHANCE_GRAPH (self));

  self->ply = ply;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) get_last_ply (self),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) ply, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
chess_chance_graph_get_chance (ChessChanceGraph *self)
{
  g_return_val_if_fail (CHESS_IS_CHANCE_GRAPH (self), 0);

  return (int) lround (get_chance (self, self->ply));
}
