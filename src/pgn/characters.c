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
      if (!chess_is_invisible (c))
        out += g_unichar_to_utf8 (chess_plain_character (c), out);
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
