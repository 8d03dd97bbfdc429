#include "pgn/input.h"

#include "pgn/error.h"
#include "pgn/unpacker.h"
#include "words/encoding.h"

#define BLOCK_SIZE ((gsize) 64 << 10)

struct _ChessPgnInput
{
  GInputStream parent_instance;

  GInputStream *stream;
  ChessUnpacker *unpacker;
  const char *language;
  const ChessCharset *chosen;
  const ChessCharset *named; /* the one to tell the user of */
  gboolean started, ended;

  /* Each file of an archive is judged afresh. */
  gboolean in_file, judged;
  ChessEncoding encoding;
  const ChessCharset *charset;

  GString *raw, *text;
  gsize given; /* how much of the text has been read */
};

G_DEFINE_FINAL_TYPE (ChessPgnInput, chess_pgn_input, G_TYPE_INPUT_STREAM)

/* Clears in_file at the end of a file. */
static gboolean
read_raw (ChessPgnInput *self, GCancellable *cancellable, GError **error)
{
  gsize length = self->raw->len, wanted = length + BLOCK_SIZE;
  gssize count = 1;

  g_string_set_size (self->raw, wanted);
  while (length < wanted && count > 0)
    {
      char *to = self->raw->str + length;

      count = self->unpacker != NULL
                  ? chess_unpacker_read (self->unpacker, to, wanted - length, cancellable, error)
                  : g_input_stream_read (self->stream, to, wanted - length, cancellable, error);
      length += MAX (count, 0);
    }
  g_string_truncate (self->raw, length);
  self->in_file = count > 0;
  return count >= 0;
}

static gboolean
is_ascii (const char *data, gsize length)
{
  guint64 seen = 0, word;
  gsize i = 0;

  for (; i + sizeof word <= length; i += sizeof word)
    {
      memcpy (&word, data + i, sizeof word);
      seen |= word;
    }
  for (; i < length; i++)
    seen |= (guchar) data[i];
  return (seen & G_GUINT64_CONSTANT (0x8080808080808080)) == 0;
}

/* Up to the last line end, or else the last space: neither is ever part of a longer character. */
static gsize
measure_whole_lines (const GString *raw)
{
  gsize space = 0;

  for (gsize length = raw->len; length > 0; length--)
    {
      if (raw->str[length - 1] == '\n' || raw->str[length - 1] == '\r')
        return length;
      if (space == 0 && raw->str[length - 1] == ' ')
        space = length;
    }
  return space > 0 ? space : raw->len;
}

/* Returns how many raw bytes it used. */
static gsize
decode_bytes (ChessPgnInput *self)
{
  const char *data = self->raw->str;
  gsize length = self->in_file ? measure_whole_lines (self->raw) : self->raw->len;

  if (self->charset == NULL && !is_ascii (data, length) &&
      !g_utf8_validate_len (data, length, NULL))
    {
      self->charset =
          self->chosen != NULL ? self->chosen : chess_charset_guess (data, length, self->language);
      if (self->named == NULL ||
          (self->charset != NULL && self->named == chess_charset_get_western ()))
        self->named = self->charset;
    }

  if (self->charset == NULL || self->charset == chess_charset_get_western ())
    g_string_append_len (self->text, data, (gssize) length);
  else
    chess_charset_decode (self->charset, self->text, data, length);
  return length;
}

static void
decode (ChessPgnInput *self)
{
  gsize used = self->raw->len;

  if (!self->judged)
    self->encoding = chess_encoding_detect (self->raw->str, used);
  self->judged = TRUE;

  if (self->encoding == CHESS_ENCODING_BYTES)
    used = decode_bytes (self);
  else if (self->unpacker == NULL)
    g_string_append_len (self->text, self->raw->str, (gssize) used);
  else if (self->encoding != CHESS_ENCODING_BINARY)
    used = chess_encoding_append_utf16 (self->text, self->raw->str, used, self->encoding);
  g_string_erase (self->raw, 0, (gssize) used);
}

static gboolean
begin_file (ChessPgnInput *self, GCancellable *cancellable, GError **error)
{
  GError *failure = NULL;

  self->in_file =
      self->unpacker != NULL && chess_unpacker_next_file (self->unpacker, cancellable, &failure);
  self->ended = !self->in_file;
  if (self->in_file && self->judged)
    g_string_append (self->text, "\n\n");
  self->judged = FALSE;
  self->charset = NULL;
  g_string_truncate (self->raw, 0);

  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

static gboolean
fill (ChessPgnInput *self, GCancellable *cancellable, GError **error)
{
  g_string_truncate (self->text, 0);
  self->given = 0;
  if (self->started && !self->in_file)
    return begin_file (self, cancellable, error);
  if (!read_raw (self, cancellable, error))
    return FALSE;

  if (!self->started && chess_unpacker_detect (self->raw->str, self->raw->len))
    {
      g_autoptr (GBytes) head = g_bytes_new (self->raw->str, self->raw->len);

      self->unpacker = chess_unpacker_new (self->stream, head, CHESS_PGN_MAX_UNPACKED_MEBIBYTES);
      self->in_file = FALSE;
    }
  else
    decode (self);
  self->started = TRUE;
  return TRUE;
}

static gssize
chess_pgn_input_read (
    GInputStream *stream, void *buffer, gsize size, GCancellable *cancellable, GError **error)
{
  ChessPgnInput *self = CHESS_PGN_INPUT (stream);

  while (self->given == self->text->len && !self->ended)
    if (!fill (self, cancellable, error))
      return -1;

  size = MIN (size, self->text->len - self->given);
  memcpy (buffer, self->text->str + self->given, size);
  self->given += size;
  return (gssize) size;
}

static void
chess_pgn_input_finalize (GObject *object)
{
  ChessPgnInput *self = CHESS_PGN_INPUT (object);

  g_clear_pointer (&self->unpacker, chess_unpacker_free);
  g_object_unref (self->stream);
  g_string_free (self->raw, TRUE);
  g_string_free (self->text, TRUE);

  G_OBJECT_CLASS (chess_pgn_input_parent_class)->finalize (object);
}

static void
chess_pgn_input_class_init (ChessPgnInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_pgn_input_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = chess_pgn_input_read;
}

static void
chess_pgn_input_init (ChessPgnInput *self)
{
  self->raw = g_string_new (NULL);
  self->text = g_string_new (NULL);
}

ChessPgnInput *
chess_pgn_input_new (GInputStream *stream, const char *language)
{
  ChessPgnInput *self = g_object_new (CHESS_TYPE_PGN_INPUT, NULL);

  self->stream = g_object_ref (stream);
  self->language = language;
  return self;
}

void
chess_pgn_input_set_charset (ChessPgnInput *self, const ChessCharset *charset)
{
  g_return_if_fail (!self->started);

  self->chosen = charset;
}

const ChessCharset *
chess_pgn_input_get_charset (ChessPgnInput *self)
{
  return self->named;
}

gboolean
chess_pgn_input_is_packed (ChessPgnInput *self)
{
  return self->unpacker != NULL;
}

goffset
chess_pgn_input_tell (ChessPgnInput *self)
{
  return G_IS_SEEKABLE (self->stream) ? g_seekable_tell (G_SEEKABLE (self->stream)) : 0;
}
