/* Whatever is written reads back the same, and text stays inside its tag or comment. */

#include "core/fen.h"
#include "core/movegen.h"
#include "core/random.h"
#include "pgn/comment.h"
#include "pgn/plain-move.h"
#include "support.h"

#define N_RANDOM_GAMES 300

static char *
random_text (ChessRandom *random)
{
  static const char *const parts[] = {
    "}",
    "{",
    "\"",
    "\\",
    "]",
    "[",
    "%",
    ";",
    "(",
    ")",
    " ",
    " ",
    "\n",
    "\n\n",
    "\r",
    "\t",
    "1-0",
    "e4",
    "$1",
    "អុក",
    "”",
    "\u00a0",
    "\xff",
    "\n[Event \"X\"]\n",
    "[%cal Ge2e4]",
    "a-word-that-makes-the-lines-wrap",
  };
  GString *text = g_string_new (NULL);

  for (int count = chess_random_below (random, 16); count > 0; count--)
    g_string_append (text, parts[chess_random_below (random, G_N_ELEMENTS (parts))]);
  return g_string_free (text, FALSE);
}

static void
annotate (ChessRandom *random, ChessPgnNode *node)
{
  gboolean opens_variation = node->parent != NULL && node->parent->next != node;

  for (int place = 0; place < (opens_variation ? CHESS_PGN_N_PLACES : 1); place++)
    if (chess_random_below (random, 3) == 0)
      {
        g_autofree char *text = random_text (random);

        chess_pgn_node_set_comment (node, place, text);
      }
  while (chess_random_below (random, 4) == 0)
    chess_pgn_node_add_glyph (node, chess_random_below (random, 256));
}

static ChessPgnGame *
random_game (ChessRandom *random)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  ChessPosition position;
  ChessPgnGame *game;
  ChessPgnNode *node;

  chess_position_init_chess960 (&position, chess_random_below (random, CHESS_N_CHESS960_STARTS));
  game = chess_pgn_game_new (chess_random_below (random, 2) ? &position : NULL);
  node = chess_pgn_game_get_root (game);
  annotate (random, node);
  for (int count = chess_random_below (random, 300); count > 0; count--)
    {
      ChessMoveList list;

      g_ptr_array_add (nodes, node);
      if (chess_random_below (random, 20) == 0)
        node = nodes->pdata[chess_random_below (random, (int) nodes->len)];
      position = chess_pgn_game_get_position (game, node);
      chess_setup_list_moves (&position.setup, &list);
      if (!chess_setup_checkers (&position.setup))
        list.moves[list.count++] = CHESS_PGN_NULL_MOVE;
      if (list.count == 0)
        break;
      node = chess_pgn_game_add_move (game, node,
                                      list.moves[chess_random_below (random, list.count)], NULL);
      annotate (random, node);
    }
  return game;
}

static void
assert_same_tree (const ChessPgnNode *a, const ChessPgnNode *b)
{
  for (; a != NULL && b != NULL; a = a->next, b = b->next)
    {
      g_assert_cmpuint (a->move, ==, b->move);
      g_assert_cmpstr ((const char *) a->glyphs, ==, (const char *) b->glyphs);
      for (int place = 0; place < CHESS_PGN_N_PLACES; place++)
        g_assert_cmpstr (a->comments[place], ==, b->comments[place]);
      assert_same_tree (a->alternative, b->alternative);
    }
  g_assert_true (a == NULL && b == NULL);
}

static void
test_round_trip (void)
{
  ChessRandom random = { 2024 };

  for (int i = 0; i < N_RANDOM_GAMES; i++)
    {
      g_autoptr (ChessPgnGame) game = random_game (&random);
      g_autoptr (ChessPgnGame) again = NULL;
      g_autofree char *name = random_text (&random);
      g_autofree char *text = NULL;

      chess_pgn_game_set_tag (game, "White", g_strdelimit (name, "\n\r\t", ' '));
      text = chess_pgn_write (game);
      again = read_game (text);

      g_assert_no_error (chess_pgn_game_get_error (again));
      assert_same_tree (chess_pgn_game_get_root (game), chess_pgn_game_get_root (again));
      g_assert_cmpstr (chess_pgn_game_get_tag (again, "White"), ==,
                       chess_pgn_game_get_tag (game, "White"));
      g_assert_true (g_utf8_validate (text, -1, NULL));
      g_assert_null (strstr (text, "\n%"));
      g_assert_null (strstr (strstr (text, "\n\n"), "\n["));
    }
}

