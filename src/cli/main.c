/* ficheall-cli: finds the command and runs it. */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#include "base/process.h"
#include "cli/command.h"
#include "words/language.h"
#include "words/rules.h"

typedef struct
{
  const char *name;
  ChessExit (*run) (int argc, char **argv);
  const char *summary;
} Command;

static const Command commands[] = {
  { "status", chess_cli_status, N_ ("Play moves and show how the game stands") },
  { "why", chess_cli_why, N_ ("Say why a move is not allowed") },
  { "opening", chess_cli_opening, N_ ("Name the opening") },
  { "perft", chess_cli_perft, N_ ("Count the ways to play a number of moves") },
  { "coach", chess_cli_coach, N_ ("Give a hint") },
  { "warn", chess_cli_warn, N_ ("Say whether the coach would stop a move") },
  { "review", chess_cli_review, N_ ("Judge each move of a game") },
  { "pgn", chess_cli_pgn, N_ ("List or export the games in a PGN file") },
  { "room", chess_cli_room, N_ ("Open a room for people nearby") },
  { "pair", chess_cli_pair, N_ ("Pair the next round of a tournament") },
  { "standings", chess_cli_standings, N_ ("Rank the players of a tournament") },
  { "rules", chess_cli_rules, N_ ("Print the rule book") },
  { "lessons", chess_cli_lessons, N_ ("List the steps of the lessons") },
  { "puzzles", chess_cli_puzzles, N_ ("List, rate or add puzzles") },
  { "learners", chess_cli_learners, N_ ("List the learners on this computer") },
  { "games", chess_cli_games, N_ ("Print the stored games as PGN") },
  { "today", chess_cli_today, N_ ("Print a learner’s plan for today") },
  { "opponents", chess_cli_opponents, N_ ("List the built-in opponents") },
  { "uci", chess_cli_uci, N_ ("Run as a UCI chess engine") },
};

/* The first failure to write the output, as an errno value. */
static int write_error;

/* GLib would convert to the locale's character set, which may have no room for Irish or Khmer. */
static void
print_out (const char *text)
{
  if ((fputs (text, stdout) == EOF || fflush (stdout) == EOF) && !write_error)
    write_error = errno;
}

static void
print_error (const char *text)
{
  fputs (text, stderr);
}

static void
print_usage (GPrintFunc print)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n\n", _ ("Usage: ficheall-cli COMMAND [OPTION…] [ARGUMENT…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-10s%s\n", commands[i].name, _ (commands[i].summary));
  g_string_append_printf (text, "\n%s\n", _ ("Add --help after a command to see its options."));
  print (text->str);
}

/* Options may come before the command, so this is the first argument that is neither an option nor
 * an option's value. Returns @argc if there is none. */
static int
find_command_name (int argc, char **argv)
{
  static const char *const with_values[] = { "--fen", "--language", "--learner", "--theme", NULL };
  int i = 1;

  while (i < argc && argv[i][0] == '-')
    i += g_strv_contains (with_values, argv[i]) ? 2 : 1;
  return MIN (i, argc);
}

static ChessExit
run_without_command (int argc, char **argv)
{
  gboolean help = FALSE, version = FALSE;
  const GOptionEntry entries[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version },
    G_OPTION_ENTRY_NULL,
  };
  ChessExit status = chess_cli_parse (&argc, &argv, NULL, entries, NULL);

  if (status != CHESS_EXIT_DONE)
    return status;
  if (version)
    print_out ("ficheall-cli " PACKAGE_VERSION "\n");
  else
    print_usage (help ? print_out : print_error);
  return help || version ? CHESS_EXIT_DONE : CHESS_EXIT_BAD_USAGE;
}

static ChessExit
run (int argc, char **argv)
{
  int place = find_command_name (argc, argv);
  g_autofree char *shown = NULL;
  char *name = argv[place];

  if (!name)
    return run_without_command (argc, argv);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        shown = g_strconcat ("ficheall-cli ", name, NULL);
        g_set_prgname (shown);
        memmove (argv + 2, argv + 1, (place - 1) * sizeof *argv);
        argv[1] = name;
        return commands[i].run (argc - 1, argv + 1);
      }

  shown = chess_excerpt (name);
  chess_cli_fail (CHESS_EXIT_BAD_USAGE, _ ("There is no command “%s”."), shown);
  print_usage (print_error);
  return CHESS_EXIT_BAD_USAGE;
}

int
main (int argc, char **argv)
{
  ChessExit status;

  chess_process_init ();
  chess_language_init ();
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_error);

  /* For chess programs that take an engine's path, but no arguments. */
  status = argc > 0 && g_str_has_suffix (argv[0], "ficheall-uci") ? chess_cli_uci (argc, argv)
                                                                  : run (argc, argv);
  print_out ("");
  if (ferror (stdout) && status == CHESS_EXIT_DONE)
    /* Translators: %s is the system's reason, such as "No space left on device" */
    return chess_cli_fail (CHESS_EXIT_BAD_INPUT, _ ("The output could not be written: %s"),
                           g_strerror (write_error ? write_error : EIO));
  return status;
}
