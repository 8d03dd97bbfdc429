/* What the runner says and does when a learner errs, asks for hints or dawdles. */

#include "answers.h"
#include "learn/course.h"
#include "learn/remarks.h"
#include "words/rules.h"

typedef struct
{
  const char *step;
  const char *moves; /* the last is the one that is checked */
  ChessFeedbackKind kind;
  const char *text; /* a pattern */
  int n_scenes, stars;
} Case;

static const Case cases[] = {
  { "rook/first", "Rd6", CHESS_FEEDBACK_RIGHT, "*!", 1, 3 },
  { "rook/first", "Rd3 Rd6", CHESS_FEEDBACK_RIGHT, "*three stars, do it in 1 move.", 1, 2 },
  { "rook/first", "Rd1 Rd3 Rd4 Rd6", CHESS_FEEDBACK_RIGHT, "*three stars*", 1, 1 },
  { "pawn/capture", "e5", CHESS_FEEDBACK_WRONG, "*could not reach every star.", 1, 0 },
  { "capturing/sneak", "Ra7", CHESS_FEEDBACK_WRONG, "Now your rook is captured.", 2, 0 },
  { "capturing/order", "Qxd4", CHESS_FEEDBACK_WRONG, "That piece was guarded*queen*", 2, 0 },
  { "board/corner", "h1", CHESS_FEEDBACK_WRONG, "That is h1.*", 0, 0 },
  { "board/corner", "h1 a1", CHESS_FEEDBACK_RIGHT, "*!", 0, 2 },
  { "check/careful", "Rd8", CHESS_FEEDBACK_WRONG, "*rook is captured.", 2, 0 },
  { "check/rook", "Ra3", CHESS_FEEDBACK_WRONG, "To give check*", 1, 0 },
  { "checkmate/back-row", "Ra7", CHESS_FEEDBACK_WRONG, "That is not check*", 2, 0 },
  { "checkmate/queen-close", "Qd7", CHESS_FEEDBACK_WRONG, "*escapes to b8.", 2, 0 },
  { "checkmate/pawn-helps", "Qg7", CHESS_FEEDBACK_RIGHT, "Checkmate!*", 1, 3 },
  { "stalemate/finish", "Qg6", CHESS_FEEDBACK_WRONG, "That is stalemate*", 1, 0 },
  { "en-passant/first", "e6", CHESS_FEEDBACK_WRONG, "For en passant*", 1, 0 },
  { "values/queen-picks", "Qxh5", CHESS_FEEDBACK_WRONG, "Another move wins more*", 2, 0 },
  { "back-rank/bait", "Rxd5", CHESS_FEEDBACK_WRONG, "*give checkmate.", 2, 0 },
  { "mate-in-two/king-steps", "Ra8", CHESS_FEEDBACK_WRONG, "*no checkmate in time.", 2, 0 },
  { "mate-in-two/king-steps", "Kf7 Ra8 Rh1", CHESS_FEEDBACK_RIGHT, "Checkmate!*", 1, 2 },
  { "notation/knight", "Nc3", CHESS_FEEDBACK_WRONG, "*not the move*", 1, 0 },
  { "queen-mate/middle", "Qd4", CHESS_FEEDBACK_WRONG, "*queen is captured.", 2, 0 },
  { "two-rooks/near", "Re5", CHESS_FEEDBACK_WRONG, "*rook is captured.", 2, 0 },
  { "king-and-pawn/face", "Kd3", CHESS_FEEDBACK_WRONG, "*hold a draw.", 2, 0 },
  { "king-and-pawn/hold", "Kd1 Kc1", CHESS_FEEDBACK_WRONG, "*force a win.", 2, 0 },
  { "pawn-race/sprint", "b3 b4 b5 b6 b7", CHESS_FEEDBACK_WRONG, "*far end first.*", 2, 0 },
  { "pawn-race/sprint", "b4 b5 b6 b7 b8=Q", CHESS_FEEDBACK_RIGHT, "*far end first.", 1, 3 },
  { "bishop/wall", "d6", CHESS_FEEDBACK_WRONG, "That piece stays*", 1, 0 },
  { "free-pieces/one", "Rxd5", CHESS_FEEDBACK_RIGHT, "*that piece was free.", 1, 3 },
  { "trades/bishop-for-rook", "Bxa8", CHESS_FEEDBACK_RIGHT, "*you win 2 points.", 1, 3 },
  { "fork/knight", "Nc7", CHESS_FEEDBACK_GO_ON, "A fork!*", 2, 0 },
  { "fork/knight", "Nc7 Nxa8", CHESS_FEEDBACK_RIGHT, "*you win 5 points.", 1, 3 },
};

/* Right moves, and the arrows and crosses that show why. */
static const char *const reasons[][3] = {
  { "fork/knight", "Nc7", "c7-a8 c7-e8" },
  { "pin/rook-pinned", "Bb2", "b2-h8" },
  { "skewer/rook", "Re1", "e1-e8" },
  { "discovered-attack/knight", "Nc5", "e1-e8 c5-a6" },
  { "check/rook", "Re2", "e2-e8" },
  { "guarding/pawn-guards", "c3", "c3-d4" },
  { "checkmate/back-row", "Ra8", "a8-g8 f7 g7 h7 f8 h8" },
};

