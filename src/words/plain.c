#include "words/plain.h"

gunichar
chess_plain_character (gunichar c)
{
  if (c < 0x80)
    return c;
  if (c >= u'！' && c <= u'～')
    return c - u'！' + '!';
  if (g_unichar_isdigit (c))
    return '0' + g_unichar_digit_value (c);
  if (g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION)
    return '-';

  switch (c)
    {
    case u'−':
    case u'ー':
      return '-';
    case u'×':
    case u'✕':
      return 'x';
    case u'†':
      return '+';
    case u'‡':
      return '#';
    case u'⁄':
    case u'∕':
      return '/';
    default:
      return c;
    }
}

gboolean
chess_is_invisible (gunichar c)
{
  /* The last two choose how a figurine is drawn. */
  return g_unichar_type (c) == G_UNICODE_FORMAT || c == 0xfe0e || c == 0xfe0f;
}

void
chess_remove_direction_overrides (GString *text)
{
  gsize length = 0;

  for (const char *at = text->str, *next; *at != '\0'; at = next)
    {
      gunichar c = g_utf8_get_char (at);

      next = g_utf8_next_char (at);
      if ((c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069))
        continue;
      while (at < next)
        text->str[length++] = *at++;
    }
  g_string_truncate (text, length);
}

char *
chess_plain_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == '\n' || c == '\r')
        g_string_append_c (plain, '\n');
      else if (g_unichar_isspace (c) || c == '\v')
        g_string_append_c (plain, ' ');
      else if (!chess_is_invisible (c))
        g_string_append_unichar (plain, chess_plain_character (c));
    }
  return g_string_free (plain, FALSE);
}
