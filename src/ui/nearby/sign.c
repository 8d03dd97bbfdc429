#include "ui/nearby/sign.h"

#include "board/pieces.h"
#include "room/identity.h"
#include "words/names.h"

#define PIECE_SIZE 0.7

struct _ChessSign
{
  GtkDrawingArea parent_instance;

  int pictures[CHESS_SIGN_LENGTH];
};

/* The colour only repeats what the shape says. */
static const struct Shape
{
  const char *symbol;
  int corners;
  double radius, turn;
  GdkRGBA color;
} shapes[] = {
  { "●", 48, 0.46, 0, { 0.38F, 0.63F, 0.92F, 1 } },
  { "■", 4, 0.62, 0.5, { 0.97F, 0.83F, 0.25F, 1 } },
  { "◆", 4, 0.52, 0, { 0.96F, 0.42F, 0.36F, 1 } },
};

G_DEFINE_FINAL_TYPE (ChessSign, chess_sign, GTK_TYPE_DRAWING_AREA)

static const struct Shape *
get_shape (int picture)
{
  return &shapes[picture % G_N_ELEMENTS (shapes)];
}

static ChessColor
get_color (int picture)
{
  return picture / G_N_ELEMENTS (shapes) % CHESS_N_COLORS;
}

static ChessRole
get_role (int picture)
{
  return CHESS_PAWN + picture / G_N_ELEMENTS (shapes) / CHESS_N_COLORS;
}

static void
draw_picture (cairo_t *cr, int picture, double size)
{
  const struct Shape *shape = get_shape (picture);

  for (int corner = 0; corner < shape->corners; corner++)
    {
      double angle = 2 * G_PI * (corner + shape->turn) / shape->corners;

      cairo_arc (cr, 0, 0, shape->radius * size, angle, angle);
    }
  gdk_cairo_set_source_rgba (cr, &shape->color);
  cairo_fill (cr);
  cairo_translate (cr, -size * PIECE_SIZE / 2, -size * PIECE_SIZE / 2);
  chess_piece_draw (cr, get_color (picture), get_role (picture), size * PIECE_SIZE);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  double size = MIN ((double) width / CHESS_SIGN_LENGTH, height);

  for (int i = 0; i < CHESS_SIGN_LENGTH; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, width / 2.0 + size * (i - (CHESS_SIGN_LENGTH - 1) / 2.0), height / 2.0);
      draw_picture (cr, CHESS_SIGN (area)->pictures[i], size);
      cairo_restore (cr);
    }
}

static void
chess_sign_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessSign *self = CHESS_SIGN (object);
  const char *fingerprint = g_value_get_string (value);
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (int i = 0; i < CHESS_SIGN_LENGTH; i++)
    {
      int picture = self->pictures[i] = chess_identity_get_picture (fingerprint, i);

      g_string_append_printf (spoken, "%s%s %s", i > 0 ? ", " : "",
                              chess_name_piece (get_color (picture), get_role (picture)),
                              get_shape (picture)->symbol);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
chess_sign_class_init (ChessSignClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = chess_sign_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_string ("fingerprint", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
chess_sign_init (ChessSign *self)
{
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), 52);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
