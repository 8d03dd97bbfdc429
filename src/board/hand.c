#include "board/hand.h"

#include <math.h>

#include "board/geometry.h"
#include "board/painter.h"

#define PASS_DURATION (2400 * G_TIME_SPAN_MILLISECOND)
#define N_PASSES 2
#define STILL_MILLISECONDS 4000

/* The moments of one pass, from 0 to 1. */
#define ARRIVED 0.15
#define GRIPPED 0.3
#define CARRIED 0.72
#define LET_GO 0.86

/* Lengths are in squares. */
#define TRAIL_SPACING 0.3F
#define OUTLINE 0.06

struct _ChessHand
{
  GtkWidget parent_instance;

  GdkPaintable *piece; /* NULL while the hand is away */
  graphene_point_t from, to;

  gint64 began; /* 0 until the first frame */
  double moment;
  guint tick, timer; /* one of them runs while the hand shows */
};

G_DEFINE_FINAL_TYPE (ChessHand, chess_hand, GTK_TYPE_WIDGET)

/* Round-ended strokes, from the tip of the pointing finger. */
static const struct
{
  double x1, y1, x2, y2, width;
} fingers[] = {
  { 0.40, 0.50, 0.40, 0.66, 0.14 },  /* little */
  { 0.28, 0.44, 0.28, 0.64, 0.15 },  /* ring */
  { 0.14, 0.39, 0.14, 0.62, 0.15 },  /* middle */
  { -0.22, 0.55, 0.04, 0.81, 0.16 }, /* thumb */
  { 0.00, 0.07, 0.00, 0.62, 0.16 },  /* index */
}, palm = { 0.12, 0.72, 0.27, 0.72, 0.40 };

static void
stroke (cairo_t *cr, double x1, double y1, double x2, double y2, double width, gboolean is_outline)
{
  if (is_outline)
    cairo_set_source_rgb (cr, 0.2, 0.15, 0.16);
  else
    cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, is_outline ? width + OUTLINE : width);
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
  cairo_stroke (cr);
}

/* A white glove, pointing up at the origin. */
static void
draw_glove (cairo_t *cr)
{
  cairo_rotate (cr, -0.35);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke (cr, palm.x1, palm.y1, palm.x2, palm.y2, palm.width, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (fingers); i++)
    for (int outline = TRUE; outline >= FALSE; outline--)
      stroke (cr, fingers[i].x1, fingers[i].y1, fingers[i].x2, fingers[i].y2, fingers[i].width,
              outline);
  stroke (cr, palm.x1, palm.y1, palm.x2, palm.y2, palm.width, FALSE);
}

/* How far @moment is between two others, eased at both ends. */
static double
ease (double moment, double start, double end)
{
  double part = CLAMP ((moment - start) / (end - start), 0, 1);

  return part * part * (3 - 2 * part);
}

static void
snapshot_trail (ChessHand *self, GtkSnapshot *snapshot, float cell)
{
  static const GdkRGBA white = { 1, 1, 1, 1 }, dark = { 0.2F, 0.15F, 0.16F, 1 };
  int count = (int) (graphene_point_distance (&self->from, &self->to, NULL, NULL) / TRAIL_SPACING);
  float radius = cell * 0.07F, width = cell * 0.025F;

  for (int i = 1; i <= count; i++)
    {
      graphene_point_t at;
      GskRoundedRect dot;

      graphene_point_interpolate (&self->from, &self->to, (double) i / count, &at);
      gsk_rounded_rect_init_from_rect (
          &dot,
          &GRAPHENE_RECT_INIT (at.x * cell - radius, at.y * cell - radius, 2 * radius, 2 * radius),
          radius);
      gtk_snapshot_push_rounded_clip (snapshot, &dot);
      gtk_snapshot_append_color (snapshot, &white, &dot.bounds);
      gtk_snapshot_pop (snapshot);
      gtk_snapshot_append_border (snapshot, &dot, (float[]){ width, width, width, width },
                                  (GdkRGBA[]){ dark, dark, dark, dark });
    }
}

/* At the origin. @grip runs from 0, above the board, to 1, on the piece. */
static void
snapshot_glove (GtkSnapshot *snapshot, float cell, double grip)
{
  double size = cell * (1.15 - 0.25 * grip);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-0.3F * cell, -0.2F * cell, 1.4F * cell, 1.6F * cell));

  cairo_scale (cr, size, size);
  draw_glove (cr);
  cairo_destroy (cr);
}

static void
chess_hand_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChessHand *self = CHESS_HAND (widget);
  float cell = (float) gtk_widget_get_width (widget) / 8;
  double moment = self->moment;
  graphene_point_t at;

  if (self->piece == NULL)
    return;
  if (self->timer != 0)
    snapshot_trail (self, snapshot, cell);

  graphene_point_interpolate (&self->from, &self->to, ease (moment, GRIPPED, CARRIED), &at);
  gtk_snapshot_push_opacity (snapshot, ease (moment, 0, ARRIVED) - ease (moment, LET_GO, 1));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((at.x - 0.5F) * cell, (at.y - 0.5F) * cell));
  gtk_snapshot_push_opacity (snapshot, 0.75);
  gdk_paintable_snapshot (self->piece, snapshot, cell, cell);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0.55F * cell, 0.55F * cell));
  snapshot_glove (snapshot, cell, ease (moment, ARRIVED, GRIPPED) - ease (moment, CARRIED, LET_GO));
  gtk_snapshot_pop (snapshot);
}

static gboolean
advance (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ChessHand *self = CHESS_HAND (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->began == 0)
    self->began = now;
  self->moment = fmod ((double) (now - self->began) / PASS_DURATION, 1);
  if (now - self->began >= N_PASSES * PASS_DURATION)
    chess_hand_hide (self);
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
time_up_cb (gpointer data)
{
  ChessHand *self = data;

  self->timer = 0;
  chess_hand_hide (self);
}

static void
chess_hand_unmap (GtkWidget *widget)
{
  chess_hand_hide (CHESS_HAND (widget));
  GTK_WIDGET_CLASS (chess_hand_parent_class)->unmap (widget);
}

static void
chess_hand_class_init (ChessHandClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = chess_hand_snapshot;
  widget_class->unmap = chess_hand_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
chess_hand_init (ChessHand *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

static graphene_point_t
find_centre (ChessSquare square, bool flipped)
{
  return GRAPHENE_POINT_INIT ((float) chess_view_column (square, flipped) + 0.5F,
                              (float) chess_view_row (square, flipped) + 0.5F);
}

void
chess_hand_show (
    ChessHand *self, const ChessSetup *setup, ChessSquare from, ChessSquare to, bool flipped)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean animate;

  chess_hand_hide (self);
  if (!gtk_widget_get_mapped (widget) || chess_setup_role_at (setup, from) == CHESS_NO_ROLE)
    return;

  g_debug ("The hand shows %s%s", chess_square_name (from), chess_square_name (to));
  self->piece = chess_piece_paintable_new (chess_setup_color_at (setup, from),
                                           chess_setup_role_at (setup, from));
  self->from = find_centre (from, flipped);
  self->to = find_centre (to, flipped);
  self->began = 0;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animate, NULL);
  self->moment = animate ? 0 : GRIPPED;
  if (animate)
    self->tick = gtk_widget_add_tick_callback (widget, advance, NULL, NULL);
  else
    self->timer = g_timeout_add_once (STILL_MILLISECONDS, time_up_cb, self);
  gtk_widget_queue_draw (widget);
}

void
chess_hand_hide (ChessHand *self)
{
  if (self->piece == NULL)
    return;

  g_debug ("The hand goes");
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->piece);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
