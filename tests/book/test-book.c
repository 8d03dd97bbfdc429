/* The book is whole in every language, and holds every topic that the program links to. */

#include <string.h>

#include "book/book.h"
#include "words/language.h"
#include "words/rules.h"

static void
assert_has_topic (const char *id)
{
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (id);
  chess_book_find_topic (chess_book_get ("en"), id, &error);
  g_assert_no_error (error);
}

static void
test_refusal_topics (void)
{
  for (int reason = CHESS_REFUSAL_LEGAL + 1; reason < CHESS_N_REFUSALS; reason++)
    for (int role = 0; role < CHESS_N_ROLES; role++)
      assert_has_topic (
          chess_refusal_get_topic (&(ChessRefusal){ .reason = reason, .role = role }));
}

static void
test_ending_topics (void)
{
  for (int ending = CHESS_ENDING_NONE + 1; ending < CHESS_N_ENDINGS; ending++)
    assert_has_topic (chess_ending_get_topic (ending));
}

static gboolean
has_english_term (const ChessTopic *topic, const char *term)
{
  for (guint i = 0; i < topic->blocks->len; i++)
    {
      const ChessBlock *block = topic->blocks->pdata[i];

      if (g_strcmp0 (block->english ? block->english : block->term, term) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
assert_same_shape (const ChessTopic *topic, const ChessTopic *english)
{
  g_assert_cmpstr (topic->id, ==, english->id);
  g_assert_cmpuint (topic->blocks->len, ==, english->blocks->len);

  for (guint i = 0; i < topic->blocks->len; i++)
    {
      const ChessBlock *block = topic->blocks->pdata[i], *original = english->blocks->pdata[i];

      g_assert_cmpint (block->kind, ==, original->kind);
      g_assert_cmpstr (block->text, >, "");
      g_assert_cmpstr (block->action, ==, original->action);
      if (block->kind == CHESS_BLOCK_TERM && block->action == NULL)
        g_assert_true (has_english_term (topic, original->term));
    }
  for (guint i = 0; i < topic->related->len; i++)
    assert_has_topic (topic->related->pdata[i]);
}

static void
test_languages (void)
{
  const ChessBook *english = chess_book_get ("en");
  gsize n_languages;
  const ChessLanguage *languages = chess_language_list (&n_languages);

  for (gsize i = 0; i < n_languages; i++)
    {
      const ChessBook *book = chess_book_get (languages[i].code);

      g_assert_cmpstr (book->language, ==, languages[i].code);
      g_assert_cmpuint (book->topics->len, ==, english->topics->len);
      for (guint j = 0; j < book->topics->len; j++)
        assert_same_shape (book->topics->pdata[j], english->topics->pdata[j]);
    }
  g_assert_true (chess_book_get ("tlh") == english);
}

static void
test_order (void)
{
  const ChessBook *book = chess_book_get ("en");
  const ChessTopic *king = chess_book_find_topic (book, "King", NULL);
  const ChessTopic *queen = chess_book_get_neighbor (book, king, 1);

  g_assert_cmpstr (queen->id, ==, "queen");
  g_assert_cmpstr (queen->chapter, ==, "The pieces");
  g_assert_true (chess_book_opens_chapter (book, king));
  g_assert_false (chess_book_opens_chapter (book, queen));
  g_assert_null (
      chess_book_get_neighbor (book, chess_book_find_topic (book, "learning", NULL), -1));
  g_assert_null (chess_book_get_neighbor (book, chess_book_find_topic (book, "glossary", NULL), 1));
}

static void
test_glossary_order (void)
{
  /* A language, and terms that stand together in its glossary. */
  static const char *const rows[][2] = {
    { "en", "|En passant|Endgame|File|" },
    { "ga", "|Ardú|Banríon|Beart ceadaithe|Caiseal|Caisliú|Céile comhraic|Ceithearnach|" },
    { "fr", "|Diagonale|Échec|Échec et mat|Enfilade|" },
    { "vi", "|Cột|Đối thủ|Đòn chĩa|Đòn ghim|Đòn xiên|Đường chéo|Hàng|" },
    { "uk", "|Здатися|Кінь|Король|Мат|" },
    { "ar", "|استسلام|أسر|افتتاح|" },
    { "km", "|សេះ|ស៊ី|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const ChessTopic *topic =
          chess_book_find_topic (chess_book_get (rows[i][0]), "glossary", NULL);
      g_autoptr (GString) terms = g_string_new ("|");

      for (guint j = 0; j < topic->blocks->len; j++)
        g_string_append_printf (terms, "%s|", ((ChessBlock *) topic->blocks->pdata[j])->term);
      if (strstr (terms->str, rows[i][1]) == NULL)
        g_error ("%s is not in %s", rows[i][1], terms->str);
    }
}

static void
test_unknown_topic (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (chess_book_find_topic (chess_book_get ("en"), "rocket\xff", &error));
  g_assert_error (error, CHESS_BOOK_ERROR, CHESS_BOOK_ERROR_UNKNOWN_TOPIC);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_nonnull (strstr (error->message, "rocket"));
  g_assert_nonnull (strstr (error->message, "en-passant, castling"));
}

/* A caption is also printed, and shown in Yelp, where no board answers a try. */
static void
test_captions_suit_paper (void)
{
  const GPtrArray *topics = chess_book_get ("en")->topics;

  for (guint i = 0; i < topics->len; i++)
    {
      const GPtrArray *blocks = ((ChessTopic *) topics->pdata[i])->blocks;

      for (guint j = 0; j < blocks->len; j++)
        {
          const ChessBlock *block = blocks->pdata[j];

          if (block->diagram != NULL &&
              g_regex_match_simple ("\\b(try|click|drag)\\b", block->text, G_REGEX_CASELESS, 0))
            g_test_fail_printf ("Not for paper: %s", block->text);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/book/refusal-topics", test_refusal_topics);
  g_test_add_func ("/book/ending-topics", test_ending_topics);
  g_test_add_func ("/book/languages", test_languages);
  g_test_add_func ("/book/order", test_order);
  g_test_add_func ("/book/glossary-order", test_glossary_order);
  g_test_add_func ("/book/captions-suit-paper", test_captions_suit_paper);
  g_test_add_func ("/book/unknown-topic", test_unknown_topic);
  return g_test_run ();
}