static void
check_plain_moves (const ChessSetup *setup, int *n_read)
{
  static const char *const starts[] = {
    "", "x", "c", "dx", "N", "Nb", "Bx", "Rax", "Q", "K", "Kx"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starts) * CHESS_N_SQUARES; i++)
    {
      char text[CHESS_MOVE_TEXT_SIZE];
      char *end = g_stpcpy (g_stpcpy (text, starts[i / CHESS_N_SQUARES]),
                            chess_square_name (i % CHESS_N_SQUARES));
      ChessMove quick = chess_pgn_read_plain_move (text, end, setup), full = CHESS_NO_MOVE;

      if (quick == CHESS_NO_MOVE)
        continue;
      g_assert_cmpint (chess_setup_parse_move (setup, text, &full), ==, CHESS_NOTATION_OK);
      g_assert_cmpint (quick, ==, full);
      (*n_read)++;
    }
}

/* The short cut never reads a move that the rules would refuse, or read as another. */
static void
test_plain_moves (void)
{
  ChessRandom random = { 7 };
  int n_read = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (ChessPgnGame) game = random_game (&random);

      for (const ChessPgnNode *node = chess_pgn_game_get_root (game); node != NULL;
           node = node->last_reply)
        {
          ChessPosition position = chess_pgn_game_get_position (game, node);

          check_plain_moves (&position.setup, &n_read);
        }
    }
  g_assert_cmpint (n_read, >, 5000);
}

static void
test_from_history (void)
{
  static const char *const moves[] = { "h5", "a4", "h4" };
  g_autoptr (ChessPgnGame) game = NULL;
  g_autofree char *text = NULL;
  ChessHistory *history;
  ChessPosition start;
  ChessMove move;

  g_assert_true (
      chess_position_parse_fen (&start, "4k3/7p/8/8/8/8/P7/4K3 b - - 0 23", FALSE, NULL));
  history = chess_history_new (&start);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      chess_setup_parse_move (&chess_history_get_current (history)->setup, moves[i], &move);
      chess_history_push (history, move);
    }
  game = chess_pgn_game_new_from_history (history);
  chess_history_free (history);
  chess_pgn_game_set_tag (game, "Event", "The \"Big\"\nCup A\\B");
  chess_pgn_game_set_tag (game, "My \"tag]", "x");
  text = chess_pgn_write (game);

  g_assert_cmpstr (text, ==,
                   "[Event \"The \\\"Big\\\" Cup A\\\\B\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n"
                   "[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n[SetUp \"1\"]\n"
                   "[FEN \"4k3/7p/8/8/8/8/P7/4K3 b - - 0 23\"]\n[My__tag_ \"x\"]\n\n"
                   "23... h5 24. a4 h4 *\n");
}

static void
test_history_stops_at_null_move (void)
{
  g_autoptr (ChessPgnGame) game = read_game ("1. e4 e5 2. -- d5");
  ChessHistory *history = chess_pgn_game_dup_history (game, NULL);

  g_assert_cmpint (chess_history_get_length (history), ==, 2);
  chess_history_free (history);
}

static void
test_commands (void)
{
  static const char comment[] = "Good [%cal Ge2e4, Rz9a1,Bd1h5] plan [%csl Yd5][%clk 0:01:00]";
  g_autoptr (GArray) marks = chess_pgn_comment_dup_marks (comment);
  g_autofree char *words = chess_pgn_comment_dup_words (comment);
  g_autofree char *changed = chess_pgn_comment_replace_words (comment, "Bad");
  const ChessMark *mark = &g_array_index (marks, ChessMark, 0);

  g_assert_cmpstr (words, ==, "Good plan");
  g_assert_cmpstr (changed, ==, "[%cal Ge2e4, Rz9a1,Bd1h5] [%csl Yd5] [%clk 0:01:00] Bad");
  g_assert_cmpuint (marks->len, ==, 3);
  g_assert_true (mark[0].color == CHESS_MARK_GREEN && mark[0].from == 12 && mark[0].to == 28);
  g_assert_true (mark[2].color == CHESS_MARK_YELLOW && mark[2].from == 35 &&
                 mark[2].shape == CHESS_MARK_RING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/writer/round-trip", test_round_trip);
  g_test_add_func ("/writer/plain-moves", test_plain_moves);
  g_test_add_func ("/writer/from-history", test_from_history);
  g_test_add_func ("/writer/history-stops-at-null-move", test_history_stops_at_null_move);
  g_test_add_func ("/writer/commands", test_commands);

  return g_test_run ();
}
