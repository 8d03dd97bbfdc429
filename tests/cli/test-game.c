/* perft, status and why, and what all the commands share. */

#include <string.h>

#include "run.h"

typedef struct
{
  const char *path;
  const char *line; /* split as a shell would */
  int status;
  const char *shown; /* part of stdout on success, and else of stderr */
} Case;

static const Case cases[] = {
  { "/perft/start", "perft 3", 0, "8902\n" },
  { "/perft/none", "perft 0", 0, "1\n" },
  { "/perft/chess960", "perft 1 --chess960 --fen '1k6/8/8/8/8/8/8/6KR w K'", 0, "12\n" },
  { "/perft/crowded", "perft 1 --fen k7/8/8/8/8/P7/PPPPPPPP/7K", 0, "16\n" },
  { "/perft/no-king", "perft 1 --fen 8/8/8/8/8/8/8/7K", 1, "Black has no king" },
  { "/perft/no-depth", "perft", 2, "depth" },
  { "/perft/bad-depth", "perft deep", 2, "depth" },
  { "/status/san", "status e2e4 e5 g1f3", 0, "\"san\":[\"e4\",\"e5\",\"Nf3\"],\"result\":\"*\"" },
  { "/status/mate", "status f3 e5 g4 Qh4 --flag", 0, "\"0-1\",\"reason\":\"checkmate\"" },
  { "/status/claim", "status Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", 0, "\"claims\":[\"threefold\"]" },
  { "/status/flag", "status --flag", 0, "\"0-1\",\"reason\":\"timeout\"" },
  { "/status/flag-bare-king", "--fen 6k1/8/8/8/8/8/1Q6/K7 status --flag", 0,
    "\"1/2-1/2\",\"reason\":\"timeout-insufficient-material\"" },
  { "/status/illegal", "status e4 e5 Ke3", 1, "Move 3, “Ke3”" },
  { "/status/after-the-end", "status --fen k7/8/8/8/8/8/8/K7 Kb1", 1, "The game is over" },
  { "/status/ambiguous", "status --fen 7k/8/2R5/8/8/8/2R5/K7 Rc4", 1, "ambiguous" },
  { "/status/crowded", "status --fen k7/8/8/8/8/P7/PPPPPPPP/7K", 1, "more than 8 pawns" },
  { "/status/not-utf-8", "status --fen \xff", 1, "not a piece" },
  { "/why/legal", "why e4", 0, "\"reason\":\"legal\",\"squares\":[]" },
  { "/why/earlier-move", "why e5 e5", 1, "Move 1" },
  { "/why/junk", "why \xff%s", 1, "is not a move" },
  { "/why/no-move", "why", 2, "at least one move" },
  { "/usage/help", "--help", 0, "  status" },
  { "/usage/command-help", "status --help", 0, "--flag" },
  { "/usage/version", "--version", 0, "ficheall-cli " },
  { "/usage/no-command", "--chess960", 2, "--chess960" },
  { "/usage/unknown-command", "fly", 2, "“fly”" },
  { "/usage/unknown-option", "status --fly", 2, "--fly" },
  { "/usage/unknown-language", "why e4 --language xx", 2, "km (ខ្មែរ)" },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (CliRun) run = NULL;
  g_auto (GStrv) arguments = NULL;

  g_assert_true (g_shell_parse_argv (row->line, NULL, &arguments, NULL));
  run = cli_run_with_input (NULL, (const char *const *) arguments);
  g_test_message ("%s%s", run->out, run->err);
  g_assert_cmpint (run->status, ==, row->status);
  g_assert_nonnull (strstr (row->status ? run->err : run->out, row->shown));
  g_assert_cmpstr (row->status ? run->out : run->err, ==, "");
}

static void
test_why_fields (void)
{
  g_autoptr (CliRun) run = cli_run ("why", "d4", "e6", "Nc3", "Bb4", "c3e4");
  g_autoptr (JsonObject) json = cli_run_get_json (run);
  JsonArray *squares = json_object_get_array_member (json, "squares");

  g_assert_cmpstr (json_object_get_string_member (json, "reason"), ==, "pinned");
  g_assert_cmpstr (json_object_get_string_member (json, "topic"), ==, "check");
  g_assert_cmpuint (json_array_get_length (squares), ==, 1);
  g_assert_cmpstr (json_array_get_string_element (squares, 0), ==, "b4");
  g_assert_nonnull (strstr (json_object_get_string_member (json, "text"), "bishop on b4"));
}

int
main (int argc, char **argv)
{
  /* The output must be UTF-8 even here. */
  g_setenv ("LC_ALL", "C", TRUE);

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/why/fields", test_why_fields);
  return g_test_run ();
}
