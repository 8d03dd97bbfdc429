#include "ui/viewer/scene.h"

#include <cairo-svg.h>

#include "board/painter.h"

#define PNG_SIZE 960 /* pixels */
#define SVG_SIZE 360 /* points */

static void
paint (const ChessViewerScene *self, cairo_surface_t *surface, int size)
{
  cairo_t *cr = cairo_create (surface);

  chess_paint_board (cr, &self->setup, self->marks, self->flipped, size);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

GdkTexture *
chess_viewer_scene_render (const ChessViewerScene *self)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PNG_SIZE, PNG_SIZE);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  paint (self, surface, PNG_SIZE);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), stride * PNG_SIZE);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (PNG_SIZE, PNG_SIZE, GDK_MEMORY_DEFAULT, pixels, stride);
}

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
encode_svg (const ChessViewerScene *self)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append_cb, bytes, SVG_SIZE, SVG_SIZE);

  paint (self, surface, SVG_SIZE);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
chess_viewer_scene_encode (const ChessViewerScene *self, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autoptr (GdkTexture) texture = NULL;

  if (g_str_has_suffix (lower, ".svg"))
    return encode_svg (self);

  texture = chess_viewer_scene_render (self);
  return gdk_texture_save_to_png_bytes (texture);
}
