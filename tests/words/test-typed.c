/* Moves as people type them, and positions as they paste them. */

#include "core/fen.h"
#include "words/alphabet.h"
#include "words/fen-text.h"
#include "words/language.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define ROOK_AND_KING "4k3/8/8/8/8/8/8/4K2R w - - 0 1"
#define PROMOTION "7k/P7/8/8/8/8/8/K7 w - - 0 1"
#define BOARD "4k3/8/8/8/8/8/4P3/4K3"
#define FEN BOARD " b - - 0 1"

static void
test_moves (void)
{
  static const struct
  {
    const char *language, *fen, *typed, *english;
  } rows[] = {
    { "es", START, "Cf3", "Nf3" },          { "es", START, "cf3", "Nf3" },
    { "es", START, "Nf3", "Nf3" },          { "es", START, "C4", "C4" },
    { "es", START, "Cf4", "Nf4" },          { "es", START, "Ac4", "Bc4" },
    { "en", START, "Sf3", "Sf3" },          { "de", START, "Sf3", "Nf3" },
    { "de", PROMOTION, "a8D", "a8=Q" },     { "fr", ROOK_AND_KING, "Rf1", "Rf1" },
    { "fr", ROOK_AND_KING, "Re2", "Ke2" },  { "fr", ROOK_AND_KING, "Tf1", "Rf1" },
    { "id", START, "Kf3", "Nf3" },          { "tr", ROOK_AND_KING, "Şe2", "Ke2" },
    { "ru", ROOK_AND_KING, "Кре2", "Ke2" }, { "en", START, "Кf3", "Nf3" },
    { "zh", START, "马ｆ３", "Nf3" },       { "en", START, "e៤", "e4" },
    { "ar", START, "\u200fe٤", "e4" },      { "hi", START, "Nf३", "Nf3" },
    { "en", START, "♘f3", "Nf3" },          { "en", "7k/8/8/3p4/4P3/8/8/K7 w", "ed", "exd5" },
    { "en", START, "hello", "hello" },      { "en", START, "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *english = NULL;
      ChessSetup setup;

      g_assert_true (chess_setup_parse_fen (&setup, rows[i].fen, FALSE, NULL));
      chess_language_set (chess_language_find (rows[i].language, NULL));
      english = chess_translate_typed_move (&setup, rows[i].typed);
      g_assert_cmpstr (english, ==, rows[i].english);
    }
}

static void
test_own_keys (void)
{
  chess_language_set (chess_language_find ("ru", NULL));
  g_assert_true (chess_continues_own_letter ("", u'К'));
  g_assert_true (chess_continues_own_letter ("К", u'р'));
  g_assert_true (chess_continues_own_letter ("e8", u'Ф'));
  g_assert_cmpint (chess_find_typed_promotion (u'Ф'), ==, CHESS_QUEEN);
  g_assert_false (chess_continues_own_letter ("", u'с'));
  g_assert_false (chess_continues_own_letter ("К", u'а'));

  chess_language_set (chess_language_find ("en", NULL));
  g_assert_false (chess_continues_own_letter ("", u'К'));
}

static void
test_positions (void)
{
  static const char *const rows[][2] = {
    { FEN, FEN },
    { BOARD, BOARD },
    { BOARD "_b_-_-_0_1", FEN },
    { BOARD "\\_b\\_-\\_-\\_0\\_1", FEN },
    { "https://lichess.org/analysis/standard/" BOARD "_b_-_-_0_1?color=black", FEN },
    { "<lichess.org/editor/" BOARD "_b_-_-_0_1#3>", FEN },
    { "https://lichess.org/editor?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F4P3%2F4K3+b+-+-+0+1&x=1", FEN },
    { "https://www.chess.com/analysis?fen=" BOARD "%20b%20-%20-%200%201", FEN },
    { "“" BOARD " B – — 0 1.”", FEN },
    { "FEN: " FEN ";", FEN },
    { "FEN:" FEN, FEN },
    { "[FEN \"" FEN "\"]", FEN },
    { "```\n" FEN "\n```", FEN },
    { "\u200f" BOARD "\u200e b\u00a0- - ٠ ١\u200f", FEN },
    { "[12/03/2026, 10:15] Aoife: try " FEN " and tell me", FEN },
    { FEN "\nBlack to play", FEN },
    { "4k3/8/8/8/\r\n8/8/4P3/4K3 b\r\n- - 0 1", FEN },
    { BOARD "/ b - - 0 1", FEN },
    { BOARD " b -- 0 1", FEN },
    { BOARD " b — 0 1", FEN },
    { BOARD " Black to move", BOARD " b" },
    { BOARD " b - - bm Kd7; id \"a/b\";", FEN },
    { BOARD " b - - hmvc 7; fmvn 30;", BOARD " b - - 7 30" },
    { "Rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR W KQkq - 0 1", START },
    { "R3k3/8/8/8/8/8/8/4K3 b - - 0 1", "R3k3/8/8/8/8/8/8/4K3 b - - 0 1" },

    /* Faults stay, for the reader of FEN to name. */
    { "FEN: 4k3/8/8/8/8/4P3/4K3 b - - 0 1", "4k3/8/8/8/8/4P3/4K3 b - - 0 1" },
    { "8/" FEN, "8/" FEN },
    { "4x3/8/8/8/8/8/4P3/4K3 b", "4x3/8/8/8/8/8/4P3/4K3 b" },
    { BOARD " x - - 0 1", BOARD " x" },
    { BOARD " b - - x 1", BOARD " b - - x" },
    { BOARD " b - - -1 1", BOARD " b - - -1" },
    { FEN " moves e8e7", FEN " moves" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *fen = chess_extract_fen (rows[i][0]);

      g_assert_cmpstr (fen, ==, rows[i][1]);
      g_assert_true (chess_text_has_fen (rows[i][0]));
    }
  g_assert_false (chess_text_has_fen ("12/3/26 1. e4 1/2-1/2 https://lichess.org/abcdefgh"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/typed/moves", test_moves);
  g_test_add_func ("/typed/own-keys", test_own_keys);
  g_test_add_func ("/typed/positions", test_positions);

  return g_test_run ();
}
