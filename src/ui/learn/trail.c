/* Lengths are in pixels. Everything is laid out from left to right, and mirrored where it is used.
 */

#include "ui/learn/trail.h"

#include <math.h>

#include "core/random.h"
#include "ui/learn/stop-button.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/picture.h"

#define MIN_WIDTH 300
#define MAX_SWING 150 /* of the road, to each side of the middle */
#define MAX_REACH 330 /* of a stop with its words */
#define EDGE 10       /* kept clear beside the stops */
#define END_GAP 22    /* before the first stop and after the last */
#define GAP 20        /* between stops */
#define BEND 0.95     /* the angle that the swing advances by with each stop */
#define ROAD_WIDTH 24
#define PLANT_ROOM 64

typedef struct
{
  GtkWidget *button;
  double swing;            /* from -1 to 1 */
  graphene_rect_t bounds;  /* of the button */
  graphene_point_t middle; /* of its picture */
} Station;

struct _ChessTrail
{
  GtkWidget parent_instance;

  guint chapter;
  GArray *stations;          /* of Station */
  GtkWidget *viewport;       /* while it is mapped in one */
  GtkAdjustment *adjustment; /* the viewport's */
};

G_DEFINE_FINAL_TYPE (ChessTrail, chess_trail, GTK_TYPE_WIDGET)

static Station *
get_station (ChessTrail *self, guint index)
{
  return &g_array_index (self->stations, Station, index);
}

static ChessStopItem *
get_item (const Station *station)
{
  return chess_stop_button_get_item (CHESS_STOP_BUTTON (station->button));
}

/* Where @station goes in a trail of @width, with its words on the side that has more room. */
static Station
place (Station station, int width, int top)
{
  int swing = MIN (MAX_SWING, width / 2 - CHESS_STOP_BUTTON_INSET - EDGE);
  int x = width / 2 + (int) (swing * station.swing);
  int room = MAX (x, width - x) + CHESS_STOP_BUTTON_INSET - EDGE / 2;
  int least, natural, height;

  gtk_widget_measure (station.button, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  natural = MAX (least, MIN (natural, MIN (room, MAX_REACH)));
  gtk_widget_measure (station.button, GTK_ORIENTATION_VERTICAL, natural, NULL, &height, NULL, NULL);

  station.bounds = GRAPHENE_RECT_INIT (station.swing > 0 ? x + CHESS_STOP_BUTTON_INSET - natural
                                                         : x - CHESS_STOP_BUTTON_INSET,
                                       top, natural, height);
  station.middle = GRAPHENE_POINT_INIT (x, top + height / 2.0F);
  return station;
}

static GtkSizeRequestMode
chess_trail_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
chess_trail_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  ChessTrail *self = CHESS_TRAIL (widget);
  int height = 2 * END_GAP - GAP;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MIN_WIDTH;
      *natural = 2 * MAX_REACH;
      return;
    }

  for (guint i = 0; i < self->stations->len; i++)
    height += (int) place (*get_station (self, i), for_size < 0 ? 2 * MAX_REACH : for_size, 0)
                  .bounds.size.height +
              GAP;
  *minimum = *natural = height;
}

static gboolean
is_mirrored (GtkWidget *widget)
{
  return gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
}

static void
chess_trail_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChessTrail *self = CHESS_TRAIL (widget);
  int top = END_GAP;

  for (guint i = 0; i < self->stations->len; i++)
    {
      Station *station = get_station (self, i);
      GtkAllocation box;

      *station = place (*station, width, top);
      box = (GtkAllocation){ (int) station->bounds.origin.x, top, (int) station->bounds.size.width,
                             (int) station->bounds.size.height };
      if (is_mirrored (widget))
        box.x = width - box.x - box.width;
      gtk_widget_size_allocate (station->button, &box, -1);
      top += box.height + GAP;
    }
}

static void
set_color (cairo_t *cr, const GdkRGBA *color, double alpha)
{
  cairo_set_source_rgba (cr, color->red, color->green, color->blue, alpha);
}

