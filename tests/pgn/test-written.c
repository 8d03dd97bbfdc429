/* Games as people write them by hand, in their own languages, and as arbiters record them. */

#include "pgn/names.h"
#include "support.h"
#include "words/language.h"

#define FROM(fen) "[FEN \"" fen "\"] "
#define PROMOTION FROM ("1r5k/P7/8/8/8/8/8/K7 w - - 0 1")
#define ROOK_OR_BISHOP FROM ("7k/8/8/8/8/8/8/KR3B2 w - - 0 1")
#define ALL_PIECES "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Qe7 5. Re1 Kf8 *"
#define KNIGHTS "1. e4 e5 2. Nf3 Nc6 *"
#define ITALIAN "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"

typedef struct
{
  const char *name, *text, *moves;
  const char *said; /* a pattern for "fault: …" or "note: …"; NULL if there is neither */
  const char *language;
} Row;

static const Row rows[] = {
  { "dutch", "1. e4 e5 2. Pf3 Pc6 3. Lc4 Lc5 4. 0-0 De7 5. Te1 Kf8", ALL_PIECES },
  { "dutch-knights", "1. e4 e5 2. Pf3 Pc6", KNIGHTS },
  { "portuguese", "1. e4 e5 2. Cf3 Cc6 3. Bc4 Bc5 4. 0-0 De7 5. Te1 Rf8", ALL_PIECES },
  { "hungarian", "1. e4 e5 2. Hf3 Hc6 3. Fc4 Fc5 4. 0-0 Ve7 5. Be1 Kf8", ALL_PIECES },
  { "polish", "1. e4 e5 2. Sf3 Sc6 3. Gc4 Gc5 4. 0-0 He7 5. We1 Kf8", ALL_PIECES },
  { "turkish", "1. e4 e5 2. Af3 Ac6 3. Fc4 Fc5 4. 0-0 Ve7 5. Ke1 Şf8", ALL_PIECES },
  { "turkish-ascii", "1. e4 e5 2. Af3 Ac6 3. Fc4 Fc5 4. 0-0 Ve7 5. Ke1 Sf8", ALL_PIECES },
  { "indonesian", "1. e4 e5 2. Kf3 Kc6 3. Gc4 Gc5 4. 0-0 Me7 5. Be1 Rf8", ALL_PIECES },
  { "vietnamese", "1. e4 e5 2. Mf3 Mc6 3. Tc4 Tc5 4. 0-0 He7 5. Xe1 Vf8", ALL_PIECES },
  { "irish", "1. e4 e5 2. Nf3 Nc6 3. Ec4 Ec5 4. 0-0 Be7 5. Ce1 Rf8", ALL_PIECES },
  { "russian", "1. е2—е4 е5 2. Кf3 Кс6 3. Сс4 Сc5 4. О-О Фе7 5. Ле1 Крf8", ALL_PIECES },
  { "russian-latin", "1. e4 e5 2. Kf3 Kc6 3. Cc4 Cc5 4. 0-0 Фe7 5. Лe1 Kpf8", ALL_PIECES },
  { "ukrainian", "1. e4 e5 2. Кf3 Кc6 3. Сc4 Сc5 4. 0-0 Фe7 5. Тe1 Крf8", ALL_PIECES },
  { "chinese", "1、e4，e5 2．马f3 馬c6 3、象c4 象c5 4.０－０ 后e7 5.车e1 王f8。", ALL_PIECES },
  { "japanese", "１．ｅ４　ｅ５　２．ナイトｆ３　Ｎｃ６", "1. e4 e5 2. Nf3 {Ｎｃ６} *",
    "fault: *" },
  { "arabic", "١. ه٤ ه٥ ٢. حو٣ حc6", KNIGHTS },
  { "khmer", "១. e៤ e៥ ២. សេះf៣ សេះ\u200bc៦", KNIGHTS },
  { "hindi-digits", "१. e४ e५ २. Nf३ Nc६ १-०", "1. e4 e5 2. Nf3 Nc6 1-0" },
  { "own-promotion", PROMOTION "1. a:b8Ф+ (1. a8=л) (1. abК)",
    "1. axb8=Q+ (1. a8=R) (1. axb8=N) *" },
  { "lower-case-german", "1. e4 e5 2. sf3 sc6", KNIGHTS },
  { "p-for-pawn", "1. Pe4 Pe5 2. Nf3 Ktc6", KNIGHTS },
  { "k-for-knight", "1. e4 e5 2. Kf3 Kc6", KNIGHTS, "note: *Indonesia*" },
  { "one-k", "1. e4 e5 2. Kf3", "1. e4 e5 {Kf3} *", "fault: *“Kf3” is illegal*" },
  { "two-readings", ROOK_OR_BISHOP "1. Tb5", "{Tb5} *", "fault: *Deutsch and Tiếng Việt." },
  { "own-reading", ROOK_OR_BISHOP "1. Tb5", "1. Bb5 *", NULL, "vi" },
  { "other-own-reading", ROOK_OR_BISHOP "1. Tb5", "1. Rb5 *", NULL, "fr" },
  { "dutch-with-a-slip", "1. e4 e5 2. Pf3 Pc6 3. Lc5", "1. e4 e5 2. Nf3 Nc6 {Lc5} *",
    "fault: *“Lc5” is illegal*bishop*" },

  { "capitals", "1. E4 E5 2. NF3 NC6 3. BC4 BC5", ITALIAN " *" },
  { "capital-capture", "1. E4 d5 2. Exd5", "1. e4 d5 2. exd5 *" },
  { "capital-b", "1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. BXC3",
    "1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 {BXC3} *", "fault: *ambiguous*" },
  { "lower-case-bishop", "1. e4 e5 2. nf3 nc6 3. bc4 bc5", ITALIAN " *" },
  { "lower-case-pawn", "1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. bxc3",
    "1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. bxc3 *" },
  { "blocked-bishop", "1. bc4", "{bc4} *", "fault: *“bc4” is illegal*in its way*" },
  { "short-captures", "1. e4 d5 2. ed c6 3. dxc Nf6 4. c:b",
    "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 *" },
  { "short-en-passant", "1. e4 a6 2. e5 d5 3. ed e.p.", "1. e4 a6 2. e5 d5 3. exd6 *" },
  { "short-and-ambiguous", FROM ("7k/8/3p4/4P3/3p4/4P3/8/K7 w") "1. ed", "{ed} *",
    "fault: *ambiguous*" },
  { "short-and-illegal", "1. e4 e5 2. ed", "1. e4 e5 {ed} *", "fault: *“ed” is illegal*" },

  { "brackets", "1) e4 e5 2) Nf3 Nc6", KNIGHTS },
  { "both-brackets", "(1) e4 e5\n(2) Nf3 Nc6", KNIGHTS },
  { "dot-and-dash", "1.-e4, e5 2.- Nf3, Nc6", KNIGHTS },
  { "other-numbers", "1: e4 e5\n2-Nf3 Nc6\n03.) Bc4 Bc5", ITALIAN " *" },
  { "table", "| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |", KNIGHTS },
  { "markdown", "**1. e4 e5** `2. Nf3` “Nc6”", KNIGHTS },
  { "each-ply-numbered", "1. e4 2. e5 3. Nf3 4. Nc6", KNIGHTS },
  { "dash-between", "1. e4 - e5 2. Nf3 – Nc6", KNIGHTS },
  { "dash-joins", "1. e4-e5 2. Nf3–Nc6 3. Bc4- Bc5", ITALIAN " *" },
  { "spaced", "1. e2 - e4 d5 2. e x d5 Q x d5 3. N f3", "1. e4 d5 2. exd5 Qxd5 3. Nf3 *" },
  { "spaced-castling", ITALIAN " 4. 0 - 0", ITALIAN " 4. O-O *" },
  { "spaced-promotion", PROMOTION "1. a8 = Q", "1. a8=Q *" },
  { "spaced-check", "1. e4 f6 2. Qh5 + g6 3. Qxg6 check hxg6",
    "1. e4 f6 2. Qh5+ g6 3. Qxg6+ hxg6 *" },
  { "spaced-mate", "1. f3 e5 2. g4 Qh4 # 0-1", "1. f3 e5 2. g4 Qh4# 0-1" },
  { "stray-brace", "1. e4 e5 (1... c5 2. Nf3}) 2. Nf3 ] Nc6",
    "1. e4 e5 (1... c5 2. Nf3) 2. Nf3 Nc6 *" },
  { "stray-bracket", "1. e4 e5) 2. Nf3 Nc6", KNIGHTS },
  { "lost-bracket", "1. e4 e5 2. Nf3 2. Nc6) 2... Nf6", "1. e4 e5 2. Nf3 Nc6 {) 2... Nf6} *",
    "fault: *bracket*" },
  { "null-move", "1. e4 <> 2. d4 e5", "1. e4 -- 2. d4 e5 *" },

  { "resigns", "1. e4 e5 2. Nf3 Black resigns", "1. e4 e5 2. Nf3 {Black resigns} *" },
  { "resigns-in-brackets", "1. e4 e5 (Wit geeft op) 0-1", "1. e4 e5 {Wit geeft op} 0-1" },
  { "resigns-in-russian", "1. e4 e5 2. Белые сдались.", "1. e4 e5 {Белые сдались} *" },
  { "words-between", "1. e4 e5 then 2. Nf3", "1. e4 e5 {then 2. Nf3} *", "fault: *“then”*" },
  { "cut-short", "1. e4 e5 2. Nf", "1. e4 e5 {Nf} *", "fault: *“Nf” is not a move*" },
  { "old-notation", "1. e4 d5 2. KtxP", "1. e4 d5 {KtxP} *", "fault: *" },
  { "semicolons", "1. e4 e5; 2. Nf3 Nc6; 3. Bc4", "1. e4 e5 {2. Nf3 Nc6; 3. Bc4} *",
    "note: *“;”*" },
  { "semicolon-comment", "1. e4 e5; better is c5\n2. Nf3 Nc6;",
    "1. e4 e5 {better is c5} 2. Nf3 Nc6 *" },

  { "no-black-move", "1. e4 e5 2. Nf3 3. Bc4 Nf6", "1. e4 e5 2. Nf3 {Bc4 Nf6} *",
    "fault: *Black’s move 2 is missing." },
  { "no-black-move-but-legal", "1. e4 e5 2. d4 3. d5", "1. e4 e5 2. d4 {d5} *",
    "fault: *Black’s move 2 is missing." },
  { "no-white-move", "1. e4 e5 2. Nc6 3. Bc4", "1. e4 e5 {Nc6 3. Bc4} *",
    "fault: *White’s move 2 is missing." },
  { "no-pair", "1. e4 e5 3. Bc4 Bc5", "1. e4 e5 2. Bc4 Bc5 *", "note: *from 1 to 3." },
  { "numbers-from-one", FROM ("4k3/7p/8/8/8/8/P7/4K3 b - - 0 23") "1. h5 a4 2. h4 a5",
    "23... h5 24. a4 h4 25. a5 *" },

  { "double-forfeit", "[Result \"0-0\"] " ITALIAN " 0-0", ITALIAN " *" },
  { "castles-then-forfeit", "[Result \"0-0\"] " ITALIAN " 4. 0-0 0-0 {Late}",
    ITALIAN " 4. O-O {Late} *" },
  { "castles-last", "[Result \"0-0\"] " ITALIAN " 4. 0-0", ITALIAN " 4. O-O *" },
  { "forfeits",
    "[Result \"+/-\"]\n+/-\n[Result \"+:-\"]\n+:-\n[Result \"-:+\"]\n-:+\n[Result \"- - +\"]\n- - +\n"
    "[Result \"1F-0F\"]\n1F-0F\n[Result \"0-1 ff\"]\n0-1\n[Result \"-:-\"]\n-:-\n[Result \"=\"]\n=",
    "1-0 | 1-0 | 0-1 | 0-1 | 1-0 | 0-1 | * | 1/2-1/2" },
  { "verdict-is-no-forfeit", "1. e4 +/-", "1. e4 $16 *" },

  { "odds", "[Variant \"Knight odds\"]" FROM ("4k3/8/8/8/8/8/4P3/4K3") "1. e4", "1. e4 *" },
  { "wild", "[Variant \"wild/5\"]" FROM ("4k3/P7/8/8/8/8/8/4K3") "1. a8Q", "1. a8=Q+ *" },
  { "odds-without-fen", "[Variant \"Odds Chess\"] 1. e4", "{1. e4} *", "fault: *needs a FEN*" },
  { "wild-castling", "[Variant \"wild/0\"]" FROM ("3k4/8/8/8/8/8/8/R2K3R w KQ") "1. O-O", "{O-O} *",
    "fault: *d-file is not supported." },
  { "losers", "[Variant \"wild/17\"] 1. e4", "{1. e4} *", "fault: *not supported." },
  { "no-kings", FROM ("8/pppp4/8/8/8/8/PPPP4/8 w - - 0 1") "1. a4 b5 2. axb5",
    "1. a4 b5 2. axb5 *" },
  { "one-king", FROM ("7k/8/8/8/8/8/8/RR6 w") "1. Ra7 Kg8 2. Rb8", "1. Ra7 Kg8 2. Rb8# *" },
  { "one-king-taken", FROM ("7k/8/8/8/8/8/8/7R w") "1. Rxh8", "{1. Rxh8} *", "fault: *in check*" },
  { "dressed-fen", FROM ("4k3/8/8/8/8/8/4P3/4K3 W – – 0 1;") "1. e4", "1. e4 *" },
};

