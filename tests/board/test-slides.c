/* Which pieces slide, and from where. */

#include "board/slides.h"
#include "fixtures.h"

/* "e2e4" slides and "xd5" fades. */
typedef struct
{
  const char *path, *fen, *move, *forward, *back;
} Case;

static const Case cases[] = {
  { "/slides/move", START, "Nf3", "g1f3", "f3g1" },
  { "/slides/capture", CASTLING, "Rxa8", "a1a8 xa8", "a8a1" },
  { "/slides/castle", CASTLING, "O-O", "h1f1 e1g1", "g1e1 f1h1" },
  { "/slides/castle-king-stays", "1k6/8/8/8/8/8/8/6KR w H -", "O-O", "h1f1", "f1h1" },
  { "/slides/en-passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "e5d6 xd5", "d6e5" },
  { "/slides/promotion", PROMOTION, "bxa8=N", "b7a8 xa8", "a8b7" },
};

static void
assert_slides (const ChessSetup *first, const ChessSetup *second, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  ChessSlides slides = { 0 };

  chess_slides_compare (&slides, first, second);
  for (int i = 0; i < slides.count; i++)
    {
      const ChessSlide *slide = &slides.slides[i];
      ChessSquare from = chess_square ((int) slide->start.file, (int) slide->start.rank);

      g_string_append_printf (text, "%s%s ", slide->fades ? "x" : chess_square_name (from),
                              chess_square_name (slide->to));
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static ChessSetup
play (ChessSetup setup, const char *move)
{
  chess_setup_play (&setup, move_of (&setup, move));
  return setup;
}

static void
test_move (gconstpointer data)
{
  const Case *row = data;
  ChessSetup start = setup_of (row->fen), end = play (start, row->move);

  assert_slides (&start, &end, row->forward);
  assert_slides (&end, &start, row->back);
  assert_slides (&start, &start, "");
}

static void
test_drop (void)
{
  ChessSetup before = setup_of (START), after = play (before, "e4");
  ChessSlides slides = { 0 };

  chess_slides_send_home (&slides, &before, chess_square_parse ("e2"), (ChessPoint){ 4.25, 3.25 });
  g_assert_cmphex (chess_slides_awaited (&slides), ==, squares_of ("e2"));

  chess_slides_compare (&slides, &before, &after);
  g_assert_cmphex (chess_slides_awaited (&slides), ==, squares_of ("e4"));
  g_assert_cmpfloat (chess_slides_locate (&slides, 0).rank, ==, 3.25);
  slides.progress = 1;
  g_assert_cmpfloat (chess_slides_locate (&slides, 0).rank, ==, 3);
}

static void
test_quick_reply (void)
{
  ChessSetup start = setup_of (START), first = play (start, "e4"), second = play (first, "e5");
  ChessSlides slides = { 0 };
  double rank;

  chess_slides_compare (&slides, &start, &first);
  slides.progress = 0.5;
  rank = chess_slides_locate (&slides, 0).rank;
  chess_slides_compare (&slides, &first, &second);
  g_assert_cmphex (chess_slides_awaited (&slides), ==, squares_of ("e4 e5"));
  g_assert_cmpfloat (chess_slides_locate (&slides, 0).rank, ==, rank);
}

static void
test_full_board (void)
{
  ChessSetup boards[CHESS_N_COLORS];
  ChessSlides slides = { 0 };

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      chess_setup_init (&boards[color]);
      for (ChessSquare square = 0; square < CHESS_N_SQUARES; square++)
        chess_setup_put (&boards[color], square, color, CHESS_QUEEN);
    }
  chess_slides_compare (&slides, &boards[0], &boards[1]);
  chess_slides_compare (&slides, &boards[1], &boards[0]);
  g_assert_cmpint (slides.count, ==, CHESS_N_SQUARES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_move);
  g_test_add_func ("/slides/drop", test_drop);
  g_test_add_func ("/slides/quick-reply", test_quick_reply);
  g_test_add_func ("/slides/full-board", test_full_board);

  return g_test_run ();
}
