/* Moves as people and programs write them. */

#include "boards.h"

#define TWO_ROOKS "7k/8/2R5/8/8/8/2R5/K7"
#define PROMOTING "8/1P6/7k/8/8/8/8/K7"
#define CASTLING "4k3/8/8/8/8/8/8/R3K2R w KQ"
#define PAWN_AND_BISHOP "4k3/8/8/8/8/2n5/1P1B4/4K3"

typedef struct
{
  const char *path, *fen, *text;
  ChessNotationStatus status;
  const char *san;
} Case;

static const Case cases[] = {
  { "/notation/lower-case", NULL, "nf3", CHESS_NOTATION_OK, "Nf3" },
  { "/notation/capitals", NULL, " B2 B4 ", CHESS_NOTATION_OK, "b4" },
  { "/notation/long", NULL, "Ng1-f3!?", CHESS_NOTATION_OK, "Nf3" },
  { "/notation/junk", NULL, "e9", CHESS_NOTATION_BAD_SYNTAX },
  { "/notation/empty", NULL, "", CHESS_NOTATION_BAD_SYNTAX },
  { "/notation/false-promotion", NULL, "e2e4q", CHESS_NOTATION_BAD_SYNTAX },
  { "/notation/lower-rook", TWO_ROOKS, "c2c4", CHESS_NOTATION_OK, "R2c4" },
  { "/notation/upper-rook", TWO_ROOKS, "c6c4", CHESS_NOTATION_OK, "R6c4" },
  { "/notation/ambiguous", TWO_ROOKS, "Rc4", CHESS_NOTATION_AMBIGUOUS },
  { "/notation/still-ambiguous", TWO_ROOKS, "Rcc4", CHESS_NOTATION_AMBIGUOUS },
  { "/notation/three-queens", "8/7k/8/8/8/Q7/8/Q1Q3K1", "a1b2", CHESS_NOTATION_OK, "Qa1b2" },
  { "/notation/rival-pinned", "4k3/8/8/b7/8/2N5/8/4K1N1", "Ne2", CHESS_NOTATION_OK, "Ne2" },
  { "/notation/no-promotion", PROMOTING, "b8", CHESS_NOTATION_NEEDS_PROMOTION },
  { "/notation/to-bishop", PROMOTING, "b7b8b", CHESS_NOTATION_OK, "b8=B" },
  { "/notation/to-knight", PROMOTING, "b8N", CHESS_NOTATION_OK, "b8=N" },
  { "/notation/to-king", PROMOTING, "b8=K", CHESS_NOTATION_BAD_SYNTAX },
  { "/notation/zeros", CASTLING, "0-0-0", CHESS_NOTATION_OK, "O-O-O" },
  { "/notation/two-squares", CASTLING, "e1g1", CHESS_NOTATION_OK, "O-O" },
  { "/notation/onto-rook", CASTLING, "e1a1", CHESS_NOTATION_OK, "O-O-O" },
  { "/notation/king-takes-rook", CASTLING, "Kxh1", CHESS_NOTATION_ILLEGAL },
  { "/notation/king-on-target", "1k6/8/8/8/8/8/8/6KR w H", "g1h1", CHESS_NOTATION_OK, "O-O" },
  { "/notation/step-not-castle", "1k6/8/8/8/8/8/8/5K1R w H", "f1g1", CHESS_NOTATION_OK, "Kg1" },
  { "/notation/b-pawn", PAWN_AND_BISHOP, "bxc3", CHESS_NOTATION_OK, "bxc3" },
  { "/notation/bishop", PAWN_AND_BISHOP, "Bxc3", CHESS_NOTATION_OK, "Bxc3" },
  { "/notation/small-bishop", PAWN_AND_BISHOP, "bc1", CHESS_NOTATION_OK, "Bc1" },
  { "/notation/push-is-no-capture", PAWN_AND_BISHOP, "c3", CHESS_NOTATION_ILLEGAL },
  { "/notation/en-passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6 e.p.", CHESS_NOTATION_OK,
    "exd6" },
  { "/notation/mate", "6k1/5ppp/8/8/8/8/8/1R4K1", "Rb8", CHESS_NOTATION_OK, "Rb8#" },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  ChessPosition position = position_from (row->fen);
  char san[CHESS_MOVE_TEXT_SIZE];
  ChessMove move;

  g_assert_cmpint (chess_setup_parse_move (&position.setup, row->text, &move), ==, row->status);
  if (row->san)
    g_assert_cmpstr (chess_setup_write_san (&position.setup, move, san), ==, row->san);
}

static void
test_king_on_target (void)
{
  g_autoptr (ChessHistory) history = history_from ("1k6/8/8/8/8/8/8/6KR w H - 0 1", "O-O");
  char fen[CHESS_FEN_SIZE];

  chess_setup_write_fen (&chess_history_get_current (history)->setup, fen);
  g_assert_cmpstr (fen, ==, "1k6/8/8/8/8/8/8/5RK1 b - - 1 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_CASES (cases, test_case);
  g_test_add_func ("/notation/castled-in-place", test_king_on_target);
  return g_test_run ();
}
