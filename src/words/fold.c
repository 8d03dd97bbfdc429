/* Text for searching and sorting. */

#include "words/fold.h"

/* Khmer and Hindi vowels are combining marks too, so only the accents of Latin, Greek and Cyrillic
 * and the optional signs of Arabic count. Format characters include the zero-width space between
 * Khmer words. */
static gboolean
is_ignored (gunichar c)
{
  return (c >= 0x0300 && c <= 0x036f) || (c >= 0x064b && c <= 0x065f) ||
         g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* The letters of our languages that have no accent to take off. g_str_to_ascii() knows only some.
 */
static void
append_plain (GString *folded, gunichar c)
{
  static const struct
  {
    gunichar letter;
    const char *plain;
  } letters[] = { { u'đ', "d" }, { u'ı', "i" }, { u'ł', "l" }, { u'œ', "oe" } };

  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++)
    if (c == letters[i].letter)
      {
        g_string_append (folded, letters[i].plain);
        return;
      }
  g_string_append_unichar (folded, c);
}

char *
chess_fold_text (const char *text)
{
  g_autofree char *valid = NULL;
  g_autofree char *lower = NULL;
  g_autofree char *parted = NULL;
  GString *folded;

  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  valid = g_utf8_make_valid (text, -1);
  lower = g_utf8_casefold (valid, -1);
  parted = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  folded = g_string_new (NULL);
  for (const char *at = parted; *at != '\0'; at = g_utf8_next_char (at))
    if (!is_ignored (g_utf8_get_char (at)))
      append_plain (folded, g_utf8_get_char (at));
  return g_string_free (folded, FALSE);
}

/* Unicode has each of our alphabets in order, but for three letters of Ukrainian. */
static int
get_place (gunichar c)
{
  switch (c)
    {
    case u'ґ':
      return 2 * u'г' + 1;
    case u'є':
      return 2 * u'е' + 1;
    case u'і':
      return 2 * u'и' + 1;
    default:
      return 2 * (int) c;
    }
}

int
chess_fold_compare (const char *a, const char *b)
{
  g_autofree char *folded_a = chess_fold_text (a);
  g_autofree char *folded_b = chess_fold_text (b);

  for (a = folded_a, b = folded_b; *a != '\0' && g_utf8_get_char (a) == g_utf8_get_char (b);)
    {
      a = g_utf8_next_char (a);
      b = g_utf8_next_char (b);
    }
  return get_place (g_utf8_get_char (a)) - get_place (g_utf8_get_char (b));
}
