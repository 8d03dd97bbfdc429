/* Shows a scene in a drawing area, with moving pieces as textures above it. */

#include "board/canvas.h"

#include <math.h>

#include "board/geometry.h"
#include "board/slides.h"

#define SLIDE_DURATION (220 * G_TIME_SPAN_MILLISECOND)

struct _ChessCanvas
{
  GtkWidget parent_instance;

  GtkWidget *area;
  ChessScene scene;
  ChessSprites *sprites;
  double held_x, held_y;

  ChessSlides slides;
  gint64 slides_began; /* 0 until their first frame */
  guint tick;
};

G_DEFINE_FINAL_TYPE (ChessCanvas, chess_canvas, GTK_TYPE_WIDGET)

static int
get_cell (ChessCanvas *self)
{
  return MAX (1, gtk_widget_get_width (GTK_WIDGET (self)) / 8);
}

static ChessSprites *
get_sprites (ChessCanvas *self)
{
  ChessSprites *old = self->sprites;

  self->sprites =
      chess_sprites_acquire (get_cell (self), gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  g_clear_pointer (&old, chess_sprites_release);
  return self->sprites;
}

static void
draw_area (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ChessCanvas *self = data;

  chess_scene_paint (&self->scene, cr, get_cell (self), get_sprites (self));
}

/* @column and @row place its top left corner, which is put on a whole pixel to keep it sharp. */
static void
float_piece (ChessCanvas *self,
             GtkSnapshot *snapshot,
             ChessColor color,
             ChessRole role,
             double column,
             double row)
{
  int cell = get_cell (self);

  gtk_snapshot_append_texture (
      snapshot, chess_sprites_get_texture (get_sprites (self), color, role),
      &GRAPHENE_RECT_INIT (round (column * cell), round (row * cell), cell, cell));
}

static void
snapshot_slide (ChessCanvas *self, GtkSnapshot *snapshot, int index)
{
  const ChessSlide *slide = &self->slides.slides[index];
  ChessPoint point = chess_slides_locate (&self->slides, index);
  bool flipped = self->scene.flipped;

  gtk_snapshot_push_opacity (snapshot, slide->fades ? 1 - self->slides.progress : 1);
  float_piece (self, snapshot, slide->color, slide->role, flipped ? 7 - point.file : point.file,
               flipped ? point.rank : 7 - point.rank);
  gtk_snapshot_pop (snapshot);
}

/* The piece in hand, and a frame around the square where it would land. */
static void
snapshot_held (ChessCanvas *self, GtkSnapshot *snapshot)
{
  const ChessScene *scene = &self->scene;
  float cell = (float) get_cell (self), width = ceilf (cell * 0.04F);

  if (chess_view_square (self->held_x, self->held_y, scene->flipped) != CHESS_NO_SQUARE)
    {
      GdkRGBA ink = scene->theme->hint;
      GskRoundedRect frame = GSK_ROUNDED_RECT_INIT (floor (self->held_x) * cell,
                                                    floor (self->held_y) * cell, cell, cell);

      gtk_snapshot_append_border (snapshot, &frame, (float[]){ width, width, width, width },
                                  (GdkRGBA[]){ ink, ink, ink, ink });
    }
  float_piece (self, snapshot, chess_setup_color_at (&scene->setup, scene->lifted),
               chess_setup_role_at (&scene->setup, scene->lifted), CLAMP (self->held_x, 0, 8) - 0.5,
               CLAMP (self->held_y, 0, 8) - 0.5);
}

static void
chess_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChessCanvas *self = CHESS_CANVAS (widget);

  gtk_widget_snapshot_child (widget, self->area, snapshot);

  /* Fading pieces come last in the list, and belong underneath. */
  for (int i = self->slides.count - 1; i >= 0; i--)
    if (self->slides.slides[i].fades || self->slides.slides[i].to != self->scene.lifted)
      snapshot_slide (self, snapshot, i);
  if (self->scene.lifted != CHESS_NO_SQUARE)
    snapshot_held (self, snapshot);
}

static void
stop_slides (ChessCanvas *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  self->slides.count = 0;
  self->scene.hidden = 0;
  gtk_widget_queue_draw (self->area);
}

static gboolean
advance_slides (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ChessCanvas *self = CHESS_CANVAS (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->slides_began == 0)
    self->slides_began = now;
  self->slides.progress = (double) (now - self->slides_began) / SLIDE_DURATION;
  if (self->slides.progress >= 1)
    stop_slides (self);
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
start_slides (ChessCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean animate = FALSE;

  if (gtk_widget_get_mapped (widget) && self->sprites != NULL)
    g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animate, NULL);
  if (!animate || self->slides.count == 0)
    {
      stop_slides (self);
      return;
    }

  self->slides_began = 0;
  self->scene.hidden = chess_slides_awaited (&self->slides);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, advance_slides, NULL, NULL);
  gtk_widget_queue_draw (self->area);
}

/* A hidden board keeps neither a timer nor its pictures. */
static void
chess_canvas_unmap (GtkWidget *widget)
{
  ChessCanvas *self = CHESS_CANVAS (widget);

  stop_slides (self);
  g_clear_pointer (&self->sprites, chess_sprites_release);
  GTK_WIDGET_CLASS (chess_canvas_parent_class)->unmap (widget);
}

static void
chess_canvas_dispose (GObject *object)
{
  ChessCanvas *self = CHESS_CANVAS (object);

  g_clear_pointer (&self->area, gtk_widget_unparent);
  g_clear_pointer (&self->sprites, chess_sprites_release);
  G_OBJECT_CLASS (chess_canvas_parent_class)->dispose (object);
}

static void
chess_canvas_class_init (ChessCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_canvas_dispose;
  widget_class->snapshot = chess_canvas_snapshot;
  widget_class->unmap = chess_canvas_unmap;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
chess_canvas_init (ChessCanvas *self)
{
  ChessSetup empty;

  chess_setup_init (&empty);
  chess_scene_init (&self->scene, &empty);
  self->area = gtk_drawing_area_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw_area, self, NULL);
  gtk_widget_set_parent (self->area, GTK_WIDGET (self));
}

void
chess_canvas_set_scene (ChessCanvas *self, const ChessScene *scene)
{
  ChessScene old = self->scene;

  self->scene = *scene;
  self->scene.hidden = old.hidden;
  if (!chess_setup_same (&old.setup, &scene->setup))
    {
      chess_slides_compare (&self->slides, &old.setup, &scene->setup);
      start_slides (self);
    }
  if (old.flipped != scene->flipped || (scene->promotion != CHESS_NO_SQUARE && self->tick != 0))
    stop_slides (self);
  if (!chess_scene_equal (&old, &self->scene))
    gtk_widget_queue_draw (self->area);
}

void
chess_canvas_hold (ChessCanvas *self, double x, double y)
{
  self->held_x = x;
  self->held_y = y;
  if (self->scene.lifted != CHESS_NO_SQUARE)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
chess_canvas_drop (ChessCanvas *self, ChessSquare square, double x, double y)
{
  double column = CLAMP (x, 0, 8) - 0.5, row = CLAMP (y, 0, 8) - 0.5;
  ChessPoint start = { self->scene.flipped ? 7 - column : column,
                       self->scene.flipped ? row : 7 - row };

  chess_slides_send_home (&self->slides, &self->scene.setup, square, start);
  start_slides (self);
}
