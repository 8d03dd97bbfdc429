/* The spaces, signs and line ends that PGN files come with. */

#include "pgn/characters.h"

gboolean
chess_pgn_skip_space (const char **cursor, const char *end)
{
  const char *next = *cursor;
  gunichar c;

  if (next == end)
    return FALSE;
  c = chess_encoding_read_char (&next, end);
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
      c = chess_encoding_read_char (&start, end);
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
