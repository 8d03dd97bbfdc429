#include "speech/pronunciation.h"

#include <string.h>

#include "words/plain.h"

/* A square, or a file's letter that stands alone. */
#define SQUARE "(?<![\\p{Latin}’'])([a-h])(?:([1-8])(?![0-9])|(?![\\p{Latin}0-9’']))"

/* The nouns that our Irish counts, with their mutations. */
#define IRISH_COUNT                                                                                \
  "(?<![\\w.,:])([2-9]|10)(?= (m?bh?eart|g?ch?earnóg|b?ph?ointe|b?ph?íosa|réalta|lá\\b))"

typedef struct
{
  const char *language;
  const char *voice;
  GUnicodeScript script;
  const char *files[8]; /* the names of a to h, where the voice has them wrong */
  const char *ranks[8];
  void (*mend) (GString *text);
} Pronunciation;

static void
replace_all (GString *text, const char *pattern, GRegexEvalCallback replace, gconstpointer data)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *result =
      g_regex_replace_eval (regex, text->str, -1, 0, 0, replace, (gpointer) data, NULL);

  g_string_assign (text, result);
}

static gboolean
append_word (const GMatchInfo *match, GString *result, gpointer word)
{
  g_string_append (result, word);
  return FALSE;
}

/* The a-file is not the article. */
static void
mend_english (GString *text)
{
  replace_all (text, "\\ba(?= to h\\b|-file|-pawn)", append_word, "eigh");
}

static gboolean
append_irish_count (const GMatchInfo *match, GString *result, gpointer data)
{
  static const char *const counts[] = { "dhá",    "trí",  "ceithre", "cúig", "sé",
                                        "seacht", "ocht", "naoi",    "deich" };
  g_autofree char *digits = g_match_info_fetch (match, 1);

  g_string_append (result, counts[g_ascii_strtoull (digits, NULL, 10) - 2]);
  return FALSE;
}

/* The voice says "a dó", which names the number but counts nothing. */
static void
mend_irish (GString *text)
{
  replace_all (text, IRISH_COUNT, append_irish_count, NULL);
}

/* English comes first. Khmer has no voice, and the Japanese one cannot read kanji. */
static const Pronunciation pronunciations[] = {
  { "en", "en", G_UNICODE_SCRIPT_LATIN, .mend = mend_english },
  { "ga",
    "ga",
    G_UNICODE_SCRIPT_LATIN,
    { "á", "bé", "cé", "dé", "é", "eif", "gé", "héis" },
    .mend = mend_irish },
  { "es", "es", G_UNICODE_SCRIPT_LATIN },
  { "fr", "fr", G_UNICODE_SCRIPT_LATIN },
  { "de", "de", G_UNICODE_SCRIPT_LATIN },
  { "pt_BR", "pt-BR", G_UNICODE_SCRIPT_LATIN, { "á", "bê", "cê", "dê", "é", "éfe", "gê", "agá" } },
  { "uk", "uk", G_UNICODE_SCRIPT_CYRILLIC, { "а", "бе", "це", "де", "е", "еф", "же", "аш" } },
  { "ar", "ar", G_UNICODE_SCRIPT_ARABIC, { "إيه", "بي", "سي", "دي", "إي", "إف", "جي", "إتش" } },
  { "it", "it", G_UNICODE_SCRIPT_LATIN },
  { "pl", "pl", G_UNICODE_SCRIPT_LATIN },
  { "tr", "tr", G_UNICODE_SCRIPT_LATIN },
  { "ru", "ru", G_UNICODE_SCRIPT_CYRILLIC, { "а", "бэ", "цэ", "дэ", "е", "эф", "жэ", "аш" } },
  { "vi", "vi", G_UNICODE_SCRIPT_LATIN },
  { "id", "id", G_UNICODE_SCRIPT_LATIN },
  { "hi", "hi", G_UNICODE_SCRIPT_DEVANAGARI, { "ए", "बी", "सी", "डी", "ई", "एफ़", "जी", "एच" } },
  { "zh_CN",
    "cmn-latn-pinyin",
    G_UNICODE_SCRIPT_HAN,
    { "诶", "比", "西", "迪", "伊", "艾弗", "吉", "艾尺" },
    { "一", "二", "三", "四", "五", "六", "七", "八" } },
  { "sw", "sw", G_UNICODE_SCRIPT_LATIN },
};

static const Pronunciation *
look_up (const char *language)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pronunciations); i++)
    if (g_str_equal (pronunciations[i].language, language))
      return &pronunciations[i];
  return NULL;
}

static gboolean
append_square (const GMatchInfo *match, GString *result, gpointer data)
{
  const Pronunciation *self = data;
  g_autofree char *square = g_match_info_fetch (match, 0);
  char file = square[0], rank = square[1];

  /* Alone, these two are words. */
  if (rank == '\0' && self->script == G_UNICODE_SCRIPT_LATIN && strchr ("ae", file) != NULL)
    {
      g_string_append_c (result, file);
      return FALSE;
    }

  if (result->len > 0 && g_ascii_isdigit (result->str[result->len - 1]))
    g_string_append_c (result, ' ');
  g_string_append (result, self->files[file - 'a']);
  if (rank != '\0' && self->ranks[0] != NULL)
    g_string_append (result, self->ranks[rank - '1']);
  else if (rank != '\0')
    g_string_append_printf (result, " %c", rank);
  return FALSE;
}

static gboolean
can_read (const Pronunciation *self, GUnicodeScript script)
{
  return script == self->script || script == G_UNICODE_SCRIPT_LATIN ||
         script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_INHERITED;
}

/* Leaves out other scripts, which would be read as code points, and the whole of a line that is
 * mostly in one. Returns how many letters of the voice's own script it kept. */
static int
append_readable (const Pronunciation *self, GString *text, const char *line)
{
  gsize start = text->len;
  int n_own = 0, n_kept = 0, n_foreign = 0;

  if (start > 0)
    g_string_append_c (text, '\n');
  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      GUnicodeScript script = g_unichar_get_script (c);

      if (!can_read (self, script))
        n_foreign++;
      else if (!chess_is_invisible (c) && c != 0x2022 /* a bullet */)
        {
          g_string_append_unichar (text, c);
          n_kept += g_unichar_isalnum (c);
          n_own += script == self->script;
        }
    }
  if (n_kept > n_foreign)
    return n_own;

  g_string_truncate (text, start);
  return 0;
}

gboolean
chess_has_voice (const char *language)
{
  return look_up (language) != NULL;
}

char *
chess_pronounce (const char *language, const char *text, const char **voice)
{
  const Pronunciation *self = look_up (language);
  g_autoptr (GString) spoken = g_string_new (NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  int n_own = 0;

  if (self == NULL)
    return NULL;

  for (GStrv line = lines; *line != NULL; line++)
    n_own += append_readable (self, spoken, *line);
  if (spoken->len == 0)
    return NULL;

  /* Text that has yet to be translated. */
  if (n_own == 0 && self->script != G_UNICODE_SCRIPT_LATIN)
    self = &pronunciations[0];

  if (self->mend != NULL)
    self->mend (spoken);
  if (self->files[0] != NULL)
    replace_all (spoken, SQUARE, append_square, self);
  *voice = self->voice;
  return g_strdup (spoken->str);
}
