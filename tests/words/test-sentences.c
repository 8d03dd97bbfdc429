/* Every refusal and ending has a sentence, whatever the board and whatever was typed. */

#include <string.h>

#include "../core/boards.h"
#include "words/names.h"
#include "words/rules.h"

typedef struct
{
  const char *path, *fen, *move, *text;
} Case;

static const Case move_cases[] = {
  { "/move/quiet", NULL, "Nf3", "White’s knight moves from g1 to f3." },
  { "/move/castle", "r3k3/8/8/8/8/8/8/3K4 b q", "O-O-O", "Black castles queenside. Check!" },
  { "/move/everything", "r5k1/1P3ppp/8/8/8/8/8/K7", "bxa8=Q",
    "White’s pawn moves from b7 to a8. It captures a rook. It becomes a queen. Checkmate!" },
};

static const Case refusal_cases[] = {
  { "/refusal/pin", "4k3/8/2n5/1B6/8/8/8/4K3 b", "Nd4",
    "That move would leave your king open to attack from the bishop on b5." },
  { "/refusal/double-check", "4r1k1/8/8/8/8/5n2/6P1/4K3", "gxf3",
    "Two pieces are checking your king at once, so the king itself must move." },
  { "/refusal/through", "5rk1/8/8/8/8/8/8/4K2R w K", "O-O",
    "You cannot castle, because your king would cross f1, which the piece on f8 attacks." },
};

static const Case fen_cases[] = {
  { "/fen/check", "k7/8/8/8/8/8/6B1/4K3 w", NULL,
    "Black is in check from g2, but it is White’s turn." },
  { "/fen/piece", "8/8/2é", NULL, "Rank 6 of the FEN has “é”, which is not a piece." },
  { "/fen/field", "k7/8/8/8/8/8/8/K7 %s -", NULL,
    "The side to move in the FEN must be “w” or “b”, not “%s”." },
};

static void
test_move (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (ChessHistory) history = history_from (row->fen, row->move);
  g_autofree char *text = chess_describe_move (&chess_history_get_position (history, 0)->setup,
                                               chess_history_get_move (history, 0));

  g_assert_cmpstr (text, ==, row->text);
}

static void
test_refusal (gconstpointer data)
{
  const Case *row = data;
  ChessPosition position = position_from (row->fen);
  g_autofree char *text =
      chess_describe_notation_error (CHESS_NOTATION_ILLEGAL, &position.setup, row->move);

  g_assert_cmpstr (text, ==, row->text);
}

static void
test_fen (gconstpointer data)
{
  const Case *row = data;
  g_autofree char *text = NULL;
  ChessPosition position;
  ChessFenError error;

  g_assert_false (chess_position_parse_fen (&position, row->fen, false, &error));
  text = chess_describe_fen_error (&error, row->fen);
  g_assert_cmpstr (text, ==, row->text);
}

static void
test_names (void)
{
  g_autoptr (ChessHistory) history = history_from (NULL, "Nf3");
  const ChessSetup *setup = &chess_history_get_position (history, 0)->setup;
  g_autofree char *full = chess_name_square (setup, chess_square_parse ("e2"));
  g_autofree char *empty = chess_name_square (setup, chess_square_parse ("e4"));
  g_autofree char *figure = chess_name_move (setup, chess_history_get_move (history, 0), TRUE);

  g_assert_cmpstr (full, ==, "e2, white pawn");
  g_assert_cmpstr (empty, ==, "e4, empty");
  g_assert_cmpstr (figure, ==, "♘f3");
}

/* A player may resign on either side's turn. */
static void
test_outcome_names_loser (void)
{
  ChessPosition position = position_from (NULL);
  g_autofree char *text = chess_describe_outcome (
      (ChessOutcome){ CHESS_RESULT_WHITE_WINS, CHESS_ENDING_RESIGNATION }, &position);

  g_assert_cmpstr (text, ==, "Black resigned.");
}

static void
test_drawn_resignation (void)
{
  ChessPosition position = position_from ("6k1/8/8/8/8/8/1Q6/K7 b");
  g_autofree char *text = chess_describe_outcome (
      (ChessOutcome){ CHESS_RESULT_DRAW, CHESS_ENDING_RESIGNATION }, &position);

  g_assert_cmpstr (text, ==, "White resigned, but Black could never give checkmate.");
}

