/* The rule book in any language that we ship. */

#include "book/book.h"

#include <glib/gi18n.h>

#include "book/book-resources.h"
#include "book/mallard.h"
#include "words/language.h"

G_DEFINE_QUARK (chess_book_error, chess_book_error)

/* NULL if there is no book in @language. */
static ChessBook *
load (const char *language)
{
  g_autofree char *path = g_strdup_printf ("/book/%s.book", language);
  g_autoptr (GBytes) xml = g_resource_lookup_data (chess_book_get_resource (), path, 0, NULL);
  g_autoptr (GError) error = NULL;
  ChessBook book = { 0 };

  if (xml == NULL)
    return NULL;

  book.topics = chess_mallard_read (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml),
                                    &book.title, &error);
  if (book.topics == NULL)
    g_error ("The rule book in “%s” was built wrongly: %s", language, error->message);

  for (guint i = 0; i < book.topics->len; i++)
    chess_topic_sort_terms (book.topics->pdata[i]);
  book.language = g_strdup (language);
  return g_memdup2 (&book, sizeof book);
}

const ChessBook *
chess_book_get (const char *language)
{
  static GHashTable *shelf;
  ChessBook *book;

  if (language == NULL || *language == '\0')
    language = chess_language_get ()->code;
  if (shelf == NULL)
    shelf = g_hash_table_new (g_str_hash, g_str_equal);

  book = g_hash_table_lookup (shelf, language);
  if (book)
    return book;

  book = load (language);
  if (book == NULL)
    return chess_book_get ("en");

  g_hash_table_insert (shelf, book->language, book);
  return book;
}

const ChessTopic *
chess_book_find_topic (const ChessBook *self, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *readable = NULL;

  for (guint i = 0; i < self->topics->len; i++)
    {
      const ChessTopic *topic = self->topics->pdata[i];

      if (g_ascii_strcasecmp (topic->id, id) == 0)
        return topic;
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", topic->id);
    }

  readable = g_utf8_make_valid (id, -1);
  g_set_error (error, CHESS_BOOK_ERROR, CHESS_BOOK_ERROR_UNKNOWN_TOPIC,
               /* Translators: the second %s is a list of names that are not translated. */
               _ ("The rule book has no topic “%s”. The topics are: %s"), readable, ids->str);
  return NULL;
}

const ChessTopic *
chess_book_get_neighbor (const ChessBook *self, const ChessTopic *topic, int offset)
{
  guint index;

  if (!g_ptr_array_find (self->topics, topic, &index))
    g_return_val_if_reached (NULL);

  /* Going back past the start wraps round to a huge index. */
  index += offset;
  return index < self->topics->len ? self->topics->pdata[index] : NULL;
}

gboolean
chess_book_opens_chapter (const ChessBook *self, const ChessTopic *topic)
{
  const ChessTopic *previous = chess_book_get_neighbor (self, topic, -1);

  return previous == NULL || !g_str_equal (previous->chapter, topic->chapter);
}
