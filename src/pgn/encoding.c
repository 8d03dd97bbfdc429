/* The encodings, characters and line ends that PGN files come in. */

#include "pgn/encoding.h"

#define SAMPLE_SIZE 4096

ChessPgnEncoding
chess_pgn_detect_encoding (const char *data, gsize length)
{
  gsize zeros[2] = { 0, 0 }, controls = 0;

  if (length >= 2 && memcmp (data, "\xff\xfe", 2) == 0)
    return CHESS_PGN_UTF16_LE;
  if (length >= 2 && memcmp (data, "\xfe\xff", 2) == 0)
    return CHESS_PGN_UTF16_BE;

  /* In UTF-16 every ASCII character has a zero byte, always on the same side. */
  length = MIN (length, SAMPLE_SIZE);
  for (gsize i = 0; i < length; i++)
    {
      zeros[i % 2] += data[i] == 0;
      controls += data[i] > 0 && data[i] < ' ' && !g_ascii_isspace (data[i]);
    }
  if (zeros[1] > length / 32 + 1 && zeros[1] > 4 * zeros[0])
    return CHESS_PGN_UTF16_LE;
  if (zeros[0] > length / 32 + 1 && zeros[0] > 4 * zeros[1])
    return CHESS_PGN_UTF16_BE;
  if (controls > length / 16 + 1 || (length > 0 && data[0] == 0))
    return CHESS_PGN_BINARY;
  return CHESS_PGN_BYTES;
}

static gunichar
unit_at (const char *data, ChessPgnEncoding encoding)
{
  int high = encoding == CHESS_PGN_UTF16_LE;

  return (guchar) data[high] << 8 | (guchar) data[!high];
}

/* GLib's converters stop at a NUL or a lone surrogate; one bad character must not hide the rest. */
gsize
chess_pgn_append_utf16 (GString *out, const char *data, gsize length, ChessPgnEncoding encoding)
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
chess_pgn_measure_utf16 (const char *text, gsize length)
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
chess_pgn_read_char (const char **cursor, const char *end)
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
static gboolean
is_mostly_utf8 (const char *text, const char *end)
{
  gssize balance = 0;

  while (text < end)
    {
      const char *start = text;

      if (chess_pgn_read_char (&text, end) >= 0x80)
        balance += text - start > 1 ? text - start - 1 : -1;
    }
  return balance > 0;
}

void
chess_pgn_append_decoded (GString *out, const char *text, gsize length)
{
  const char *end = text + length;
  gboolean utf8;

  if (g_utf8_validate_len (text, length, NULL))
    {
      g_string_append_len (out, text, length);
      return;
    }

  utf8 = is_mostly_utf8 (text, end);
  while (text < end)
    {
      gunichar c = utf8 ? chess_pgn_read_char (&text, end) : from_windows_1252 (*text++);

      g_string_append_unichar (out, c != 0 ? c : ' ');
    }
}

gboolean
chess_pgn_skip_space (const char **cursor, const char *end)
{
  const char *next = *cursor;
  gunichar c;

  if (next == end)
    return FALSE;
  c = chess_pgn_read_char (&next, end);
  if (c > ' ' && (c < 0x80 || (!g_unichar_isspace (c) && g_unichar_type (c) != G_UNICODE_FORMAT)))
    return FALSE;
  *cursor = next;
  return TRUE;
}

const char *
chess_pgn_fold_char (gunichar c)
{
  if ((c >= u'‐' && c <= u'―') || c == u'−')
    return "-";
  switch (c)
    {
    case u'×':
      return "x";
    case u'†':
      return "+";
    case u'‡':
      return "#";
    case u'½':
      return "1/2";
    case u'⁄':
      return "/";
    case 0xfe0e: /* these two choose how a figurine is drawn */
    case 0xfe0f:
      return "";
    default:
      return NULL;
    }
}

gsize
chess_pgn_fold_word (const char *start, const char *end, char word[CHESS_PGN_WORD_SIZE])
{
  char *out = word;

  while (start < end && out < word + CHESS_PGN_WORD_SIZE - 5)
    {
      gunichar c;

      if ((guchar) *start < 0x80)
        {
          *out++ = *start++;
          continue;
        }
      c = chess_pgn_read_char (&start, end);
      if (chess_pgn_fold_char (c) != NULL)
        out = g_stpcpy (out, chess_pgn_fold_char (c));
      else
        out += g_unichar_to_utf8 (c, out);
    }
  if (start < end)
    out = word;
  *out = '\0';
  return out - word;
}

guint
chess_pgn_count_lines (const char *start, const char *end)
{
  guint lines = 0;

  for (const char *at = start; (at = memchr (at, '\n', end - at)) != NULL; at++)
    lines++;
  for (const char *at = start; (at = memchr (at, '\r', end - at)) != NULL; at++)
    lines += at + 1 == end || at[1] != '\n';
  return lines;
}