static char *
dup_said (GPtrArray *games)
{
  for (guint i = 0; i < games->len; i++)
    {
      const ChessPgnGame *game = games->pdata[i];

      if (chess_pgn_game_get_error (game) != NULL)
        return g_strconcat ("fault: ", chess_pgn_game_get_error (game)->message, NULL);
      if (chess_pgn_game_get_note (game) != NULL)
        return g_strconcat ("note: ", chess_pgn_game_get_note (game), NULL);
    }
  return NULL;
}

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (GPtrArray) games = NULL;
  g_autofree char *moves = NULL;
  g_autofree char *said = NULL;

  chess_language_set (chess_language_find (row->language != NULL ? row->language : "en", NULL));
  games = read_games (row->text, -1);
  moves = export_moves (games);
  said = dup_said (games);

  if (said == NULL || row->said == NULL || !g_pattern_match_simple (row->said, said))
    g_assert_cmpstr (said, ==, row->said);
  g_assert_cmpstr (moves, ==, row->moves);
}

static void
test_exported_tags (void)
{
  static const char *const cases[][2] = {
    { "[Result \"0-0\"] 0-0", "[Result \"*\"]\n[Termination \"double forfeit\"]\n" },
    { "[Result \"+:-\"]", "[Result \"1-0\"]\n[Termination \"forfeit\"]\n" },
    { "[Result \"2-0\"] 1. e4", "[Result \"*\"]\n[ResultText \"2-0\"]\n" },
    { "[SetUp \"0\"]" FROM ("4k3/8/8/8/8/8/8/4K3_b_-_-_0_1"),
      "[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 1\"]\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ChessPgnGame) game = read_game (cases[i][0]);
      g_autofree char *text = chess_pgn_write (game);

      if (strstr (text, cases[i][1]) == NULL)
        g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_direction_override (void)
{
  static const char overridden[] = { '\xe2', '\x80', '\xae', 'A', 'o', 'i', 'f', 'e', '\0' };
  g_autofree char *players = chess_pgn_name_players (overridden, "Dara");

  g_assert_cmpstr (players, ==, "Aoife – Dara");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/written/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_row);
    }
  g_test_add_func ("/written/exported-tags", test_exported_tags);
  g_test_add_func ("/written/direction-override", test_direction_override);

  return g_test_run ();
}
