/* Static exchange evaluation. */

#include "boards.h"
#include "engine/exchange.h"

typedef struct
{
  const char *path, *fen, *what;
  int expected;
} Case;

static const Case moves[] = {
  { "/exchange/free-pawn", "4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100 },
  { "/exchange/guarded-pawn", "4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -400 },
  { "/exchange/battery", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100 },
  { "/exchange/queen-in-front", "3rk3/8/8/3p4/8/8/3Q4/3RK3 w", "Qxd5", -300 },
  { "/exchange/king-retakes", "4k3/5p2/8/8/2B5/8/8/4K3 w", "Bxf7+", -200 },
  { "/exchange/king-cannot-retake", "4k3/5p2/8/6N1/2B5/8/8/4K3 w", "Bxf7+", 100 },
  { "/exchange/en-passant", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 100 },
  { "/exchange/promotion", "4k3/P7/8/8/8/8/8/4K3 w", "a8=Q+", 800 },
  { "/exchange/promotion-lost", "7r/P3k3/8/8/8/8/8/4K3 w", "a8=Q", -100 },
  { "/exchange/retaken-by-promotion", "4k3/8/8/8/8/8/1p2K3/n6R w", "Rxa1", -1000 },
  { "/exchange/quiet-and-lost", "4k3/8/4p3/8/8/2N5/8/4K3 w", "Nd5", -300 },
  { "/exchange/castling", "4k3/8/8/8/8/8/8/4K2R w K", "O-O", 0 },
};

static const Case squares[] = {
  { "/exchange/square/loose", "4k3/8/8/3n4/8/8/8/3RK3 b", "d5", 300 },
  { "/exchange/square/guarded", "4k3/8/4p3/3n4/8/8/8/3RK3 w", "d5", 0 },
  { "/exchange/square/by-pawn", "4k3/8/4p3/3r4/4P3/8/8/4K3 w", "d5", 400 },
  { "/exchange/square/empty", "4k3/8/8/8/8/8/8/3RK3 w", "d5", 0 },
  { "/exchange/square/king", "3k4/8/8/8/8/8/8/3RK3 b", "d8", 0 },
};

static void
test_move (gconstpointer data)
{
  const Case *row = data;
  ChessSetup setup = read_position (row->fen).setup;

  g_assert_cmpint (chess_exchange_move (&setup, read_move (&setup, row->what)), ==, row->expected);
}

static void
test_square (gconstpointer data)
{
  const Case *row = data;
  ChessSetup setup = read_position (row->fen).setup;

  g_assert_cmpint (chess_exchange_square (&setup, chess_square_parse (row->what)), ==,
                   row->expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_test_add_data_func (moves[i].path, &moves[i], test_move);
  for (gsize i = 0; i < G_N_ELEMENTS (squares); i++)
    g_test_add_data_func (squares[i].path, &squares[i], test_square);
  return g_test_run ();
}
