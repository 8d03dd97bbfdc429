/* Finding topics by their words, however the reader's keyboard spells them. */

#include "book/search.h"

#include <string.h>

#include "words/fold.h"

enum
{
  KHMER_DA = 0x178a,
  KHMER_TA = 0x178f,
  KHMER_COENG = 0x17d2,
};

/* Irish puts an h after a consonant to suit the word before: banríon, an bhanríon. */
static gboolean
is_lenition (gunichar previous, gunichar c)
{
  return c == 'h' && previous > 0 && previous < 128 && strchr ("bcdfgmpst", previous);
}

static char *
fold (const char *text, const char *language)
{
  g_autofree char *plain = chess_fold_text (text);
  gboolean irish = g_str_equal (language, "ga");
  GString *folded = g_string_new (NULL);
  gunichar previous = 0;

  for (const char *p = plain; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (irish && is_lenition (previous, c))
        continue;

      /* Written below another letter these two look the same, and people type either. */
      if (previous == KHMER_COENG && c == KHMER_TA)
        c = KHMER_DA;
      else if (g_unichar_isspace (c) || (g_unichar_ispunct (c) && c != '#'))
        c = ' ';

      g_string_append_unichar (folded, c);
      previous = c;
    }
  return g_string_free (folded, FALSE);
}

static gboolean
holds_words (const char *text, const char *language, char **words)
{
  g_autofree char *folded = fold (text, language);

  for (; *words; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;
  return TRUE;
}

GPtrArray *
chess_book_search (const ChessBook *self, const char *query)
{
  g_autofree char *folded = fold (query, self->language);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GPtrArray *found = g_ptr_array_new ();
  int n_titles = 0;

  for (guint i = 0; i < self->topics->len; i++)
    {
      ChessTopic *topic = self->topics->pdata[i];
      g_autofree char *names = g_strjoin (" ", topic->title, topic->id, NULL);
      g_autofree char *text = chess_topic_to_text (topic);

      if (holds_words (names, self->language, words))
        g_ptr_array_insert (found, n_titles++, topic);
      else if (holds_words (text, self->language, words))
        g_ptr_array_add (found, topic);
    }
  return found;
}
