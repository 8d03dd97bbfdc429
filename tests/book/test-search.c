/* Search finds words however they are typed. */

#include "book/mallard.h"
#include "book/search.h"

static const char pages[] =
    "<page id='rules'><section><title>All</title><links groups='1 2 3 4 5'/></section></page>"
    "<page id='1'><title>Sáinn</title><p>Ionsaíonn an bhanríon an rí.</p></page>"
    "<page id='2'><title>An bhanríon</title><p>D’imir sí marbhsháinn.</p></page>"
    "<page id='3'><title>ស្ដេច</title><p>អុក\u200bងាប់</p></page>"
    "<page id='4'><title>ទូក</title><p>ដើរ\u200bត្រង់</p></page>"
    "<page id='5'><title>Đòn ghim</title><p>Białe, ışık, cœur.</p></page>";

typedef struct
{
  const char *path, *language, *query, *found;
} SearchCase;

static const SearchCase cases[] = {
  { "/search/empty", "ga", " ", "12345" },
  { "/search/no-accents", "ga", "ionsaionn", "1" },
  { "/search/plain-keyboard", "vi", "don biale isik coeur", "5" },
  { "/search/capitals", "ga", "MARBHSHÁINN", "2" },
  { "/search/decomposed-accent", "ga", "ionsai\u0301onn", "1" },
  { "/search/lenition-and-title-first", "ga", "banrion", "21" },
  { "/search/every-word", "ga", "imir sainn", "2" },
  { "/search/apostrophe", "ga", "d'imir", "2" },
  { "/search/nothing", "ga", "roicéad", "" },
  { "/search/no-word-breaks", "km", "អុកងាប់", "3" },
  { "/search/word-breaks", "km", "អុក\u200bងាប់", "3" },
  { "/search/look-alike-letters", "km", "ស្តេច", "3" },
  { "/search/vowels-count", "km", "ទុក", "" },
  { "/search/bad-bytes", "km", "\xff ទូក", "4" },
};

static void
test_search (gconstpointer data)
{
  const SearchCase *row = data;
  g_autofree char *title = NULL;
  g_autoptr (GPtrArray) topics = chess_mallard_read (pages, -1, &title, NULL);
  ChessBook book = { (char *) row->language, title, topics };
  g_autoptr (GPtrArray) found = chess_book_search (&book, row->query);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append (ids, ((ChessTopic *) found->pdata[i])->id);
  g_assert_cmpstr (ids->str, ==, row->found);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_search);
  return g_test_run ();
}
