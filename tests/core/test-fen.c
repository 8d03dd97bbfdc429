/* Reading and writing FEN, and the starting positions. */

#include "boards.h"

#define KINGS "4k3/8/8/8/8/8/8/4K3"

typedef struct
{
  const char *path, *fen, *written;
} GoodCase;

typedef struct
{
  const char *path, *fen;
  ChessFenStatus status;
  unsigned offset;
  ChessPositionStatus fault;
} BadCase;

static const GoodCase good_cases[] = {
  { "/fen/pieces-only", KINGS, KINGS " w - - 0 1" },
  { "/fen/pasted", "\xef\xbb\xbf " KINGS "\tb\xc2\xa0-  - 3 0\r\n", KINGS " b - - 3 1" },
  { "/fen/stale-right", "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1" },
  { "/fen/king-astray", "4k3/8/8/8/8/8/8/R2K3R w KQ -", "4k3/8/8/8/8/8/8/R2K3R w - - 0 1" },
  { "/fen/inner-rook", "4k3/8/8/8/8/8/8/RR2K2R w HB -", "4k3/8/8/8/8/8/8/RR2K2R w KB - 0 1" },
  { "/fen/en-passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1" },
  { "/fen/no-taker", "4k3/8/8/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1" },
  { "/fen/no-victim", "4k3/8/8/4P3/8/8/8/4K3 w - d6", "4k3/8/8/4P3/8/8/8/4K3 w - - 0 1" },
  { "/fen/taker-pinned", "4k3/8/8/K2pP2r/8/8/8/8 w - d6", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1" },
};

static const BadCase bad_cases[] = {
  { "/fen/empty", " ", CHESS_FEN_EMPTY, 1 },
  { "/fen/bad-piece", "4k3/8/2x5", CHESS_FEN_BAD_PIECE, 7 },
  { "/fen/long-rank", "4k4/8", CHESS_FEN_RANK_TOO_LONG, 2 },
  { "/fen/short-rank", "4k2/8", CHESS_FEN_RANK_TOO_SHORT, 3 },
  { "/fen/few-ranks", "4k3/8 w", CHESS_FEN_BAD_RANK_COUNT, 5 },
  { "/fen/many-ranks", KINGS "/8", CHESS_FEN_BAD_RANK_COUNT, 19 },
  { "/fen/bad-turn", KINGS " white", CHESS_FEN_BAD_TURN, 20 },
  { "/fen/bad-castling", KINGS " w KX", CHESS_FEN_BAD_CASTLING, 23 },
  { "/fen/bad-en-passant", KINGS " w - e4", CHESS_FEN_BAD_EN_PASSANT, 24 },
  { "/fen/bad-clock", KINGS " w - - -1 1", CHESS_FEN_BAD_HALFMOVE_CLOCK, 26 },
  { "/fen/huge-number", KINGS " w - - 0 99999999999", CHESS_FEN_BAD_MOVE_NUMBER, 28 },
  { "/fen/trailing", KINGS " w - - 0 1 e4", CHESS_FEN_TRAILING_TEXT, 30 },
  { "/fen/no-king", "8/8/8/8/8/8/8/4K3", CHESS_FEN_IMPOSSIBLE, 0, CHESS_POSITION_NO_KING },
  { "/fen/two-kings", "k6k/8/8/8/8/8/8/4K3", CHESS_FEN_IMPOSSIBLE, 0,
    CHESS_POSITION_TOO_MANY_KINGS },
  { "/fen/end-rank", "k6P/8/8/8/8/8/8/4K3", CHESS_FEN_IMPOSSIBLE, 0,
    CHESS_POSITION_PAWN_ON_END_RANK },
  { "/fen/nine-pawns", "k7/8/8/8/8/P7/PPPPPPPP/4K3", CHESS_FEN_IMPOSSIBLE, 0,
    CHESS_POSITION_TOO_MANY_PAWNS },
  { "/fen/crowd", "k7/8/8/8/8/NNNNNNNN/PPPPPPPP/4K3", CHESS_FEN_IMPOSSIBLE, 0,
    CHESS_POSITION_TOO_MANY_PIECES },
  { "/fen/kings-touch", "8/8/8/8/8/8/8/3kK3", CHESS_FEN_IMPOSSIBLE, 0,
    CHESS_POSITION_KINGS_ADJACENT },
  { "/fen/waiting-in-check", "k7/8/8/8/8/8/6B1/4K3 w - - 0 1", CHESS_FEN_IMPOSSIBLE, 0,
    CHESS_POSITION_WAITING_SIDE_IN_CHECK },
};

static void
test_good (gconstpointer data)
{
  const GoodCase *row = data;
  ChessPosition position = position_from (row->fen);
  char fen[CHESS_FEN_SIZE];

  g_assert_cmpstr (chess_setup_write_fen (&position.setup, fen), ==, row->written);
}

static void
test_bad (gconstpointer data)
{
  const BadCase *row = data;
  ChessPosition position = position_from (NULL), untouched = position;
  ChessFenError error;

  g_assert_false (chess_position_parse_fen (&position, row->fen, false, &error));
  g_assert_cmpint (error.status, ==, row->status);
  g_assert_cmpuint (error.offset, ==, row->offset);
  g_assert_cmpint (error.fault.status, ==, row->fault);
  g_assert_true (chess_setup_same (&position.setup, &untouched.setup));
}

static void
test_chess960_starts (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ChessPosition position;
  char fen[CHESS_FEN_SIZE];

  for (unsigned number = 0; number < CHESS_N_CHESS960_STARTS; number++)
    {
      chess_position_init_chess960 (&position, number);
      chess_setup_write_fen (&position.setup, fen);
      g_assert_true (g_str_has_suffix (fen, " w KQkq - 0 1"));
      g_assert_cmpint (
          chess_bitboard_count (chess_setup_pieces (&position.setup, CHESS_WHITE, CHESS_BISHOP) &
                                CHESS_DARK_SQUARES),
          ==, 1);
      g_assert_true (g_hash_table_add (seen, g_strdup (fen)));
      g_assert_true (number != 0 || g_str_has_prefix (fen, "bbqnnrkr/"));
      g_assert_true (number != 518 || g_str_has_prefix (fen, "rnbqkbnr/"));
      g_assert_true (number != 959 || g_str_has_prefix (fen, "rkrnnqbb/"));
    }
}

static void
test_counters_saturate (void)
{
  g_autoptr (ChessHistory) history = history_from (KINGS " b - - 65535 65535", "Kd8 Kd1");
  const ChessSetup *setup = &chess_history_get_current (history)->setup;

  g_assert_cmpint (setup->halfmove_clock, ==, 65535);
  g_assert_cmpint (setup->move_number, ==, 65535);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_CASES (good_cases, test_good);
  ADD_CASES (bad_cases, test_bad);
  g_test_add_func ("/fen/chess960-starts", test_chess960_starts);
  g_test_add_func ("/fen/counters-saturate", test_counters_saturate);
  return g_test_run ();
}
