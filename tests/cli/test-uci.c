/* ficheall-cli uci, driven as a chess program would drive it. */

#include "run.h"

#define MATE_IN_ONE "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"
#define CASTLING_FEN "position fen r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"

typedef struct
{
  const char *path, *input;
  const char *pattern; /* a regular expression for the output, in which a dot matches a newline */
} Case;

static const Case cases[] = {
  { "/uci/handshake", "uci\nisready\n",
    "^id name Ficheall.*Level type spin default 10 min 0 max 10\n.*Seed.*Variety.*UCI_Chess960"
    ".*uciok\nreadyok\n$" },
  { "/uci/mate", MATE_IN_ONE "go mate 1\n", "score mate 1 .* pv a1a8\nbestmove a1a8\n$" },
  { "/uci/depth", "position startpos moves e2e4\ngo depth 3",
    "depth 3 [^\n]*\nbestmove [a-h][78][a-h][56] ponder" },
  { "/uci/nodes", "go nodes 1\n", "bestmove [a-h][12]" },
  { "/uci/movetime", "go movetime 20\n", "info depth 1 .*bestmove [a-h][12]" },
  { "/uci/clock", "go wtime 200 btime 900000 winc 0 binc 0 movestogo 5\n", "bestmove [a-h][12]" },
  { "/uci/flag-fallen", "go wtime -5 btime 0\n", "bestmove [a-h][12]" },
  { "/uci/searchmoves", MATE_IN_ONE "go searchmoves e1d1 e1f1 depth 2\n", "bestmove e1[df]1" },
  { "/uci/stop", "go infinite\nisready\nstop\nisready\n",
    "readyok\n.*bestmove [^\n]*\nreadyok\n$" },
  { "/uci/idle-stop", "stop\ngo depth 4\n", "info depth 4 .*bestmove" },
  { "/uci/ponder", "go ponder movetime 10\nponderhit\n", "bestmove [a-h][12]" },
  { "/uci/end-of-input", "go infinite\n", "bestmove [a-h][12]" },
  { "/uci/quit", "go depth 60\nquit\nuci\n", "bestmove [^\n]*\n$" },
  { "/uci/queued", "go depth 2\n" MATE_IN_ONE "go depth 2\n", "bestmove .*bestmove a1a8\n$" },
  { "/uci/mated", "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1\n",
    "score mate 0\nbestmove 0000\n$" },
  { "/uci/castling", CASTLING_FEN "\ngo depth 1 searchmoves e1g1\n", "bestmove e1g1" },
  { "/uci/chess960",
    "setoption name UCI_Chess960 value true\n" CASTLING_FEN
    " moves e1h1\ngo depth 1 searchmoves e8a8\n",
    "bestmove e8a8" },
  { "/uci/low-level", "setoption name level value 3\ngo\n", "bestmove [a-h][12]" },
  { "/uci/elo-options", "uci\n",
    "UCI_LimitStrength type check default false\n.*UCI_Elo type spin default 1000 min \\d+ max \\d+\n" },
  { "/uci/elo",
    "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1234\ngo depth 2\n",
    "^info depth 1 pv [^\n]*\nbestmove [a-h][12][a-h][34]\n$" },
  { "/uci/elo-needs-limit", "setoption name UCI_Elo value 1234\ngo depth 2\n",
    "info depth 2 .*score" },
  { "/uci/bad-elo",
    "setoption name UCI_Elo value 0\nsetoption name UCI_Elo value 9999\n"
    "setoption name UCI_Elo value x\nsetoption name UCI_LimitStrength value 1\n",
    "^(info string [^\n]*\n){4}$" },
  { "/uci/blanks", "\xef\xbb\xbf \tisready \r\n\r\nisready\r", "^readyok\nreadyok\n$" },
  { "/uci/unknown-word", "\xff isready\n", "^info string unknown command[^\n]*\nreadyok\n$" },
  { "/uci/bad-options",
    "setoption\nsetoption name Level value 11\nsetoption name Seed value x\n"
    "setoption name Variety value 2\n",
    "^(info string [^\n]*\n){4}$" },
  { "/uci/bad-positions",
    MATE_IN_ONE "position\nposition fen 8/8/8/8/8/8/8/8 w\nposition startpos moves e2e5\n"
                "go depth 1\n",
    "^(info string position not changed[^\n]*\n){3}.*bestmove a1a8\n$" },
  { "/uci/null-move", "position startpos moves e2e4 0000 d2d4 0000 0000\ngo depth 1\n",
    "^info depth.*bestmove [a-h][78]" },
  { "/uci/null-move-in-check", "position startpos moves e2e4 f7f6 d1h5 0000\n",
    "^info string position not changed" },
  { "/uci/default-seed", "uci\nsetoption name Seed value -1\n",
    "Seed type spin default -1 min -1 .*uciok\n$" },
  { "/uci/hash",
    "uci\nsetoption name Hash value 32\ngo depth 2\nsetoption name Hash value 1\ngo depth 2\n",
    "Hash type spin default 16 .*uciok\n((info depth|bestmove)[^\n]*\n)+$" },
  { "/uci/bad-go", MATE_IN_ONE "go depth x nodes\n", "^info string .*bestmove a1a8\n$" },
};

