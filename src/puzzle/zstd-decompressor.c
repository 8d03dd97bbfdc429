#include "puzzle/zstd-decompressor.h"

#include <glib/gi18n.h>
#include <zstd.h>

struct _ChessZstdDecompressor
{
  GObject parent_instance;

  ZSTD_DCtx *context;
  gboolean in_frame;
};

static void converter_init (GConverterIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessZstdDecompressor,
                               chess_zstd_decompressor,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_CONVERTER, converter_init))

static GConverterResult
convert (GConverter *converter,
         const void *input,
         gsize input_size,
         void *output,
         gsize output_size,
         GConverterFlags flags,
         gsize *bytes_read,
         gsize *bytes_written,
         GError **error)
{
  ChessZstdDecompressor *self = CHESS_ZSTD_DECOMPRESSOR (converter);
  ZSTD_inBuffer in = { input, input_size };
  ZSTD_outBuffer out = { output, output_size };
  size_t result = ZSTD_decompressStream (self->context, &out, &in);
  gboolean failed = ZSTD_isError (result), at_end = (flags & G_CONVERTER_INPUT_AT_END) != 0;

  *bytes_read = in.pos;
  *bytes_written = out.pos;
  if (!failed && (in.pos > 0 || out.pos > 0))
    {
      self->in_frame = result != 0;
      return G_CONVERTER_CONVERTED;
    }
  if (!failed && at_end && !self->in_frame)
    return G_CONVERTER_FINISHED;

  g_set_error_literal (error, G_IO_ERROR,
                       failed || at_end ? G_IO_ERROR_INVALID_DATA : G_IO_ERROR_PARTIAL_INPUT,
                       _ ("The compressed file is damaged or incomplete. Download it again."));
  return G_CONVERTER_ERROR;
}

static void
reset (GConverter *converter)
{
  ChessZstdDecompressor *self = CHESS_ZSTD_DECOMPRESSOR (converter);

  ZSTD_DCtx_reset (self->context, ZSTD_reset_session_only);
  self->in_frame = FALSE;
}

static void
converter_init (GConverterIface *iface)
{
  iface->convert = convert;
  iface->reset = reset;
}

static void
chess_zstd_decompressor_finalize (GObject *object)
{
  ZSTD_freeDCtx (CHESS_ZSTD_DECOMPRESSOR (object)->context);

  G_OBJECT_CLASS (chess_zstd_decompressor_parent_class)->finalize (object);
}

static void
chess_zstd_decompressor_class_init (ChessZstdDecompressorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_zstd_decompressor_finalize;
}

static void
chess_zstd_decompressor_init (ChessZstdDecompressor *self)
{
  self->context = ZSTD_createDCtx ();
}

GConverter *
chess_zstd_decompressor_new (void)
{
  return g_object_new (CHESS_TYPE_ZSTD_DECOMPRESSOR, NULL);
}

gboolean
chess_zstd_detect (const void *data, gsize length)
{
  guint32 magic;

  if (length < sizeof magic)
    return FALSE;
  memcpy (&magic, data, sizeof magic);
  magic = GUINT32_FROM_LE (magic);

  /* A file that was compressed in parallel opens with a frame to skip. */
  return magic == ZSTD_MAGICNUMBER ||
         (magic & ZSTD_MAGIC_SKIPPABLE_MASK) == ZSTD_MAGIC_SKIPPABLE_START;
}
