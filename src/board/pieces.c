/* The pictures of the pieces, as vectors and as pixels. */

#include "board/pieces.h"

#include <librsvg/rsvg.h>

#include "board/resources.h"

#define N_PIECES (CHESS_N_COLORS * CHESS_N_ROLES)

struct _ChessSprites
{
  int size, scale;
  cairo_surface_t *surfaces[N_PIECES];
  GdkTexture *textures[N_PIECES];
};

static GSList *sprites_in_use;

static int
piece_index (ChessColor color, ChessRole role)
{
  return (int) color * CHESS_N_ROLES + (int) role;
}

static RsvgHandle *
load_picture (ChessColor color, ChessRole role)
{
  static const char *const roles[] = { "pawn", "knight", "bishop", "rook", "queen", "king" };
  g_autofree char *path = g_strdup_printf (CHESS_BOARD_RESOURCES "pieces/%s-%s.svg",
                                           color == CHESS_WHITE ? "white" : "black", roles[role]);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (chess_board_get_resource (), path, 0, NULL);

  return rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

void
chess_piece_draw (cairo_t *cr, ChessColor color, ChessRole role, double size)
{
  static RsvgHandle *pictures[N_PIECES];
  RsvgHandle **picture = &pictures[piece_index (color, role)];

  if (*picture == NULL)
    *picture = load_picture (color, role);
  if (size > 0)
    rsvg_handle_render_document (*picture, cr, &(RsvgRectangle){ 0, 0, size, size }, NULL);
}

ChessSprites *
chess_sprites_acquire (int size, int scale)
{
  ChessSprites *self;

  for (GSList *link = sprites_in_use; link != NULL; link = link->next)
    {
      self = link->data;
      if (self->size == size && self->scale == scale)
        return g_rc_box_acquire (self);
    }

  self = g_rc_box_new0 (ChessSprites);
  self->size = size;
  self->scale = scale;
  sprites_in_use = g_slist_prepend (sprites_in_use, self);
  return self;
}

static void
clear_sprites (gpointer data)
{
  ChessSprites *self = data;

  sprites_in_use = g_slist_remove (sprites_in_use, self);
  for (int i = 0; i < N_PIECES; i++)
    {
      g_clear_object (&self->textures[i]);
      g_clear_pointer (&self->surfaces[i], cairo_surface_destroy);
    }
}

void
chess_sprites_release (ChessSprites *self)
{
  g_rc_box_release_full (self, clear_sprites);
}

cairo_surface_t *
chess_sprites_get_surface (ChessSprites *self, ChessColor color, ChessRole role)
{
  cairo_surface_t **surface = &self->surfaces[piece_index (color, role)];

  if (*surface == NULL)
    {
      int pixels = self->size * self->scale;
      cairo_t *cr;

      *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
      cr = cairo_create (*surface);
      chess_piece_draw (cr, color, role, pixels);
      cairo_destroy (cr);
      cairo_surface_flush (*surface);
      cairo_surface_set_device_scale (*surface, self->scale, self->scale);
    }
  return *surface;
}

GdkTexture *
chess_sprites_get_texture (ChessSprites *self, ChessColor color, ChessRole role)
{
  GdkTexture **texture = &self->textures[piece_index (color, role)];

  if (*texture == NULL)
    {
      cairo_surface_t *surface = chess_sprites_get_surface (self, color, role);
      int pixels = self->size * self->scale;
      gsize stride = cairo_image_surface_get_stride (surface);
      g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
          cairo_image_surface_get_data (surface), stride * pixels,
          (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));

      *texture = gdk_memory_texture_new (pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
    }
  return *texture;
}