/* The part that has been travelled is solid; the rest is pale, with stepping stones. */
static void
paint_road (cairo_t *cr,
            graphene_point_t from,
            graphene_point_t to,
            const GdkRGBA *color,
            gboolean travelled)
{
  double halfway = (from.y + to.y) / 2;

  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, from.x, halfway, to.x, halfway, to.x, to.y);
  cairo_set_line_width (cr, ROAD_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  set_color (cr, color, travelled ? 0.8 : 0.2);
  cairo_stroke_preserve (cr);

  cairo_save (cr);
  cairo_set_line_width (cr, 6);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, (double[]){ 0, 15 }, 2, 0);
  set_color (cr, travelled ? &(GdkRGBA){ 1, 1, 1, 1 } : color, travelled ? 0.9 : 0.55);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
add_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* Each plant stands on the origin. */
static void
trace_fir (cairo_t *cr)
{
  for (int tier = 0; tier < 3; tier++)
    {
      cairo_move_to (cr, 0, -34 - 11 * tier);
      cairo_line_to (cr, 19 - 4 * tier, -8 - 13 * tier);
      cairo_line_to (cr, -19 + 4 * tier, -8 - 13 * tier);
    }
  cairo_rectangle (cr, -3, -9, 6, 9);
}

static void
trace_oak (cairo_t *cr)
{
  add_disc (cr, 0, -38, 14);
  add_disc (cr, -11, -25, 11);
  add_disc (cr, 11, -25, 11);
  cairo_rectangle (cr, -3, -26, 6, 26);
}

static void
trace_tower (cairo_t *cr)
{
  cairo_rectangle (cr, -12, -36, 24, 22);
  cairo_rectangle (cr, -12, -15, 8, 15);
  cairo_rectangle (cr, 4, -15, 8, 15);
  cairo_rectangle (cr, -16, -42, 32, 8);
  for (int tooth = 0; tooth < 3; tooth++)
    cairo_rectangle (cr, -16 + 12 * tooth, -49, 8, 8);
}

static void
trace_bush (cairo_t *cr)
{
  add_disc (cr, 0, -12, 12);
  add_disc (cr, -13, -8, 8);
  add_disc (cr, 13, -8, 8);
  cairo_rectangle (cr, -13, -8, 26, 8);
}

/* Between @left and @right, as many as there is room for. */
static void
paint_plants (cairo_t *cr,
              double left,
              double right,
              double ground,
              const GdkRGBA *color,
              ChessRandom *random)
{
  static void (*const plants[]) (cairo_t * cr) = { trace_fir, trace_oak,  trace_bush, trace_fir,
                                                   trace_oak, trace_bush, trace_tower };
  int count = (int) ((right - left) / (2.5 * PLANT_ROOM) + 0.6);

  for (int i = 0; i < count; i++)
    {
      double plot = (right - left) / count, scale = 0.75 + 0.45 * chess_random_fraction (random);

      cairo_save (cr);
      cairo_translate (cr,
                       left + plot * i + PLANT_ROOM / 2.0 +
                           (plot - PLANT_ROOM) * chess_random_fraction (random),
                       ground - chess_random_below (random, 36));
      cairo_scale (cr, scale, scale);
      plants[chess_random_below (random, G_N_ELEMENTS (plants))](cr);
      set_color (cr, color, 0.16 + 0.16 * chess_random_fraction (random));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

/* The road up to stop @index, and what stands around it. The last also has the road out. */
static void
paint_station (ChessTrail *self, cairo_t *cr, guint index)
{
  const GdkRGBA *color = chess_get_chapter_color (self->chapter);
  const Station *station = get_station (self, index);
  const graphene_rect_t *bounds = &station->bounds;
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float height = (float) gtk_widget_get_height (GTK_WIDGET (self));
  gboolean passed = chess_stop_item_is_passed (get_item (station));
  gboolean current = chess_stop_item_is_current (get_item (station));
  ChessRandom random = { self->chapter * 100 + index };

  paint_road (cr,
              index > 0 ? get_station (self, index - 1)->middle
                        : GRAPHENE_POINT_INIT (station->middle.x, 0),
              station->middle, color, passed || current);
  if (index + 1 == self->stations->len)
    paint_road (cr, station->middle, GRAPHENE_POINT_INIT (station->middle.x, height), color,
                passed);

  paint_plants (cr, 0, bounds->origin.x - EDGE, station->middle.y + 40, color, &random);
  paint_plants (cr, bounds->origin.x + bounds->size.width + EDGE, width, station->middle.y + 40,
                color, &random);
}

/* The part of the trail that the viewport shows. */
static gboolean
find_view (ChessTrail *self, graphene_rect_t *view)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t all =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (self->viewport == NULL || !gtk_widget_compute_bounds (self->viewport, widget, view))
    *view = all;
  return graphene_rect_intersection (view, &all, view);
}

static gboolean
overlaps (const graphene_rect_t *view, float top, float bottom)
{
  return bottom >= view->origin.y && top <= view->origin.y + view->size.height;
}

static void
chess_trail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChessTrail *self = CHESS_TRAIL (widget);
  graphene_rect_t view;
  cairo_t *cr;

  if (!find_view (self, &view))
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &view);
  if (is_mirrored (widget))
    cairo_transform (cr, &(cairo_matrix_t){ -1, 0, 0, 1, gtk_widget_get_width (widget), 0 });
  for (guint i = 0; i < self->stations->len; i++)
    {
      const graphene_rect_t *bounds = &get_station (self, i)->bounds;

      if (overlaps (&view, i > 0 ? get_station (self, i - 1)->middle.y : 0,
                    bounds->origin.y + bounds->size.height + END_GAP))
        paint_station (self, cr, i);
    }
  cairo_destroy (cr);

  for (guint i = 0; i < self->stations->len; i++)
    {
      const Station *station = get_station (self, i);

      if (overlaps (&view, station->bounds.origin.y - GAP,
                    station->bounds.origin.y + station->bounds.size.height + GAP))
        gtk_widget_snapshot_child (widget, station->button, snapshot);
    }
}

