#include "pgn/unpacker.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "base/library.h"
#include "pgn/error.h"

#define SONAME "libarchive.so.13"
#define BLOCK_SIZE (64 << 10)

/* clang-format off */
#define FUNCTIONS(EACH) \
  EACH (archive_entry_filetype) \
  EACH (archive_entry_is_encrypted) \
  EACH (archive_entry_pathname) \
  EACH (archive_error_string) \
  EACH (archive_read_data) \
  EACH (archive_read_free) \
  EACH (archive_read_new) \
  EACH (archive_read_next_header) \
  EACH (archive_read_open) \
  EACH (archive_read_support_filter_bzip2) \
  EACH (archive_read_support_filter_gzip) \
  EACH (archive_read_support_filter_xz) \
  EACH (archive_read_support_filter_zstd) \
  EACH (archive_read_support_format_empty) \
  EACH (archive_read_support_format_raw) \
  EACH (archive_read_support_format_tar) \
  EACH (archive_read_support_format_zip_streamable) \
  EACH (archive_format)
/* clang-format on */

static struct
{
  FUNCTIONS (CHESS_SYMBOL_MEMBER)
} api;

struct _ChessUnpacker
{
  struct archive *reader; /* NULL until the first file is asked for */
  GInputStream *stream;
  GBytes *head;
  gboolean head_used, in_file;
  guint limit;
  guint64 unpacked;

  /* For the callback that feeds libarchive. */
  GCancellable *cancellable;
  GError *stream_error;
  char block[BLOCK_SIZE];
};

gboolean
chess_unpacker_detect (const char *data, gsize length)
{
  /* Lichess's database starts with the second of Zstandard's two. */
  static const char *const signatures[] = {
    "\x1f\x8b", "PK\3\4", "PK\5\6", "\x28\xb5\x2f\xfd", "P*M\x18", "\xfd\x37zXZ",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (length >= strlen (signatures[i]) &&
        memcmp (data, signatures[i], strlen (signatures[i])) == 0)
      return TRUE;
  return length >= 10 && memcmp (data, "BZh", 3) == 0 && memcmp (data + 4, "1AY&SY", 6) == 0;
}

ChessUnpacker *
chess_unpacker_new (GInputStream *stream, GBytes *head, guint limit)
{
  ChessUnpacker *self = g_new0 (ChessUnpacker, 1);

  self->stream = g_object_ref (stream);
  self->head = g_bytes_ref (head);
  self->limit = limit;
  return self;
}

void
chess_unpacker_free (ChessUnpacker *self)
{
  if (self->reader != NULL)
    api.archive_read_free (self->reader);
  g_object_unref (self->stream);
  g_bytes_unref (self->head);
  g_clear_error (&self->stream_error);
  g_free (self);
}

static la_ssize_t
feed (struct archive *reader, void *data, const void **block)
{
  ChessUnpacker *self = data;

  if (!self->head_used)
    {
      self->head_used = TRUE;
      *block = g_bytes_get_data (self->head, NULL);
      return (la_ssize_t) g_bytes_get_size (self->head);
    }
  *block = self->block;
  g_clear_error (&self->stream_error);
  return g_input_stream_read (self->stream, self->block, sizeof self->block, self->cancellable,
                              &self->stream_error);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_ARCHIVE, message);
  return FALSE;
}

static gboolean
fail (ChessUnpacker *self, GError **error)
{
  const char *cause = api.archive_error_string (self->reader);

  g_debug ("Cannot unpack: %s", cause != NULL ? cause : "no cause given");
  if (self->stream_error == NULL)
    return refuse (error, _ ("This compressed file cannot be unpacked. It may be damaged or "
                             "incomplete."));
  g_propagate_error (error, g_steal_pointer (&self->stream_error));
  return FALSE;
}

static gpointer
load_libarchive (gpointer unused)
{
  const ChessSymbol symbols[] = { FUNCTIONS (CHESS_SYMBOL_ROW) };

  return chess_load_library (SONAME, symbols, G_N_ELEMENTS (symbols)) ? &api : NULL;
}

static gboolean
open_reader (ChessUnpacker *self, GError **error)
{
  static GOnce once = G_ONCE_INIT;

  if (g_once (&once, load_libarchive, NULL) == NULL)
    /* Translators: libarchive is the name of a program library. */
    return refuse (error, _ ("Compressed files need libarchive, which is not installed."));

  self->reader = api.archive_read_new ();
  api.archive_read_support_filter_bzip2 (self->reader);
  api.archive_read_support_filter_gzip (self->reader);
  api.archive_read_support_filter_xz (self->reader);
  api.archive_read_support_filter_zstd (self->reader);
  api.archive_read_support_format_empty (self->reader);
  api.archive_read_support_format_raw (self->reader);
  api.archive_read_support_format_tar (self->reader);
  api.archive_read_support_format_zip_streamable (self->reader);
  return api.archive_read_open (self->reader, self, NULL, feed, NULL) == ARCHIVE_OK ||
         fail (self, error);
}

/* A name that cannot be decoded is NULL. macOS adds a hidden twin of each file. */
static gboolean
could_hold_games (struct archive_entry *entry)
{
  const char *path = api.archive_entry_pathname (entry);
  g_autofree char *name = g_path_get_basename (path != NULL ? path : "games");
  const char *suffix = strrchr (name, '.');

  return api.archive_entry_filetype (entry) == AE_IFREG && !g_str_has_prefix (name, "._") &&
         (suffix == NULL || g_ascii_strcasecmp (suffix, ".pgn") == 0 ||
          g_ascii_strcasecmp (suffix, ".txt") == 0);
}

/* What is passed over may have to be unpacked too, so it counts towards the limit. */
static gboolean
skip_rest (ChessUnpacker *self, GCancellable *cancellable, GError **error)
{
  char waste[4096];
  gssize count = 0;

  while (self->in_file && count >= 0)
    count = chess_unpacker_read (self, waste, sizeof waste, cancellable, error);
  return count >= 0;
}

gboolean
chess_unpacker_next_file (ChessUnpacker *self, GCancellable *cancellable, GError **error)
{
  struct archive_entry *entry;

  self->cancellable = cancellable;
  if (self->reader == NULL && !open_reader (self, error))
    return FALSE;

  while (skip_rest (self, cancellable, error))
    {
      int status = api.archive_read_next_header (self->reader, &entry);

      if (status == ARCHIVE_EOF)
        return FALSE;
      if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        return fail (self, error);
      if (api.archive_entry_is_encrypted (entry))
        return refuse (error, _ ("This compressed file has a password. Unpack it first."));

      self->in_file = TRUE;
      if (api.archive_format (self->reader) == ARCHIVE_FORMAT_RAW || could_hold_games (entry))
        return TRUE;
    }
  return FALSE;
}

gssize
chess_unpacker_read (
    ChessUnpacker *self, char *buffer, gsize size, GCancellable *cancellable, GError **error)
{
  gssize count;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;
  self->cancellable = cancellable;
  count = self->in_file ? api.archive_read_data (self->reader, buffer, size) : 0;
  if (count < 0)
    {
      fail (self, error);
      return -1;
    }

  self->in_file = count > 0;
  self->unpacked += count;
  if (self->unpacked <= (guint64) self->limit << 20)
    return count;
  g_set_error (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_ARCHIVE,
               _ ("This compressed file holds more than %u MiB. Unpack it first."), self->limit);
  return -1;
}
