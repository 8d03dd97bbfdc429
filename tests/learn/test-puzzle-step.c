/* What the coach says in a puzzle. */

#include <string.h>

#include "answers.h"
#include "core/fen.h"
#include "learn/puzzle-step.h"
#include "words/advice/advice.h"

/* Each is a position, then the opponent's move and the solution. */
#define FREE_ROOK "3r2k1/5ppp/8/8/8/8/5PPP/2B3K1 b - - 0 1", "Rd2 Bxd2"
#define FORK "r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1", "Ke8 Nc7+ Kd7 Nxa8"
#define TWO_MATES "6k1/1p3ppp/8/8/8/8/5PPP/R2R2K1 b - - 0 1", "b6 Ra8#"
#define MATE_IN_TWO "2r3k1/1p3ppp/8/8/8/8/3R1PPP/3R2K1 b - - 0 1", "b6 Rd8+ Rxd8 Rxd8#"
#define ESCAPE "r4qk1/pp6/4Q2p/6p1/2P5/7P/PP6/K5R1 b - - 2 26", "Qf7 Qxh6"
#define QUEEN_MATE "8/7k/5K2/8/8/8/8/6Q1 b - - 0 1", "Kh8 Qg7#"

typedef struct
{
  const char *path;
  const char *fen, *moves;
  const char *answers; /* moves, or "?" for a hint */

  /* Of the last answer. */
  const char *said;
  const char *unsaid; /* may be NULL */
  ChessFeedbackKind kind;
  int n_scenes;
} Case;

static const Case cases[] = {
  { "/puzzle/right/free-piece", FREE_ROOK, "Bxd2",
    "Well found! That takes the rook on d2 for free.", NULL, CHESS_FEEDBACK_RIGHT, 1 },
  { "/puzzle/right/helped", FREE_ROOK, "? Bxd2", "for free", "Well found", CHESS_FEEDBACK_RIGHT,
    1 },
  { "/puzzle/right/so-far", FORK, "Nc7+", "Keep going", "a8", CHESS_FEEDBACK_GO_ON, 2 },
  { "/puzzle/right/key-move-needs-no-notation", FORK, "Nc7+ Nxa8",
    "The key move was from d5 to c7.", "Nc7", CHESS_FEEDBACK_RIGHT, 1 },
  { "/puzzle/right/fork", FORK, "Nc7+ Nxa8", "A knight on c7 attacks two pieces at once", NULL,
    CHESS_FEEDBACK_RIGHT, 1 },
  { "/puzzle/right/only-what-is-forced", ESCAPE, "Qxh6", "h6", "pins", CHESS_FEEDBACK_RIGHT, 1 },
  { "/puzzle/right/other-mate", TWO_MATES, "Rd8#", "checkmates the king on g8", NULL,
    CHESS_FEEDBACK_RIGHT, 1 },
  { "/puzzle/right/last-of-mate", MATE_IN_TWO, "Rd8+ Rxd8#", "shut in by its own pieces", NULL,
    CHESS_FEEDBACK_RIGHT, 1 },
  { "/puzzle/wrong/allows-mate", FREE_ROOK, "Ba3", "d1, and that is checkmate", "Bxd2",
    CHESS_FEEDBACK_WRONG, 2 },
  { "/puzzle/wrong/wins-nothing", FORK, "a3", "won nothing", "c7", CHESS_FEEDBACK_WRONG, 2 },
  { "/puzzle/wrong/later-move", FORK, "Nc7+ Kd2", "take your knight on c7", NULL,
    CHESS_FEEDBACK_WRONG, 2 },
  { "/puzzle/wrong/no-check", TWO_MATES, "Rab1", "not check", NULL, CHESS_FEEDBACK_WRONG, 2 },
  { "/puzzle/wrong/stalemate", QUEEN_MATE, "Qg6", "stalemate", NULL, CHESS_FEEDBACK_WRONG, 1 },
  { "/puzzle/wrong/slower-mate", QUEEN_MATE, "Kf7", "quicker checkmate", NULL, CHESS_FEEDBACK_WRONG,
    2 },
  { "/puzzle/hint/idea", FORK, "?", "Look for a fork", "d5", CHESS_FEEDBACK_HINT, 0 },
  { "/puzzle/hint/piece", FORK, "? ?", "d5", "c7", CHESS_FEEDBACK_HINT, 0 },
  { "/puzzle/hint/move", FORK, "? ? ?", "c7", NULL, CHESS_FEEDBACK_HINT, 0 },
  { "/puzzle/hint/next-move", MATE_IN_TWO, "? Rd8+ ?", "checkmate now", NULL, CHESS_FEEDBACK_HINT,
    0 },
};

