#include "chat/text.h"

#include <string.h>

/* No script needs more marks on one letter, and a tower of them covers the lines above. */
#define MAX_MARKS 5

static gboolean
overrides_direction (gunichar c)
{
  return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

char *
chess_text_dup_clean (const char *text, glong max_length)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);
  gboolean visible = FALSE, space = FALSE;
  glong length = 0;
  int marks = 0;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      marks = g_unichar_ismark (c) ? marks + 1 : 0;
      if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
        space = length > 0;
      else if (!overrides_direction (c) && marks <= MAX_MARKS)
        {
          length += 1 + space;
          if (length > max_length)
            break;
          if (space)
            g_string_append_c (clean, ' ');
          g_string_append_unichar (clean, c);
          visible |= !g_unichar_iszerowidth (c);
          space = FALSE;
        }
    }
  if (!visible)
    g_string_truncate (clean, 0);
  return g_string_free (clean, FALSE);
}

static gboolean
is_square (const char *at)
{
  char file = g_ascii_tolower (at[0]);

  return file >= 'a' && file <= 'h' && at[1] >= '1' && at[1] <= '8';
}

/* Whether the Latin word that @at is in holds nothing before it but the start of a move. */
static gboolean
starts_well (const char *text, const char *at)
{
  gboolean captures = at > text && at[-1] == 'x';

  at -= captures;
  if (at - text >= 2 && is_square (at - 2))
    at -= 2;
  else if (at > text && strchr ("abcdefgh12345678", at[-1]) != NULL &&
           (captures || (at - text >= 2 && strchr ("KQRBN", at[-2]) != NULL)))
    at--;
  if (at > text && strchr ("KQRBN", at[-1]) != NULL)
    at--;
  return at == text || !g_ascii_isalnum (at[-1]);
}

const char *
chess_text_find_square (const char *text, const char *from, ChessSquare *square)
{
  for (const char *at = from; *at != '\0'; at++)
    {
      if (!is_square (at) || !starts_well (text, at))
        continue;
      if (g_ascii_isalnum (at[2]) && !is_square (at + 2 + (at[2] == 'x')))
        continue;

      *square = chess_square (g_ascii_tolower (at[0]) - 'a', at[1] - '1');
      return at;
    }
  return NULL;
}

char *
chess_text_dup_markup (const char *text)
{
  GString *markup = g_string_new (NULL);
  g_autofree char *rest = NULL;
  const char *from = text, *at;
  ChessSquare square;

  for (; (at = chess_text_find_square (text, from, &square)) != NULL; from = at + 2)
    {
      g_autofree char *before = g_markup_escape_text (from, at - from);

      g_string_append_printf (markup, "%s<a href=\"%.2s\">%.2s</a>", before, at, at);
    }
  rest = g_markup_escape_text (from, -1);
  return g_string_free (g_string_append (markup, rest), FALSE);
}
