/* What is sent to the voice. tests/e2e/test_speech.py hears it arrive. */

#include <string.h>

#include "speech/pronunciation.h"
#include "speech/spoken-moves.h"
#include "words/language.h"
#include "words/names.h"

typedef struct
{
  const char *path, *language, *text, *voice, *spoken;
} Respelling;

static const Respelling respellings[] = {
  { "/pronounce/english", "en", "Go from a to h, a lot, to e4.", "en",
    "Go from eigh to h, a lot, to e4." },
  { "/pronounce/irish-squares", "ga", "Bog d’easpag ó b2 go h8 ar a treas g.", "ga",
    "Bog d’easpag ó bé 2 go héis 8 ar a treas gé." },
  { "/pronounce/irish-counts", "ga", "2 bheart ar a2, 12 bheart", "ga",
    "dhá bheart ar á 2, 12 bheart" },
  { "/pronounce/portuguese", "pt_BR", "e4 e a5", "pt-BR", "é 4 e á 5" },
  { "/pronounce/coordinates", "ru", "Ход e2e4", "ru", "Ход е 2 е 4" },
  { "/pronounce/chinese", "zh_CN", "走到e4。", "cmn-latn-pinyin", "走到伊四。" },
  { "/pronounce/untranslated", "uk", "Find e4.", "en", "Find e4." },
  { "/pronounce/foreign-name", "en", "Your opponent សុខ left.", "en", "Your opponent  left." },
  { "/pronounce/foreign-line", "en", "ដើរត្រីពី e2 ទៅ e4។\nGood!\n", "en", "Good!" },
  { "/pronounce/no-words", "en", " \n…" },
  { "/pronounce/khmer", "km", "ដើរត្រី" },
  { "/pronounce/japanese", "ja", "ナイト" },
};

static void
test_respelling (gconstpointer data)
{
  const Respelling *row = data;
  const char *voice = NULL;
  g_autofree char *spoken = chess_pronounce (row->language, row->text, &voice);

  g_assert_cmpstr (spoken, ==, row->spoken);
  g_assert_cmpstr (voice, ==, row->voice);
}

static void
test_voices (void)
{
  gsize count;
  const ChessLanguage *languages = chess_language_list (&count);

  for (gsize i = 0; i < count; i++)
    g_assert_cmpint (chess_has_voice (languages[i].code), ==,
                     !g_str_equal (languages[i].code, "km") &&
                         !g_str_equal (languages[i].code, "ja"));
}

static void
assert_words (const char *text, const char *expected)
{
  g_autofree char *words = chess_put_moves_in_words (text);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_moves (void)
{
  chess_language_set (chess_language_find ("en", NULL));
  assert_words ("Play Nf3.", "Play knight to f3.");
  assert_words ("♞xf3+", "knight takes on f3, with check");
  assert_words ("Rad1 or R1d2", "rook to d1, from the a-file or rook to d2, from rank 1");
  assert_words ("exd8=♕#", "pawn takes on d8, from the e-file, becoming a queen, with checkmate");
  assert_words ("O-O, O-O-O", "castling kingside, castling queenside");
  assert_words ("♘ is one", "white knight is one");
  assert_words ("Be on e4 at 10-0, Ben4.", "Be on e4 at 10-0, Ben4.");
}

static void
test_own_letters (void)
{
  static const char *const codes[] = { "fr", "de", "ru", "uk", "ga" };
  static const char *const english[CHESS_N_ROLES] = { "", "Nf3", "Bf3", "Rf3", "Qf3", "Kf3" };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    for (ChessRole role = CHESS_KNIGHT; role < CHESS_N_ROLES; role++)
      {
        g_autofree char *figurine =
            g_strconcat (chess_name_letter (CHESS_WHITE, role, TRUE), "f3", NULL);
        g_autofree char *expected = NULL, *own = NULL;

        chess_language_set (chess_language_find (codes[i], NULL));
        own = g_strconcat (chess_name_letter (CHESS_WHITE, role, FALSE), "f3", NULL);
        expected = chess_put_moves_in_words (figurine);
        g_assert_null (strstr (expected, english[role]));
        assert_words (own, expected);
      }
}

static void
test_spelling (void)
{
  g_autofree char *spelt = chess_spell_moves ("♘f3, Bxe5, O-O and e8=Q, but e4.");

  g_assert_cmpstr (spelt, ==, "N f3, B x e5, O O and e8 = Q, but e4.");
}

int
main (int argc, char **argv)
{
  chess_language_init ();
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (respellings); i++)
    g_test_add_data_func (respellings[i].path, &respellings[i], test_respelling);
  g_test_add_func ("/pronounce/voices", test_voices);
  g_test_add_func ("/moves/words", test_moves);
  g_test_add_func ("/moves/own-letters", test_own_letters);
  g_test_add_func ("/moves/spelling", test_spelling);
  return g_test_run ();
}
