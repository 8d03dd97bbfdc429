/* What must hold at every move of random games, and on random boards that no game could reach. */

#include "boards.h"

static void
check_fen (const ChessSetup *setup)
{
  char fen[CHESS_FEN_SIZE], again[CHESS_FEN_SIZE];
  ChessSetup read;

  g_assert_true (
      chess_setup_parse_fen (&read, chess_setup_write_fen (setup, fen), setup->chess960, NULL));
  g_assert_true (chess_setup_same (&read, setup));
  g_assert_cmpuint (chess_setup_hash (&read), ==, chess_setup_hash (setup));
  g_assert_cmpstr (chess_setup_write_fen (&read, again), ==, fen);
}

static void
check_reads_as (const ChessSetup *setup, const char *text, ChessMove move)
{
  ChessRefusal refusal;
  ChessMove read;

  g_assert_cmpint (chess_setup_parse_move (setup, text, &read), ==, CHESS_NOTATION_OK);
  g_assert_cmpint (read, ==, move);
  g_assert_cmpint (chess_setup_judge_text (setup, text, &refusal), ==, CHESS_NOTATION_OK);
  g_assert_cmpint (refusal.reason, ==, CHESS_REFUSAL_LEGAL);
  g_assert_cmpint (refusal.move, ==, move);
}

static void
check_moves (const ChessSetup *setup)
{
  ChessMoveList list, captures;
  char text[CHESS_MOVE_TEXT_SIZE];
  int n_captures = 0;

  chess_setup_list_moves (setup, &list);
  chess_setup_list_captures (setup, &captures);
  g_assert_cmpint (chess_setup_count_moves (setup), ==, list.count);
  for (int i = 0; i < list.count; i++)
    {
      ChessMove move = list.moves[i];

      check_reads_as (setup, chess_setup_write_san (setup, move, text), move);
      check_reads_as (setup, chess_setup_write_coordinates (setup, move, text), move);
      if (chess_setup_captured_role (setup, move) != CHESS_NO_ROLE ||
          chess_move_promotion (move) != CHESS_NO_ROLE)
        g_assert_cmpint (captures.moves[n_captures++], ==, move);
    }
  g_assert_cmpint (captures.count, ==, n_captures);
}

/* With the king off the board the generator ignores its safety, so the move must then be legal. */
static bool
is_legal_but_for_king (const ChessSetup *setup, const ChessRefusal *refusal)
{
  ChessSetup kingless = *setup;

  chess_setup_put (&kingless, chess_setup_king (setup, setup->turn), setup->turn, CHESS_NO_ROLE);
  return chess_setup_is_legal (&kingless, chess_setup_judge (&kingless, refusal->attempt).move);
}

/* Whether each piece that is blamed would attack the target once the mover had left its square. */
static bool
blames_attackers (const ChessSetup *setup, const ChessRefusal *refusal)
{
  ChessBitboard occupied = chess_setup_occupied (setup) & ~chess_bit (refusal->attempt.from);

  if (refusal->castle != CHESS_NO_CASTLE)
    occupied &= ~(setup->castling & setup->by_color[setup->turn]);
  else
    occupied |= chess_bit (refusal->attempt.to);
  if (refusal->role == CHESS_PAWN && refusal->attempt.to == setup->skipped)
    occupied &= ~chess_bit (setup->skipped ^ 8);
  return refusal->squares &&
         !(refusal->squares & ~(chess_setup_attackers (setup, refusal->target, occupied) &
                                setup->by_color[!setup->turn]));
}