static ChessRunner *
start (const char *key)
{
  return chess_runner_new (chess_course_find_step (chess_course_get_default (), key));
}

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (ChessRunner) runner = start (row->step);
  g_auto (GStrv) moves = g_strsplit (row->moves, " ", -1);
  g_autoptr (ChessFeedback) feedback = type_answer (runner, moves[0]);

  for (int i = 1; moves[i]; i++)
    {
      chess_feedback_free (feedback);
      feedback = type_answer (runner, moves[i]);
    }
  g_assert_cmpint (feedback->kind, ==, row->kind);
  if (!g_pattern_match_simple (row->text, feedback->text))
    g_test_fail_printf ("Unexpected text: %s", feedback->text);
  g_assert_cmpint (feedback->n_scenes, ==, row->n_scenes);
  g_assert_cmpint (chess_runner_get_stars (runner), ==, row->stars);
}

static void
test_reasons (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    {
      g_autoptr (ChessRunner) runner = start (reasons[i][0]);
      g_autoptr (ChessFeedback) feedback = type_answer (runner, reasons[i][1]);
      g_autoptr (GString) drawn = g_string_new (NULL);

      for (guint j = 0; j < feedback->reason->len; j++)
        {
          ChessMark mark = g_array_index (feedback->reason, ChessMark, j);

          if (mark.shape == CHESS_MARK_ARROW || mark.shape == CHESS_MARK_CROSS)
            g_string_append_printf (drawn, " %s", chess_square_name (mark.from));
          if (mark.shape == CHESS_MARK_ARROW)
            g_string_append_printf (drawn, "-%s", chess_square_name (mark.to));
        }
      g_assert_cmpstr (g_strchug (drawn->str), ==, reasons[i][2]);
    }
}

static void
test_empty_square_only_where_needed (void)
{
  g_autoptr (ChessRunner) direct = start ("rook/tour");
  g_autoptr (ChessRunner) roundabout = start ("rook/corner");
  g_autoptr (ChessFeedback) first = ask_hint (direct);
  g_autoptr (ChessFeedback) second = ask_hint (roundabout);

  g_assert_null (strstr (first->text, "empty square"));
  g_assert_nonnull (strstr (second->text, "empty square"));
}

static void
assert_names_no_square (const char *text)
{
  if (text && g_regex_match_simple ("\\b[a-h][1-8]\\b", text, 0, 0))
    g_test_fail_printf ("A square is named: %s", text);
}

/* Whatever a beginner tries first, and whichever hint they ask for. */
static void
check_beginners_step (const ChessStep *step)
{
  g_autoptr (ChessRunner) helped = chess_runner_new (step);

  assert_names_no_square (step->text);
  for (int i = 0; i < 3; i++)
    {
      g_autoptr (ChessFeedback) hint = ask_hint (helped);

      assert_names_no_square (hint->text);
    }
  for (ChessBitboard own = step->start.setup.by_color[CHESS_WHITE]; own;)
    for (ChessSquare from = chess_bitboard_pop (&own), to = 0; to < CHESS_N_SQUARES; to++)
      {
        ChessRefusal refusal =
            chess_setup_judge (&step->start.setup, (ChessMoveAttempt){ from, to, CHESS_NO_ROLE });
        g_autoptr (ChessRunner) runner = chess_runner_new (step);
        g_autoptr (ChessFeedback) feedback = NULL;
        g_autofree char *usual = NULL;

        if (refusal.reason == CHESS_REFUSAL_LEGAL)
          feedback = make_move (runner, refusal.move);
        else if (from != to && !chess_remark_on_refusal (&refusal))
          usual = chess_describe_refusal (&refusal);
        assert_names_no_square (feedback ? feedback->text : usual);
      }
}

static void
test_pieces_come_first (void)
{
  static const char *const lessons[] = { "pawn", "knight", "bishop", "rook", "queen", "king" };

  for (ChessRole role = CHESS_PAWN; role < CHESS_NO_ROLE; role++)
    {
      const ChessLesson *lesson =
          chess_course_find_lesson (chess_course_get_default (), lessons[role]);

      for (guint i = 0; i < lesson->steps->len; i++)
        {
          const ChessStep *step = lesson->steps->pdata[i];

          g_assert_cmphex (chess_goal_find_movable (&step->goal, &step->start.setup), ==,
                           chess_setup_pieces (&step->start.setup, CHESS_WHITE, role));
          check_beginners_step (step);
        }
    }
}