static CliRun *
talk (const char *input)
{
  CliRun *run = cli_run_with_input (input, (const char *const[]){ "uci", NULL });

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->err, ==, "");
  return run;
}

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (CliRun) run = talk (row->input);

  if (!g_regex_match_simple (row->pattern, run->out, G_REGEX_DOTALL, 0))
    g_test_fail_printf ("Unexpected output: %s", run->out);
}

static CliRun *
ask_for_moves (int seed, const char *variety)
{
  g_autofree char *input = g_strdup_printf ("setoption name Level value 2\n"
                                            "setoption name Seed value %d\n"
                                            "setoption name Variety value %s\n"
                                            "go\ngo\ngo\nucinewgame\ngo\ngo\ngo\n",
                                            seed, variety);

  return talk (input);
}

static void
test_seed (void)
{
  g_autoptr (CliRun) first = ask_for_moves (1, "true");
  g_autoptr (CliRun) again = ask_for_moves (1, "true");
  g_autoptr (CliRun) other = ask_for_moves (2, "true");
  g_autoptr (CliRun) plain = ask_for_moves (1, "false");
  g_autoptr (CliRun) other_plain = ask_for_moves (2, "false");

  g_assert_cmpstr (first->out, ==, again->out);
  g_assert_cmpstr (first->out, !=, other->out);
  g_assert_cmpstr (plain->out, ==, other_plain->out);
}

static void
test_long_line (void)
{
  g_autofree char *line = g_strnfill ((1 << 20) + 1, 'x');
  g_autofree char *input = g_strconcat (line, "\nisready\n", NULL);
  g_autoptr (CliRun) run = talk (input);

  g_assert_true (g_str_has_prefix (run->out, "info string line too long"));
  g_assert_true (g_str_has_suffix (run->out, "\nreadyok\n"));
}

/* The rating that `opponents` prints for a level plays just as that level does. */
static void
test_elo_gives_opponent (void)
{
  const char *moves =
      "setoption name Seed value 5\nposition startpos moves e2e4\ngo depth 3\ngo depth 3\ngo depth 3\ngo depth 3\n";
  g_autoptr (CliRun) list = cli_run ("opponents");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (list->out), "\n", 0);
  g_autofree char *level_input = g_strconcat ("setoption name Level value 6\n", moves, NULL);
  g_autofree char *elo_input = NULL;
  g_autoptr (CliRun) by_level = talk (level_input);
  g_autoptr (CliRun) by_elo = NULL;

  g_assert_cmpuint (g_strv_length (lines), >=, 20);
  for (char **line = lines; *line && !elo_input; line++)
    {
      g_autoptr (JsonNode) node = json_from_string (*line, NULL);
      JsonObject *opponent = json_node_get_object (node);

      if (g_str_equal (json_object_get_string_member (opponent, "name"), "Monkey"))
        elo_input = g_strdup_printf (
            "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value %d\n%s",
            (int) json_object_get_int_member (opponent, "rating"), moves);
    }
  g_assert_nonnull (elo_input);
  by_elo = talk (elo_input);
  g_assert_cmpstr (by_elo->out, ==, by_level->out);
}

static void
test_by_path (void)
{
  g_autofree char *folder = g_path_get_dirname (g_getenv ("FICHEALL_CLI"));
  g_autofree char *path = g_build_filename (folder, "ficheall-uci", NULL), *out = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, path, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (process, "isready\n", NULL, &out, NULL, NULL));
  g_assert_cmpstr (out, ==, "readyok\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/uci/seed", test_seed);
  g_test_add_func ("/uci/elo-gives-opponent", test_elo_gives_opponent);
  g_test_add_func ("/uci/long-line", test_long_line);
  g_test_add_func ("/uci/by-path", test_by_path);
  return g_test_run ();
}
