/* Reading Mallard pages. */

#include "book/mallard.h"

#define INDEX                                                                                      \
  "<page id='rules'><title>Book</title><section><title>One</title><links groups='a'/></section></page>"
#define PAGE(body) "<?xml version='1.0'?><page id='a'><title>A</title>" body "</page>"

static GPtrArray *
read_pages (const char *xml, GError **error)
{
  g_autofree char *title = NULL;

  return chess_mallard_read (xml, -1, &title, error);
}

static void
test_text (void)
{
  g_autoptr (GPtrArray) topics =
      read_pages (PAGE ("<p>\n 1 &lt; 2\n  <em>&amp;</em> <gui>so</gui> </p>") INDEX, NULL);
  const ChessBlock *block = ((ChessTopic *) topics->pdata[0])->blocks->pdata[0];

  g_assert_cmpstr (block->text, ==, "1 < 2 & so");
  g_assert_cmpstr (block->markup, ==, "1 &lt; 2 <b>&amp;</b> so");
}

static void
test_blocks (void)
{
  g_autoptr (GPtrArray) topics = read_pages (
      INDEX "<page id='a'><info><credit><name>Translator</name></credit></info><title>A</title>"
            "<list><item><p>First</p></item></list><section><title>Words</title><terms>"
            "<item><title>Rí</title><p style='english'>King</p><p>Meaning</p></item>"
            "<item><title>Pin</title><p style='english'>Pin</p><p>Same</p></item>"
            "</terms></section></page>",
      NULL);
  g_autofree char *text = chess_topic_to_text (topics->pdata[0]);

  g_assert_cmpstr (text, ==, "A\n• First\nWords\nRí (King): Meaning\nPin: Same\n");
}

static void
test_refused (void)
{
  static const char *const books[] = {
    INDEX,
    PAGE (""),
    INDEX PAGE ("") PAGE (""),
    INDEX PAGE ("") "<page id='unlisted'/>",
    INDEX PAGE ("<table/>"),
    INDEX PAGE ("<figure/>"),
    INDEX PAGE ("<figure chess:fen='8/8'/>"),
    INDEX "<page id='a'><p>Cut short",
    "<p>No page</p>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (books); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_pages (books[i], &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mallard/text", test_text);
  g_test_add_func ("/mallard/blocks", test_blocks);
  g_test_add_func ("/mallard/refused", test_refused);
  return g_test_run ();
}
