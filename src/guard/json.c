#include "guard/json.h"

#include <string.h>

#define ESCAPE_LENGTH 6

/* The UTF-16 unit that the escape at @at stands for, or -1. */
static int
read_escape (const char *at, const char *end)
{
  int unit = 0;

  if (end - at < ESCAPE_LENGTH || at[0] != '\\' || at[1] != 'u')
    return -1;
  for (int i = 2; i < ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit << 4 | g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

/* The length of the escape at @at, or 0 for a broken one or half a surrogate pair. */
static int
measure_escape (const char *at, const char *end)
{
  int unit = read_escape (at, end);

  if (unit < 0)
    return end - at >= 2 && strchr ("\"\\/bfnrt", at[1]) != NULL ? 2 : 0;
  if ((unit & ~0x7FF) != 0xD800)
    return ESCAPE_LENGTH;
  return unit < 0xDC00 && (read_escape (at + ESCAPE_LENGTH, end) & ~0x3FF) == 0xDC00
             ? 2 * ESCAPE_LENGTH
             : 0;
}

gboolean
chess_json_is_safe (const char *text, gsize length, int max_depth)
{
  gboolean quoted = FALSE;
  int depth = 0, step;

  if (length == 0 || (*text != '{' && *text != '[') || !g_utf8_validate_len (text, length, NULL))
    return FALSE;

  for (const char *at = text, *end = text + length; at < end; at += step)
    {
      step = quoted && *at == '\\' ? measure_escape (at, end) : 1;
      if (step == 0 || (depth == 0 && at > text && !g_ascii_isspace (*at)))
        return FALSE;
      quoted ^= *at == '"';
      if (quoted)
        continue;
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
      if (depth > max_depth || strchr ("'/#\\", *at) != NULL)
        return FALSE;
    }
  return TRUE;
}

void
chess_json_mend (char *text)
{
  const char *end = text + strlen (text);
  int step;

  for (char *at = strchr (text, '\\'); at != NULL; at = strchr (at + MAX (step, 1), '\\'))
    {
      step = measure_escape (at, end);
      if (step == 0 && read_escape (at, end) >= 0)
        {
          memset (at + 2, 'f', 3);
          at[5] = 'd';
        }
    }
}
