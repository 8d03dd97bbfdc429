/* ficheall-cli rules: the rule book, or one topic, as plain text. */

#include <glib/gi18n.h>

#include "book/book.h"
#include "cli/command.h"

static void
print_topic (const ChessTopic *topic)
{
  g_autofree char *text = chess_topic_to_text (topic);

  g_print ("%s", text);
}

static void
print_book (const ChessBook *book)
{
  g_print ("%s\n", book->title);
  for (guint i = 0; i < book->topics->len; i++)
    {
      g_print ("\n");
      print_topic (book->topics->pdata[i]);
    }
}

ChessExit
chess_cli_rules (int argc, char **argv)
{
  ChessExit status = chess_cli_parse (&argc, &argv, "[TOPIC]", NULL, NULL);
  g_autoptr (GError) error = NULL;
  const ChessTopic *topic;

  if (status != CHESS_EXIT_DONE)
    return status;
  if (argc > 2)
    return chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("Give one topic, or none."));

  if (argc == 1)
    {
      print_book (chess_book_get (NULL));
      return CHESS_EXIT_DONE;
    }

  topic = chess_book_find_topic (chess_book_get (NULL), argv[1], &error);
  if (topic == NULL)
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, "%s", error->message);

  print_topic (topic);
  return CHESS_EXIT_DONE;
}