static void
test_every_ending_has_words (void)
{
  ChessPosition position = position_from (NULL);

  for (ChessEnding ending = CHESS_ENDING_NONE; ending < CHESS_N_ENDINGS; ending++)
    {
      g_autofree char *text =
          chess_describe_outcome ((ChessOutcome){ CHESS_RESULT_NONE, ending }, &position);

      g_assert_true (g_str_has_suffix (text, "."));
      g_assert_nonnull (chess_ending_get_topic (ending));
    }
}

/* Frees @text. */
static void
check_sentence (char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_true (g_str_has_suffix (text, "."));
  g_assert_cmpuint (strlen (text), <, 220);
  g_free (text);
}

static void
test_any_attempt (void)
{
  ChessRandom random = { 5 };

  for (int i = 0; i < 200; i++)
    {
      ChessSetup setup = random_setup (&random);

      for (ChessSquare from = 0; from <= CHESS_NO_SQUARE; from++)
        for (ChessSquare to = 0; to <= CHESS_NO_SQUARE; to++)
          {
            ChessRefusal refusal =
                chess_setup_judge (&setup, (ChessMoveAttempt){ from, to, CHESS_NO_ROLE });

            check_sentence (chess_describe_refusal (&refusal));
            g_assert_nonnull (chess_refusal_get_topic (&refusal));
          }
    }
}

/* Overwrites a few bytes, mostly with ones that the notations use. */
static void
damage (char *text, ChessRandom *random)
{
  static const char likely[] = "abcdefgh012345678KQRBNPkqrnpOx=-/ ";

  for (int i = chess_random_below (random, 3); i >= 0 && *text; i--)
    {
      int byte = chess_random_below (random, 8)
                     ? likely[chess_random_below (random, sizeof likely - 1)]
                     : chess_random_below (random, 256);

      text[chess_random_below (random, (int) strlen (text))] = (char) byte;
    }
}

static void
check_damaged_move (const ChessSetup *setup, ChessMove move, ChessRandom *random)
{
  char text[CHESS_MOVE_TEXT_SIZE];
  ChessRefusal refusal;
  ChessNotationStatus status;

  damage (chess_setup_write_san (setup, move, text), random);
  status = chess_setup_judge_text (setup, text, &refusal);
  if (status == CHESS_NOTATION_OK)
    g_assert_true (chess_setup_is_legal (setup, refusal.move));
  else
    check_sentence (chess_describe_notation_error (status, setup, text));
  g_assert_true (status != CHESS_NOTATION_ILLEGAL || refusal.reason != CHESS_REFUSAL_LEGAL);
}

static void
test_junk (void)
{
  ChessPosition position = position_from (NULL), read;
  ChessRandom random = { 6 };

  for (int i = 0; i < 100000; i++)
    {
      ChessMove move = random_move (&position.setup, &random);
      char fen[CHESS_FEN_SIZE];
      ChessFenError error;

      damage (chess_setup_write_fen (&position.setup, fen), &random);
      if (chess_position_parse_fen (&read, fen, i % 2, &error))
        g_assert_cmpuint (chess_setup_perft (&read.setup, 2), <, 10000);
      else
        check_sentence (chess_describe_fen_error (&error, fen));

      if (move == CHESS_NO_MOVE || i % 200 == 0)
        position = position_from (NULL);
      else
        {
          check_damaged_move (&position.setup, move, &random);
          chess_position_play (&position, move);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_CASES (move_cases, test_move);
  ADD_CASES (refusal_cases, test_refusal);
  ADD_CASES (fen_cases, test_fen);
  g_test_add_func ("/names/squares-and-moves", test_names);
  g_test_add_func ("/outcome/names-loser", test_outcome_names_loser);
  g_test_add_func ("/outcome/drawn-resignation", test_drawn_resignation);
  g_test_add_func ("/outcome/every-ending", test_every_ending_has_words);
  g_test_add_func ("/refusal/any-attempt", test_any_attempt);
  g_test_add_func ("/junk/never-crashes", test_junk);
  return g_test_run ();
}
