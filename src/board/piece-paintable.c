/* One piece as a paintable that is sharp at any size. */

#include "board/painter.h"
#include "board/pieces.h"

#define NATURAL_SIZE 32

G_DECLARE_FINAL_TYPE (ChessPiecePaintable, chess_piece_paintable, CHESS, PIECE_PAINTABLE, GObject)

struct _ChessPiecePaintable
{
  GObject parent_instance;

  ChessColor color;
  ChessRole role;
};

static void
snapshot_piece (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  ChessPiecePaintable *self = CHESS_PIECE_PAINTABLE (paintable);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  double size = MIN (width, height);

  cairo_translate (cr, (width - size) / 2, (height - size) / 2);
  chess_piece_draw (cr, self->color, self->role, size);
  cairo_destroy (cr);
}

static GdkPaintableFlags
get_flags (GdkPaintable *paintable)
{
  return GDK_PAINTABLE_STATIC_SIZE | GDK_PAINTABLE_STATIC_CONTENTS;
}

static int
get_natural_size (GdkPaintable *paintable)
{
  return NATURAL_SIZE;
}

static void
paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = snapshot_piece;
  iface->get_flags = get_flags;
  iface->get_intrinsic_width = get_natural_size;
  iface->get_intrinsic_height = get_natural_size;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessPiecePaintable,
                               chess_piece_paintable,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

static void
chess_piece_paintable_class_init (ChessPiecePaintableClass *klass)
{
}

static void
chess_piece_paintable_init (ChessPiecePaintable *self)
{
}

GdkPaintable *
chess_piece_paintable_new (ChessColor color, ChessRole role)
{
  ChessPiecePaintable *self;

  g_return_val_if_fail (role < CHESS_NO_ROLE, NULL);

  self = g_object_new (chess_piece_paintable_get_type (), NULL);
  self->color = color;
  self->role = role;
  return GDK_PAINTABLE (self);
}