static void
chess_trail_map (GtkWidget *widget)
{
  ChessTrail *self = CHESS_TRAIL (widget);

  GTK_WIDGET_CLASS (chess_trail_parent_class)->map (widget);

  self->viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  if (self->viewport == NULL)
    return;

  self->adjustment =
      g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)));
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                            self);
  g_signal_connect_swapped (self->adjustment, "changed", G_CALLBACK (gtk_widget_queue_draw), self);
}

static void
chess_trail_unmap (GtkWidget *widget)
{
  ChessTrail *self = CHESS_TRAIL (widget);

  self->viewport = NULL;
  if (self->adjustment != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_clear_object (&self->adjustment);

  GTK_WIDGET_CLASS (chess_trail_parent_class)->unmap (widget);
}

static void
chess_trail_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_array_set_size (CHESS_TRAIL (object)->stations, 0);

  G_OBJECT_CLASS (chess_trail_parent_class)->dispose (object);
}

static void
chess_trail_finalize (GObject *object)
{
  g_array_unref (CHESS_TRAIL (object)->stations);

  G_OBJECT_CLASS (chess_trail_parent_class)->finalize (object);
}

static void
chess_trail_class_init (ChessTrailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_trail_dispose;
  G_OBJECT_CLASS (klass)->finalize = chess_trail_finalize;
  widget_class->get_request_mode = chess_trail_get_request_mode;
  widget_class->measure = chess_trail_measure;
  widget_class->size_allocate = chess_trail_size_allocate;
  widget_class->snapshot = chess_trail_snapshot;
  widget_class->map = chess_trail_map;
  widget_class->unmap = chess_trail_unmap;
  widget_class->focus = chess_focus_children;

  gtk_widget_class_set_css_name (widget_class, "trail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
chess_trail_init (ChessTrail *self)
{
  self->stations = g_array_new (FALSE, FALSE, sizeof (Station));
}

GtkWidget *
chess_trail_new (ChessChapterItem *chapter)
{
  ChessTrail *self = g_object_new (CHESS_TYPE_TRAIL, NULL);

  self->chapter = chess_chapter_item_get_last_stop (chapter)->chapter;
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (chapter)); i++)
    {
      g_autoptr (ChessStopItem) item = g_list_model_get_item (G_LIST_MODEL (chapter), i);
      Station station = { .swing = sin ((i + 0.6) * BEND) * (self->chapter % 2 == 0 ? -1 : 1) };

      station.button = chess_stop_button_new (item, station.swing > 0);
      gtk_widget_set_parent (station.button, GTK_WIDGET (self));
      g_array_append_val (self->stations, station);
      g_signal_connect_object (item, "notify::passed", G_CALLBACK (gtk_widget_queue_draw), self,
                               G_CONNECT_SWAPPED);
    }
  return GTK_WIDGET (self);
}

GtkWidget *
chess_trail_find_current (ChessTrail *self)
{
  for (guint i = 0; i < self->stations->len; i++)
    if (chess_stop_item_is_current (get_item (get_station (self, i))))
      return get_station (self, i)->button;
  return NULL;
}