static ChessStep *
read_puzzle (const char *fen, const char *text, ChessSkill theme)
{
  g_auto (GStrv) names = g_strsplit (text, " ", -1);
  ChessMove moves[8];
  ChessPosition start, position;
  int count = 0;

  g_assert_true (chess_position_parse_fen (&start, fen, FALSE, NULL));
  for (position = start; names[count] != NULL; count++)
    {
      g_assert_cmpint (chess_setup_parse_move (&position.setup, names[count], &moves[count]), ==,
                       CHESS_NOTATION_OK);
      chess_position_play (&position, moves[count]);
    }
  return chess_step_new_puzzle ("id", &start, moves, count, 0, theme);
}

static ChessFeedback *
answer (const char *fen, const char *moves, const char *answers)
{
  ChessStep *step = read_puzzle (fen, moves, CHESS_SKILL_NONE);
  g_autoptr (ChessRunner) runner = chess_runner_new (step);
  g_auto (GStrv) words = g_strsplit (answers, " ", -1);
  ChessFeedback *feedback = NULL;

  for (GStrv word = words; *word != NULL; word++)
    {
      ChessAnswer next =
          **word == '?' ? (ChessAnswer){ CHESS_ANSWER_HINT } : read_answer (runner, *word);

      g_clear_pointer (&feedback, chess_feedback_free);
      feedback = chess_runner_submit (runner, &next);
    }
  chess_step_unref (step);
  return feedback;
}

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (ChessFeedback) feedback = answer (row->fen, row->moves, row->answers);
  g_autofree char *advice = chess_describe_advice (&feedback->advice);
  g_autofree char *said =
      g_strjoin (" ", feedback->text != NULL ? feedback->text : "", advice, NULL);

  g_test_message ("%s", said);
  g_assert_cmpint (feedback->kind, ==, row->kind);
  g_assert_nonnull (strstr (said, row->said));
  g_assert_true (row->unsaid == NULL || strstr (said, row->unsaid) == NULL);
  g_assert_cmpint (feedback->n_scenes, ==, row->n_scenes);
}

/* The fork is drawn on the board where it stood. */
static void
test_key_scene (void)
{
  g_autoptr (ChessFeedback) fork = answer (FORK, "Nc7+ Nxa8");
  g_autoptr (ChessFeedback) capture = answer (FREE_ROOK, "Bxd2");

  g_assert_cmpint (chess_setup_role_at (&fork->key.setup, chess_square_parse ("c7")), ==,
                   CHESS_KNIGHT);
  g_assert_cmpint (fork->advice.n_arrows, ==, 2);
  g_assert_cmpint (fork->advice.line_length, >=, 3);
  g_assert_cmpint (capture->key.last_move, ==, CHESS_NO_MOVE);
}

static void
test_task (void)
{
  ChessStep *mixed = read_puzzle (FORK, CHESS_SKILL_NONE);
  ChessStep *named = read_puzzle (FORK, CHESS_SKILL_FORK);
  g_autofree char *moves = chess_puzzle_step_dup_moves (mixed);

  g_assert_cmpstr (mixed->text, ==, "You are White. Find the best move.");
  g_assert_cmpstr (named->text, ==, "You are White. Look for a fork.");
  g_assert_cmpstr (moves, ==, "d8e8 d5c7 e8d7 c7a8");
  chess_step_unref (mixed);
  chess_step_unref (named);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/puzzle/key-scene", test_key_scene);
  g_test_add_func ("/puzzle/task", test_task);

  return g_test_run ();
}
