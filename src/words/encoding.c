#include "words/encoding.h"

#include <string.h>

#include "words/charset.h"
#include "words/language.h"

#define SAMPLE_SIZE 4096
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

ChessEncoding
chess_encoding_detect (const char *data, gsize length)
{
  gsize zeros[2] = { 0, 0 }, controls = 0;

  if (length >= 2 && memcmp (data, "\xff\xfe", 2) == 0)
    return CHESS_ENCODING_UTF16_LE;
  if (length >= 2 && memcmp (data, "\xfe\xff", 2) == 0)
    return CHESS_ENCODING_UTF16_BE;

  /* In UTF-16 every ASCII character has a zero byte, always on the same side. */
  length = MIN (length, SAMPLE_SIZE);
  for (gsize i = 0; i < length; i++)
    {
      zeros[i % 2] += data[i] == 0;
      controls += data[i] > 0 && data[i] < ' ' && !g_ascii_isspace (data[i]);
    }
  if (zeros[1] > length / 32 + 1 && zeros[1] > 4 * zeros[0])
    return CHESS_ENCODING_UTF16_LE;
  if (zeros[0] > length / 32 + 1 && zeros[0] > 4 * zeros[1])
    return CHESS_ENCODING_UTF16_BE;
  if (controls > length / 16 + 1 || (length > 0 && data[0] == 0))
    return CHESS_ENCODING_BINARY;
  return CHESS_ENCODING_BYTES;
}

static gunichar
unit_at (const char *data, ChessEncoding encoding)
{
  int high = encoding == CHESS_ENCODING_UTF16_LE;

  return (guchar) data[high] << 8 | (guchar) data[!high];
}

/* GLib's converters stop at a NUL or a lone surrogate; one bad character must not hide the rest. */
gsize
chess_encoding_append_utf16 (GString *out, const char *data, gsize length, ChessEncoding encoding)
{
  gsize used = 0;

  while (used + 2 <= length)
    {
      gunichar c = unit_at (data + used, encoding);

      if ((c & 0xfc00) == 0xd800)
        {
          gunichar low;

          if (used + 4 > length)
            break;
          low = unit_at (data + used + 2, encoding);
          if ((low & 0xfc00) == 0xdc00)
            {
              c = 0x10000 + ((c & 0x3ff) << 10) + (low & 0x3ff);
              used += 2;
            }
        }
      used += 2;
      if (c < 0x80)
        g_string_append_c (out, (char) c);
      else
        g_string_append_unichar (out, g_unichar_validate (c) ? c : 0xfffd);
    }
  return used;
}

gsize
chess_encoding_measure_utf16 (const char *text, gsize length)
{
  gsize units = 0;

  for (gsize i = 0; i < length; i++)
    units += (((guchar) text[i] & 0xc0) != 0x80) + ((guchar) text[i] >= 0xf0);
  return 2 * units;
}

/* Unlike iconv, this gives the five unassigned bytes a meaning, as Windows does. */
static gunichar
from_windows_1252 (guchar byte)
{
  static const gunichar2 high[] = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

  return byte >= 0x80 && byte < 0xa0 ? high[byte - 0x80] : byte;
}

gunichar
chess_encoding_read_char (const char **cursor, const char *end)
{
  const char *at = *cursor;

  if ((guchar) *at >= 0x80)
    {
      gunichar c = g_utf8_get_char_validated (at, end - at);

      if (g_unichar_validate (c))
        {
          *cursor = g_utf8_next_char (at);
          return c;
        }
    }
  *cursor = at + 1;
  return from_windows_1252 (*at);
}

/* Windows-1252 can look like UTF-8 by chance, and UTF-8 can hold a stray byte: the most wins. */
gboolean
chess_encoding_is_mostly_utf8 (const char *text, const char *end)
{
  gssize balance = 0;

  while (text < end)
    {
      const char *start = text;

      if (chess_encoding_read_char (&text, end) >= 0x80)
        balance += text - start > 1 ? text - start - 1 : -1;
    }
  return balance > 0;
}

void
chess_encoding_append_bytes (GString *out, const char *text, gsize length)
{
  const char *end = text + length;
  gboolean utf8;

  if (g_utf8_validate_len (text, length, NULL))
    {
      g_string_append_len (out, text, length);
      return;
    }

  utf8 = chess_encoding_is_mostly_utf8 (text, end);
  while (text < end)
    {
      gunichar c = utf8 ? chess_encoding_read_char (&text, end) : from_windows_1252 (*text++);

      g_string_append_unichar (out, c != 0 ? c : ' ');
    }
}

static void
append_guessed (GString *out, const char *data, gsize length)
{
  const ChessCharset *charset = chess_charset_guess (data, length, chess_language_get ()->code);

  if (charset != NULL && charset != chess_charset_get_western ())
    chess_charset_decode (charset, out, data, length);
  else
    chess_encoding_append_bytes (out, data, length);
}

char *
chess_encoding_decode (const char *data, gsize length)
{
  ChessEncoding encoding = chess_encoding_detect (data, length);
  g_autoptr (GString) text = g_string_new (NULL);

  if (encoding == CHESS_ENCODING_BINARY)
    return NULL;

  if (encoding != CHESS_ENCODING_BYTES)
    {
      if (chess_encoding_append_utf16 (text, data, length, encoding) < length ||
          strlen (text->str) < text->len)
        return NULL;
    }
  else if (length > 0 && memchr (data, '\0', length) != NULL)
    return NULL;
  else if (length > 0)
    append_guessed (text, data, length);

  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  return g_string_free (g_steal_pointer (&text), FALSE);
}