static void
test_correction (void)
{
  static const char *const rows[][2] = { { "", "Why" }, { "on-wrong: hint\n", "Hint" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text =
          g_strconcat ("[lesson a]\ntitle: A\n", rows[i][0], "[move b]\ntext: B\n",
                       "fen: start\nanswer: e4\nhint: Hint\nwhy: Why\n", NULL);
      g_autoptr (ChessCourse) course = chess_course_new_from_data (text, strlen (text), NULL);
      g_autoptr (ChessRunner) runner = chess_runner_new (chess_course_find_step (course, "a/b"));
      g_autoptr (ChessFeedback) wrong = type_answer (runner, "d4");
      g_autoptr (ChessFeedback) right = type_answer (runner, "e4");

      g_assert_cmpstr (wrong->text, ==, rows[i][1]);
      g_assert_cmpstr (right->text, ==, "Why");
    }
}

static void
test_hints (void)
{
  g_autoptr (ChessRunner) runner = start ("fork/knight");
  g_autoptr (ChessFeedback) nudge = ask_hint (runner);
  g_autoptr (ChessFeedback) piece = ask_hint (runner);
  g_autoptr (ChessFeedback) answer = ask_hint (runner);

  g_assert_cmpuint (nudge->marks->len, ==, 0);
  g_assert_cmpstr (piece->text, ==, "Move the piece on d5.");
  g_assert_cmpint (g_array_index (answer->marks, ChessMark, 0).to, ==, chess_square_parse ("c7"));

  g_assert_cmpint (kind_of (type_answer (runner, "Nc7")), ==, CHESS_FEEDBACK_GO_ON);
  g_assert_cmpint (kind_of (type_answer (runner, "Nxa8")), ==, CHESS_FEEDBACK_RIGHT);
  g_assert_cmpint (chess_runner_get_stars (runner), ==, 1);
  g_assert_cmpint (chess_runner_get_slips (runner)->count, ==, 3);
}

static void
test_unwanted (void)
{
  g_autoptr (ChessRunner) show = start ("check/idea");
  g_autoptr (ChessRunner) choose = start ("stalemate/corner");

  g_assert_cmpint (chess_runner_get_wants (show), ==, CHESS_WANTS_NOTHING);
  g_assert_cmpint (kind_of (ask_hint (show)), ==, CHESS_FEEDBACK_IGNORED);
  g_assert_cmpint (kind_of (make_choice (choose, 3)), ==, CHESS_FEEDBACK_IGNORED);
  g_assert_cmpint (kind_of (pick_square (choose, 0)), ==, CHESS_FEEDBACK_IGNORED);
  g_assert_cmpint (chess_runner_get_slips (choose)->count, ==, 0);
}

static void
test_text_names_the_next_move (void)
{
  g_autoptr (ChessRunner) runner = start ("notation/game");
  g_autofree char *first = chess_runner_dup_text (runner);
  g_autofree char *second = NULL;

  g_assert_cmpint (kind_of (type_answer (runner, "Bc4")), ==, CHESS_FEEDBACK_GO_ON);
  second = chess_runner_dup_text (runner);
  g_assert_true (g_str_has_suffix (first, "Play Bc4."));
  g_assert_true (g_str_has_suffix (second, "Play Nc3."));
}

static void
test_stars_disappear (void)
{
  g_autoptr (ChessRunner) runner = start ("rook/lines");
  g_autoptr (GArray) marks = NULL;

  g_assert_cmpint (kind_of (type_answer (runner, "Rg3")), ==, CHESS_FEEDBACK_GO_ON);
  marks = chess_runner_dup_marks (runner);
  g_assert_cmpuint (marks->len, ==, 1);
  g_assert_cmpint (g_array_index (marks, ChessMark, 0).from, ==, chess_square_parse ("g7"));
  g_assert_cmpint (chess_runner_get_scene (runner)->setup.turn, ==, CHESS_WHITE);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static ChessFeedback *
submit_and_wait (ChessRunner *runner, gboolean cancel)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  ChessAnswer answer = read_answer (runner, "Rd6");

  chess_runner_submit_async (runner, &answer, cancellable, keep_result, &result);
  if (cancel)
    g_cancellable_cancel (cancellable);
  while (!result)
    g_main_context_iteration (NULL, TRUE);
  return chess_runner_submit_finish (runner, result, NULL);
}

static void
test_async (void)
{
  g_autoptr (ChessRunner) runner = start ("rook/first");

  g_assert_null (submit_and_wait (runner, TRUE));
  g_assert_cmpint (chess_runner_get_stars (runner), ==, 0);
  g_assert_cmpint (kind_of (submit_and_wait (runner, FALSE)), ==, CHESS_FEEDBACK_RIGHT);
  g_assert_cmpint (chess_runner_get_stars (runner), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/runner/%s/%s", cases[i].step, cases[i].moves);

      g_test_add_data_func (g_strdelimit (path, " ", '-'), &cases[i], test_case);
    }
  g_test_add_func ("/runner/reasons", test_reasons);
  g_test_add_func ("/runner/empty-square-only-where-needed", test_empty_square_only_where_needed);
  g_test_add_func ("/runner/pieces-come-first", test_pieces_come_first);
  g_test_add_func ("/runner/correction", test_correction);
  g_test_add_func ("/runner/hints", test_hints);
  g_test_add_func ("/runner/unwanted", test_unwanted);
  g_test_add_func ("/runner/text-names-the-next-move", test_text_names_the_next_move);
  g_test_add_func ("/runner/stars-disappear", test_stars_disappear);
  g_test_add_func ("/runner/async", test_async);

  return g_test_run ();
}