static bool
is_true (const ChessSetup *setup, const ChessRefusal *refusal)
{
  ChessSquare from = refusal->attempt.from, to = refusal->attempt.to;
  ChessBitboard occupied = chess_setup_occupied (setup), own = setup->by_color[setup->turn];
  int ahead =
      chess_square_relative_rank (to, setup->turn) - chess_square_relative_rank (from, setup->turn);
  bool in_pattern = chess_attacks (refusal->role, setup->turn, from, 0) & chess_bit (to);

  switch (refusal->reason)
    {
    case CHESS_REFUSAL_LEGAL:
      return chess_setup_is_legal (setup, refusal->move);
    case CHESS_REFUSAL_NO_PIECE:
      return !(occupied & chess_bit (from));
    case CHESS_REFUSAL_NOT_YOUR_PIECE:
      return occupied & ~own & chess_bit (from);
    case CHESS_REFUSAL_OWN_PIECE:
      return own & chess_bit (to);
    case CHESS_REFUSAL_WRONG_PATTERN:
      return !in_pattern;
    case CHESS_REFUSAL_BLOCKED:
    case CHESS_REFUSAL_PAWN_BLOCKED:
      return chess_bitboard_count (refusal->squares & occupied &
                                   (chess_between (from, to) | chess_bit (to))) == 1 &&
             !(chess_between (from, chess_bitboard_first (refusal->squares)) & occupied);
    case CHESS_REFUSAL_PAWN_BACKWARD:
      return ahead < 0;
    case CHESS_REFUSAL_PAWN_DOUBLE_STEP:
      return ahead == 2 && chess_square_relative_rank (from, setup->turn) != 1;
    case CHESS_REFUSAL_PAWN_NOTHING_TO_CAPTURE:
    case CHESS_REFUSAL_EN_PASSANT_EXPIRED:
      return in_pattern && !(occupied & chess_bit (to)) && to != setup->skipped;
    case CHESS_REFUSAL_PINNED:
    case CHESS_REFUSAL_STILL_IN_CHECK:
      return blames_attackers (setup, refusal) && is_legal_but_for_king (setup, refusal) &&
             (refusal->reason == CHESS_REFUSAL_PINNED || chess_setup_checkers (setup));
    case CHESS_REFUSAL_CASTLE_RIGHT_LOST:
      return refusal->role == CHESS_KING && !(setup->castling & chess_bit (to));
    case CHESS_REFUSAL_CASTLE_BLOCKED:
      return refusal->squares && !(refusal->squares & ~occupied);
    default:
      return refusal->role == CHESS_KING && blames_attackers (setup, refusal);
    }
}

/* Every pair of squares. check_moves() has shown that no legal move is refused. */
static void
check_reasons (const ChessSetup *setup)
{
  char fen[CHESS_FEN_SIZE];

  for (int pair = 0; pair < CHESS_N_SQUARES * CHESS_N_SQUARES; pair++)
    {
      ChessMoveAttempt attempt = { pair / CHESS_N_SQUARES, pair % CHESS_N_SQUARES, CHESS_NO_ROLE };
      ChessRefusal refusal = chess_setup_judge (setup, attempt);

      if (!is_true (setup, &refusal))
        g_error ("%s is untrue of %s%s in %s", chess_refusal_reason_to_string (refusal.reason),
                 chess_square_name (attempt.from), chess_square_name (attempt.to),
                 chess_setup_write_fen (setup, fen));
    }
}

static void
check_setup (const ChessSetup *setup)
{
  check_fen (setup);
  check_moves (setup);
  check_reasons (setup);
}

static void
play_game (const ChessPosition *start, ChessRandom *random)
{
  g_autoptr (ChessHistory) history = chess_history_new (start);
  g_autoptr (ChessHistory) copy = NULL;

  while (chess_history_get_length (history) < 100 &&
         chess_history_get_outcome (history).ending == CHESS_ENDING_NONE)
    {
      check_setup (&chess_history_get_current (history)->setup);
      chess_history_push (history,
                          random_move (&chess_history_get_current (history)->setup, random));
    }

  /* Taking back half the moves and playing them again comes to the same place. */
  copy = chess_history_dup (history);
  chess_history_truncate (copy, chess_history_get_length (history) / 2);
  for (int ply = chess_history_get_length (copy); ply < chess_history_get_length (history); ply++)
    chess_history_push (copy, chess_history_get_move (history, ply));
  g_assert_true (chess_setup_same (&chess_history_get_current (copy)->setup,
                                   &chess_history_get_current (history)->setup));
}

/* Every other game starts without minor pieces and queens, so that castling comes up often. */
static void
test_games (void)
{
  ChessRandom random = { 3 };

  for (int game = 0; game < (g_test_thorough () ? 600 : 24); game++)
    {
      ChessPosition start = position_from (NULL);
      ChessSetup *setup = &start.setup;

      if (game % 3)
        chess_position_init_chess960 (&start,
                                      chess_random_below (&random, CHESS_N_CHESS960_STARTS));
      for (ChessSquare square = 0; game % 2 && square < CHESS_N_SQUARES; square++)
        if (!(chess_bit (square) & (setup->by_role[CHESS_PAWN] | setup->by_role[CHESS_ROOK] |
                                    setup->by_role[CHESS_KING])))
          chess_setup_put (setup, square, CHESS_WHITE, CHESS_NO_ROLE);
      play_game (&start, &random);
    }
}

static void
test_setups (void)
{
  ChessRandom random = { 4 };

  for (int i = 0; i < (g_test_thorough () ? 30000 : 1000); i++)
    {
      ChessSetup setup = random_setup (&random);

      check_setup (&setup);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/random", test_games);
  g_test_add_func ("/games/set-ups", test_setups);
  return g_test_run ();
}
