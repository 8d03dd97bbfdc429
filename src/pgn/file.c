/* One game's bytes inside a file: reading them, and putting others in their place. These block. */

#include "pgn/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)

char *
chess_pgn_file_dup_stamp (GFile *file, goffset *size, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "etag::value,id::file,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, cancellable, error);
  const char *etag, *id;

  if (info == NULL)
    return NULL;
  if (size != NULL)
    *size = (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  etag = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE);
  id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);
  return g_strdup_printf ("%" G_GUINT64_FORMAT " %s %s",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                          etag != NULL ? etag : "", id != NULL ? id : "");
}

gboolean
chess_pgn_file_check_stamp (GFile *file,
                            const char *stamp,
                            GCancellable *cancellable,
                            GError **error)
{
  g_autofree char *now = chess_pgn_file_dup_stamp (file, NULL, cancellable, error);

  if (now == NULL)
    return FALSE;
  if (g_str_equal (now, stamp))
    return TRUE;
  g_set_error_literal (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_CHANGED_ON_DISK,
                       _ ("The file has changed since it was opened."));
  return FALSE;
}

GString *
chess_pgn_read_range (GInputStream *stream,
                      const ChessPgnRange *range,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GString) raw = g_string_sized_new (range->size);
  GString *text;
  gsize count;

  for (goffset left = range->offset; left > 0;)
    {
      gssize skipped = g_input_stream_skip (stream, MIN (left, G_MAXINT), cancellable, error);

      if (skipped < 0)
        return NULL;
      left = skipped > 0 ? left - skipped : 0;
    }
  if (!g_input_stream_read_all (stream, raw->str, range->size, &count, cancellable, error))
    return NULL;
  g_string_set_size (raw, count);
  if (range->encoding == CHESS_ENCODING_BYTES)
    return g_steal_pointer (&raw);

  text = g_string_new (NULL);
  chess_encoding_append_utf16 (text, raw->str, raw->len, range->encoding);
  return text;
}

/* NULL if Windows-1252 lacks a character, or if the bytes could be taken for UTF-8. */
static GBytes *
encode_windows_1252 (const GString *text)
{
  gsize size;
  g_autofree char *data =
      g_convert (text->str, text->len, "WINDOWS-1252", "UTF-8", NULL, &size, NULL);

  if (data == NULL)
    return NULL;
  for (const char *at = data, *next = data; at < data + size; at = next)
    if (chess_encoding_read_char (&next, data + size) >= 0x80 && next - at > 1)
      return NULL;
  return g_bytes_new (data, size);
}

GBytes *
chess_pgn_encode_for_range (const char *pgn, const ChessPgnRange *range, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GBytes *bytes;

  /* The line end after the old game stays where it is, so ours is left off. */
  for (const char *c = pgn; c[0] != '\0' && c[1] != '\0'; c++)
    if (*c == '\n')
      g_string_append (text, range->line_end);
    else
      g_string_append_c (text, *c);

  if (text->len > CHESS_PGN_MAX_BYTES)
    {
      g_propagate_error (error, chess_pgn_error_new_limit (CHESS_PGN_LIMIT_BYTES));
      return NULL;
    }
  if (range->encoding != CHESS_ENCODING_BYTES)
    {
      const char *name = range->encoding == CHESS_ENCODING_UTF16_LE ? "UTF-16LE" : "UTF-16BE";
      gsize size = 0;
      char *data = g_convert (text->str, text->len, name, "UTF-8", NULL, &size, error);

      return data != NULL ? g_bytes_new_take (data, size) : NULL;
    }
  bytes = range->windows_1252 ? encode_windows_1252 (text) : NULL;
  return bytes != NULL ? bytes : g_string_free_to_bytes (g_steal_pointer (&text));
}

/* Stops early at the end of @from. */
static gboolean
copy_bytes (FILE *from, FILE *to, goffset count)
{
  char block[1 << 15];
  gsize size;

  for (; (size = fread (block, 1, MIN ((goffset) sizeof block, count), from)) > 0; count -= size)
    if (fwrite (block, 1, size, to) != size)
      return FALSE;
  return !ferror (from);
}

static gboolean
write_copy (const char *path, FILE *to, const ChessPgnRange *range, GBytes *bytes)
{
  /* Opening it for writing too refuses a file that is read-only. */
  g_autoptr (FILE) from = fopen (path, "r+be");
  struct stat status;
  gsize size;
  const void *data = g_bytes_get_data (bytes, &size);

  if (from == NULL || fstat (fileno (from), &status) != 0)
    return FALSE;
  /* Not every user or file system can keep these, which is no reason to refuse. */
  if (fchown (fileno (to), status.st_uid, status.st_gid) != 0)
    g_debug ("Cannot keep the owner of a file");
  fchmod (fileno (to), status.st_mode & 0777);

  return copy_bytes (from, to, range->offset) && fwrite (data, 1, size, to) == size &&
         fseeko (from, (off_t) range->size, SEEK_CUR) == 0 && copy_bytes (from, to, G_MAXOFFSET) &&
         fflush (to) == 0 && fsync (fileno (to)) == 0;
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* g_file_replace() would not do: for a file with links, or in a folder that it cannot write to, it
 * empties the very file that the other games are being copied from. */
gboolean
chess_pgn_file_replace_range (
    GFile *file, const char *stamp, const ChessPgnRange *range, GBytes *bytes, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *copy_path = NULL;
  g_autoptr (FILE) copy = NULL;
  int descriptor;

  errno = ENOTSUP;
  if (g_file_peek_path (file) == NULL || (path = realpath (g_file_peek_path (file), NULL)) == NULL)
    return fail_with_errno (error);
  folder = g_path_get_dirname (path);
  copy_path = g_build_filename (folder, ".ficheall-XXXXXX", NULL);
  descriptor = g_mkstemp_full (copy_path, O_WRONLY | O_CLOEXEC, 0600);
  if (descriptor < 0)
    return fail_with_errno (error);

  copy = fdopen (descriptor, "wb");
  if (copy == NULL || !write_copy (path, copy, range, bytes))
    fail_with_errno (error);
  else if (chess_pgn_file_check_stamp (file, stamp, NULL, error) &&
           (g_rename (copy_path, path) == 0 || fail_with_errno (error)))
    return TRUE;

  if (copy == NULL)
    close (descriptor);
  g_unlink (copy_path);
  return FALSE;
}
