/* The reason that a teacher would give for refusing a move. */

#include "boards.h"

#define CASTLING "4k3/8/8/8/8/8/8/R3K2R w KQ"

typedef struct
{
  const char *path, *fen, *moves, *attempt, *reason, *squares;
} Case;

typedef struct
{
  const char *path, *fen, *moves;
  ChessRightLost cause;
} RightCase;

static const Case cases[] = {
  { "/refusal/empty-square", NULL, "", "e4e5", "no-piece", "" },
  { "/refusal/no-such-piece", "4k3/8/8/8/8/8/P7/4K3", "", "Nf3", "no-piece", "" },
  { "/refusal/other-side", NULL, "", "e7e5", "not-your-piece", "" },
  { "/refusal/own-piece", NULL, "", "Nd2", "own-piece", "" },
  { "/refusal/knight-pattern", NULL, "", "Ne4", "wrong-pattern", "" },
  { "/refusal/first-blocker", NULL, "", "a1a8", "blocked", "a2" },
  { "/refusal/bishop-of-that-colour", NULL, "", "Bc4", "blocked", "e2" },
  { "/refusal/pawn-head-on", NULL, "e4 e5", "e5", "pawn-blocked", "e5" },
  { "/refusal/pawn-jump", NULL, "Nf3 e5", "f4", "pawn-blocked", "f3" },
  { "/refusal/pawn-backward", NULL, "e4 e5", "e4e3", "pawn-backward", "" },
  { "/refusal/second-double-step", NULL, "e4 a6", "e6", "pawn-double-step", "" },
  { "/refusal/nothing-there", NULL, "e4 a6", "exd5", "pawn-nothing-to-capture", "" },
  { "/refusal/en-passant-late", NULL, "e4 a6 e5 d5 Nf3 a5", "exd6", "en-passant-expired", "" },
  { "/refusal/single-steps", NULL, "e4 d6 e5 d5", "exd6", "pawn-nothing-to-capture", "" },
  { "/refusal/en-passant-opens-rank", "4k3/8/8/K2pP2r/8/8/8/8 w - d6", "", "exd6", "pinned", "h5" },
  { "/refusal/en-passant-opens-file", "3r2k1/4p3/8/3P4/8/8/8/3K4 b", "e5", "dxe6", "pinned", "d8" },
  { "/refusal/en-passant-in-check", "2b1k3/3p4/8/4P3/8/7K/8/8 b", "d5", "exd6", "still-in-check",
    "c8" },
  { "/refusal/pin", NULL, "d4 e6 Nc3 Bb4", "c3e4", "pinned", "b4" },
  { "/refusal/typed-pin", NULL, "d4 e6 Nc3 Bb4", "Ne4", "pinned", "b4" },
  { "/refusal/pinned-rescuer", "4r1k1/8/8/b7/8/2N5/8/4K3", "", "Ne4", "pinned", "a5" },
  { "/refusal/pinned-bystander", "4r1k1/8/8/b7/8/2N5/8/4K3", "", "Nb1", "still-in-check", "a5 e8" },
  { "/refusal/double-check", "4r1k1/8/8/8/8/5n2/6P1/4K3", "", "gxf3", "still-in-check", "e8" },
  { "/refusal/retreat-along-line", "4r1k1/8/8/8/8/8/4K3/8", "", "Ke1", "king-into-check", "e8" },
  { "/refusal/guarded-piece", "4r1k1/8/8/8/8/8/4n3/4K3", "", "Kxe2", "king-into-check", "e8" },
  { "/refusal/kings-meet", "8/8/8/8/8/4k3/P7/4K3", "", "Ke2", "kings-adjacent", "e3" },
  { "/refusal/king-leaps", CASTLING, "Kd1 Kd8", "d1f1", "wrong-pattern", "" },
  { "/refusal/castle-blocked", NULL, "", "O-O-O", "castle-blocked", "b1 c1 d1" },
  { "/refusal/castle-onto-knight", NULL, "", "e1g1", "castle-blocked", "f1 g1" },
  { "/refusal/castle-onto-rook", NULL, "", "e1h1", "castle-blocked", "f1 g1" },
  { "/refusal/castle-in-check", "4r1k1/8/8/8/8/8/8/4K2R w K", "", "O-O", "castle-in-check", "e8" },
  { "/refusal/castle-through", "5rk1/8/8/8/8/8/8/4K2R w K", "", "e1g1", "castle-through-check",
    "f8" },
  { "/refusal/castle-into", "k5r1/8/8/8/8/8/8/4K2R w K", "", "e1h1", "castle-into-check", "g8" },
  { "/refusal/rook-may-be-attacked", "1r2k3/8/8/8/8/8/8/R3K3 w Q", "", "O-O-O", "legal", "" },
  { "/refusal/rook-was-shield", "4k3/8/8/8/8/8/8/qRK5 w B", "", "c1b1", "castle-into-check", "a1" },
  { "/refusal/rook-landing-taken", "4k3/8/8/8/8/8/8/4NNKR w H", "", "O-O", "castle-blocked", "f1" },
  { "/refusal/stale-right", "4k3/8/8/8/8/8/8/R3K3 w KQ", "", "O-O", "castle-right-lost", "" },
  { "/refusal/after-mate", NULL, "f3 e5 g4 Qh4", "a3", "game-over", "" },
};

static const RightCase right_cases[] = {
  { "/refusal/king-came-back", CASTLING, "Ke2 Ke7 Ke1 Ke8", CHESS_RIGHT_LOST_KING_MOVED },
  { "/refusal/rook-came-back", CASTLING, "Rh2 Ke7 Rh1 Ke8", CHESS_RIGHT_LOST_ROOK_MOVED },
  { "/refusal/rook-taken", "4k3/1b6/8/8/8/8/P7/4K2R b K", "Bxh1", CHESS_RIGHT_LOST_ROOK_GONE },
  { "/refusal/lost-before", "4k3/8/8/8/8/8/8/4K2R", "", CHESS_RIGHT_LOST_UNKNOWN },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (ChessHistory) history = history_from (row->fen, row->moves);
  g_autoptr (GString) squares = g_string_new (NULL);
  ChessRefusal refusal;
  ChessNotationStatus status = chess_history_judge_text (history, row->attempt, &refusal);

  g_assert_cmpint (status, ==,
                   g_str_equal (row->reason, "legal") ? CHESS_NOTATION_OK : CHESS_NOTATION_ILLEGAL);
  g_assert_cmpstr (chess_refusal_reason_to_string (refusal.reason), ==, row->reason);
  while (refusal.squares)
    g_string_append_printf (squares, "%s ",
                            chess_square_name (chess_bitboard_pop (&refusal.squares)));
  g_assert_cmpstr (g_strchomp (squares->str), ==, row->squares);
}

static void
test_right (gconstpointer data)
{
  const RightCase *row = data;
  g_autoptr (ChessHistory) history = history_from (row->fen, row->moves);
  ChessMoveAttempt attempt = { chess_square_parse ("e1"), chess_square_parse ("g1"),
                               CHESS_NO_ROLE };
  ChessRefusal refusal = chess_history_judge (history, attempt);

  g_assert_cmpint (refusal.reason, ==, CHESS_REFUSAL_CASTLE_RIGHT_LOST);
  g_assert_cmpint (refusal.right_lost, ==, row->cause);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_CASES (cases, test_case);
  ADD_CASES (right_cases, test_right);
  return g_test_run ();
}
