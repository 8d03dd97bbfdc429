/* Endings, claims and timeouts. */

#include "boards.h"

#define SHUFFLE "Nc3 Nc6 Nb1 Nb8"
#define WALL "p1p1p1p1/P1P1P1P1"

typedef struct
{
  const char *path, *fen, *moves;
  ChessEnding ending;
  ChessClaims claims;
} EndingCase;

typedef struct
{
  const char *path, *fen;
  bool white_can_mate, black_can_mate;
} MateCase;

static const EndingCase ending_cases[] = {
  { "/ending/checkmate", NULL, "f3 e5 g4 Qh4", CHESS_ENDING_CHECKMATE },
  { "/ending/stalemate", "7k/8/6K1/8/8/8/8/5Q2", "Qf7", CHESS_ENDING_STALEMATE },
  { "/ending/last-pawn", "7k/8/8/8/8/8/p7/K5N1", "Kxa2", CHESS_ENDING_INSUFFICIENT_MATERIAL },
  { "/ending/wall-closes", "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3", "g4", CHESS_ENDING_DEAD_POSITION },
  { "/ending/twice", NULL, SHUFFLE },
  { "/ending/threefold", NULL, SHUFFLE " " SHUFFLE, CHESS_ENDING_NONE, CHESS_CLAIM_THREEFOLD },
  { "/ending/claim-lapses", NULL, SHUFFLE " " SHUFFLE " d4 d5" },
  { "/ending/fivefold", NULL, SHUFFLE " " SHUFFLE " " SHUFFLE " " SHUFFLE, CHESS_ENDING_FIVEFOLD },
  { "/ending/barred-en-passant", "3r2k1/4p3/8/3P4/8/8/8/3K4 b",
    "e5 Kd2 Kh8 Kd1 Kg8 Kd2 Kh8 Kd1 Kg8", CHESS_ENDING_NONE, CHESS_CLAIM_THREEFOLD },
  { "/ending/real-en-passant", "6k1/4p3/8/3P4/8/8/8/3K4 b", "e5 Kd2 Kh8 Kd1 Kg8 Kd2 Kh8 Kd1 Kg8" },
  { "/ending/rights-differ", "4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8" },
  { "/ending/fifty-plies", "7k/8/6K1/8/8/8/8/1R6 w - - 49 80", "Rb2" },
  { "/ending/fifty-moves", "7k/8/6K1/8/8/8/8/1R6 w - - 99 80", "Rb2", CHESS_ENDING_NONE,
    CHESS_CLAIM_FIFTY_MOVES },
  { "/ending/seventy-five", "7k/8/6K1/8/8/8/8/1R6 w - - 149 80", "Rb2",
    CHESS_ENDING_SEVENTY_FIVE_MOVES },
  { "/ending/mate-comes-first", "7k/8/6K1/8/8/8/8/1R6 w - - 149 80", "Rb8",
    CHESS_ENDING_CHECKMATE },
};

static const MateCase mate_cases[] = {
  { "/can-mate/bare-king", "6k1/8/8/8/8/8/1Q6/K7", true, false },
  { "/can-mate/knight", "7k/8/8/8/8/8/8/KN6", false, false },
  { "/can-mate/two-knights", "7k/8/8/8/8/8/8/KNN5", true, false },
  { "/can-mate/knight-each", "6nk/8/8/8/8/8/8/KN6", true, true },
  { "/can-mate/knight-v-queens", "5qqk/8/8/8/8/8/8/KN6", false, true },
  { "/can-mate/knight-v-rook", "6rk/8/8/8/8/8/8/KN6", true, true },
  { "/can-mate/bishop-v-rook", "6rk/8/8/8/8/8/8/KB6", false, true },
  { "/can-mate/bishop-v-pawn", "7k/p7/8/8/8/8/8/KB6", true, true },
  { "/can-mate/bishops-alike", "6bk/8/8/8/8/8/8/KB1B4", false, false },
  { "/can-mate/bishops-unlike", "5b1k/8/8/8/8/8/8/KB6", true, true },
  { "/can-mate/wall", "4k3/8/8/" WALL "/8/8/4K3", false, false },
  { "/can-mate/gap", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3", true, true },
  { "/can-mate/king-behind-wall", "4k3/8/K7/" WALL "/8/8/8", true, true },
  { "/can-mate/harmless-bishops", "4kb2/8/8/" WALL "/8/8/4KB2", false, false },
  { "/can-mate/bishop-takes-pawn", "4k3/8/8/" WALL "/8/8/2B1K3", true, true },
  { "/can-mate/rook-gives-itself", "4k3/8/8/" WALL "/8/8/R3K3", true, true },
  { "/can-mate/spare-step", "4k3/8/8/" WALL "/8/P7/4K3", false, false },
  { "/can-mate/lever", "4k3/8/8/" WALL "/8/1P6/4K3", true, true },
  { "/can-mate/en-passant", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6", true, true },
  { "/can-mate/chain", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3", false, false },
  { "/can-mate/check-on-wall", "4k3/8/8/p1p1p1p1/PKP1P1P1/8/8/8", true, true },
};

static void
test_ending (gconstpointer data)
{
  const EndingCase *row = data;
  g_autoptr (ChessHistory) history = history_from (row->fen, row->moves);

  g_assert_cmpint (chess_history_get_outcome (history).ending, ==, row->ending);
  g_assert_cmpint (chess_history_get_claims (history), ==, row->claims);
}

static void
test_can_mate (gconstpointer data)
{
  const MateCase *row = data;
  ChessPosition position = position_from (row->fen);

  g_assert_cmpint (chess_position_get_timeout (&position, CHESS_BLACK).result, ==,
                   row->white_can_mate ? CHESS_RESULT_WHITE_WINS : CHESS_RESULT_DRAW);
  g_assert_cmpint (chess_position_get_timeout (&position, CHESS_WHITE).result, ==,
                   row->black_can_mate ? CHESS_RESULT_BLACK_WINS : CHESS_RESULT_DRAW);
  g_assert_cmpint (chess_position_get_outcome (&position).result, ==,
                   row->white_can_mate || row->black_can_mate ? CHESS_RESULT_NONE
                                                              : CHESS_RESULT_DRAW);
}

static void
test_names (void)
{
  for (ChessEnding ending = 0; ending < CHESS_N_ENDINGS; ending++)
    g_assert_cmpint (chess_ending_from_string (chess_ending_to_string (ending)), ==, ending);
  g_assert_cmpint (chess_result_from_string ("1/2-1/2"), ==, CHESS_RESULT_DRAW);
  g_assert_cmpint (chess_result_from_string ("2-0"), ==, CHESS_RESULT_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_CASES (ending_cases, test_ending);
  ADD_CASES (mate_cases, test_can_mate);
  g_test_add_func ("/ending/names", test_names);
  return g_test_run ();
}
