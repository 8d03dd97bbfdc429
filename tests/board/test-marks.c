/* The drawings that explain refusals and endings. */

#include "core/movegen.h"
#include "core/random.h"
#include "fixtures.h"
#include "marks/endings.h"
#include "marks/refusals.h"

/* Marks are written "a1>a8" for an arrow; otherwise o ring, # square, x cross or . dot, then the
 * square. */
typedef struct
{
  const char *path, *fen, *move, *marks;
  ChessEnding ending; /* drawn when there is no move */
} Case;

static const Case cases[] = {
  { "/marks/legal", START, "e2e4", "" },
  { "/marks/pattern", START, "g1g3", "#g1 .f3 .h3 xg3" },
  { "/marks/blocked", START, "a1a5", "a1>a2 oa2 xa5" },
  { "/marks/not-yours", CASTLING, "a8a7", "#a1 #e1 #h1 xa8" },
  { "/marks/pin", "4k3/8/8/8/1b6/2N5/8/4K3 w", "c3e4", "#c3 ob4 b4>e1 xe4" },
  { "/marks/into-check", "3rk3/8/8/8/8/8/8/4K3 w", "e1d1", "od8 d8>d1 xd1" },
  { "/marks/through-check", "4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "of8 f8>f1 xf1" },
  { "/marks/right-lost", "4k3/8/8/8/8/8/8/4K2R w -", "e1g1", "oe1 oh1 xg1" },
  { "/marks/stalemate", "k7/2Q5/8/8/8/8/8/7K b", NULL, "c7>a7 c7>b8 #a8 xa7 xb7 xb8",
    CHESS_ENDING_STALEMATE },
  { "/marks/back-rank", "R5k1/5ppp/8/8/8/8/8/7K b", NULL, "oa8 a8>g8 xf7 xg7 xh7 xf8 xh8",
    CHESS_ENDING_CHECKMATE },
  { "/marks/guarded-queen", "k7/1Q6/2K5/8/8/8/8/8 b", NULL, "c6>b7 b7>a7 b7>b8 ob7 b7>a8 xa7 xb8",
    CHESS_ENDING_CHECKMATE },
  { "/marks/no-king", "8/8/8/8/8/8/8/R7 b", NULL, "", CHESS_ENDING_STALEMATE },
  { "/marks/material", "k7/8/8/8/8/8/8/KB6 b", NULL, "oa1 ob1 oa8",
    CHESS_ENDING_INSUFFICIENT_MATERIAL },
};

static void
test_drawing (gconstpointer data)
{
  const Case *row = data;
  ChessSetup setup = setup_of (row->fen);
  g_autoptr (GArray) marks = chess_marks_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  ChessRefusal refusal;

  if (row->move != NULL)
    {
      chess_setup_judge_text (&setup, row->move, &refusal);
      chess_marks_add_refusal (marks, &setup, &refusal);
    }
  chess_marks_add_ending (marks, &setup, row->ending);

  for (guint i = 0; i < marks->len; i++)
    {
      const ChessMark *mark = &g_array_index (marks, ChessMark, i);

      g_string_append_printf (text, "%s%c%s ",
                              mark->shape == CHESS_MARK_ARROW ? chess_square_name (mark->from) : "",
                              ">o#x.*"[mark->shape], chess_square_name (mark->to));
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, row->marks);
}

static void
assert_drawn (const ChessSetup *setup, const ChessRefusal *refusal)
{
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_marks_add_refusal (marks, setup, refusal);
  g_assert_cmpint (marks->len == 0, ==, refusal->reason == CHESS_REFUSAL_LEGAL);
  for (guint i = 0; i < marks->len; i++)
    {
      g_assert_cmpuint (g_array_index (marks, ChessMark, i).from, <, CHESS_N_SQUARES);
      g_assert_cmpuint (g_array_index (marks, ChessMark, i).to, <, CHESS_N_SQUARES);
    }
}

static void
try_everything (const ChessSetup *setup)
{
  static const char *const typed[] = { "O-O", "O-O-O", "Qh5", "Nd5", "e5", "exd6", "Kd2", "a8=Q" };
  ChessRefusal refusal;

  for (int i = 0; i < CHESS_N_SQUARES * CHESS_N_SQUARES; i++)
    {
      refusal = chess_setup_judge (setup, (ChessMoveAttempt){ i / 64, i % 64, CHESS_NO_ROLE });
      assert_drawn (setup, &refusal);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (typed); i++)
    if (chess_setup_judge_text (setup, typed[i], &refusal) == CHESS_NOTATION_ILLEGAL)
      assert_drawn (setup, &refusal);
}

static void
test_every_refusal_is_drawn (void)
{
  ChessRandom random = { 2 };

  for (int game = 0; game < 4; game++)
    {
      ChessPosition position;
      ChessMoveList list;

      chess_position_init_standard (&position);
      if (game % 2)
        chess_position_init_chess960 (&position, chess_random_below (&random, 960));
      for (int ply = 0; ply < 150 && chess_setup_count_moves (&position.setup) > 0; ply++)
        {
          if (ply % 7 == 0)
            try_everything (&position.setup);
          chess_setup_list_moves (&position.setup, &list);
          chess_position_play (&position, list.moves[chess_random_below (&random, list.count)]);
        }
    }
}

static void
test_every_ending_is_drawn (void)
{
  ChessSetup setup = setup_of ("k7/2Q5/8/8/8/8/8/7K b");

  for (ChessEnding ending = CHESS_ENDING_NONE; ending < CHESS_N_ENDINGS; ending++)
    {
      g_autoptr (GArray) marks = chess_marks_new ();

      chess_marks_add_ending (marks, &setup, ending);
      g_assert_cmpint (marks->len == 0, ==, ending == CHESS_ENDING_NONE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_drawing);
  g_test_add_func ("/marks/every-refusal-is-drawn", test_every_refusal_is_drawn);
  g_test_add_func ("/marks/every-ending-is-drawn", test_every_ending_is_drawn);

  return g_test_run ();
}
