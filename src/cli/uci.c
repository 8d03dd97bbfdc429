/* ficheall-cli uci: reads commands, acts at once on the urgent ones and queues the rest. */

#include <stdio.h>

#include "cli/command.h"
#include "cli/uci-session.h"

/* Ten times the longest game that the rules allow. */
#define MAX_LINE_LENGTH (1 << 20)

static const char *const commands[] = {
  "uci",      "debug", "isready", "setoption", "register", "ucinewgame",
  "position", "go",    "stop",    "ponderhit", "quit",     NULL,
};

typedef struct
{
  ChessUciSession session;
  GAsyncQueue *lines; /* each begins with a command; an empty one is the last */
  int n_searches;
} Reader;

/* Cuts up @line. The words point into it. */
static char **
split_words (char *line)
{
  GPtrArray *words = g_ptr_array_new ();
  char *rest = NULL;

  for (char *word = strtok_r (line, " ", &rest); word; word = strtok_r (NULL, " ", &rest))
    g_ptr_array_add (words, word);
  g_ptr_array_add (words, NULL);
  return (char **) g_ptr_array_free (words, FALSE);
}

static gpointer
obey_lines (gpointer data)
{
  Reader *reader = data;

  for (;;)
    {
      g_autofree char *line = g_async_queue_pop (reader->lines);
      g_autofree char **words = split_words (line);

      if (!words[0])
        return NULL;
      chess_uci_session_obey (&reader->session, words);
    }
}

/* Turns every kind of blank into a space. False at the end of the input. */
static bool
read_line (GString *line)
{
  int byte;

  g_string_truncate (line, 0);
  while ((byte = getchar ()) != EOF && byte != '\n' && byte != '\r')
    if (line->len <= MAX_LINE_LENGTH)
      g_string_append_c (line, byte < ' ' ? ' ' : (char) byte);

  if (line->len > MAX_LINE_LENGTH)
    {
      chess_uci_complain ("line too long", line->str);
      g_string_truncate (line, 0);
    }
  if (g_str_has_prefix (line->str, "\xef\xbb\xbf"))
    g_string_erase (line, 0, 3);
  return byte != EOF || line->len > 0;
}

/* False after `quit`. */
static bool
dispatch (Reader *reader, const char *line)
{
  ChessUciSignals *signals = &reader->session.signals;
  g_autofree char *copy = g_strdup (line);
  g_autofree char **words = split_words (copy);
  char **command = words;

  /* The protocol says to skip unknown words and try the rest of the line. */
  while (*command && !g_strv_contains (commands, *command))
    command++;
  if (command != words)
    chess_uci_complain ("unknown command", words[0]);
  if (!*command)
    return true;

  if (g_str_equal (*command, "stop") || g_str_equal (*command, "quit"))
    chess_uci_signal (signals, &signals->stopped, reader->n_searches);
  else if (g_str_equal (*command, "ponderhit"))
    chess_uci_signal (signals, &signals->ponder_hit, reader->n_searches);
  else if (g_str_equal (*command, "isready") &&
           reader->n_searches >
               MAX (g_atomic_int_get (&signals->answered), g_atomic_int_get (&signals->stopped)))
    chess_uci_say ("readyok");
  else
    {
      reader->n_searches += g_str_equal (*command, "go");
      g_async_queue_push (reader->lines, g_strdup (line + (*command - copy)));
    }
  return !g_str_equal (*command, "quit");
}

ChessExit
chess_cli_uci (int argc, char **argv)
{
  ChessExit status = chess_cli_parse (&argc, &argv, NULL, NULL, NULL);
  g_autoptr (GAsyncQueue) lines = g_async_queue_new ();
  g_autoptr (GString) line = g_string_new (NULL);
  Reader reader = { .lines = lines };
  GThread *worker;

  if (status != CHESS_EXIT_DONE)
    return status;

  chess_uci_session_init (&reader.session);
  worker = g_thread_new ("uci", obey_lines, &reader);
  while (read_line (line) && dispatch (&reader, line->str))
    continue;

  chess_uci_signal (&reader.session.signals, &reader.session.signals.abandoned, reader.n_searches);
  g_async_queue_push (lines, g_strdup (""));
  g_thread_join (worker);
  chess_uci_session_clear (&reader.session);
  return CHESS_EXIT_DONE;
}
