/* Files as people have them read like clean ones, and faults are reported in place. */

#include "support.h"

#define PROMOTION "[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] "
#define TWO_ROOKS "[FEN \"7k/8/2R5/8/8/8/2R5/K7 w - - 0 1\"] "
#define ITALIAN "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Qe7 5. Re1 Kf8 *"
#define PASSANT "1. e4 a6 2. e5 d5 3. exd6 *"

typedef struct
{
  const char *name, *text, *moves;
} Spelling;

static const Spelling spellings[] = {
  { "tight", "1.e4 e5 2.Nf3 2...Nc6 3.Bc4 3…Bc5 4 0-0 4. ... Qe7 5.Re1, Kf8", ITALIAN },
  { "long", "1. e2-e4 e7–e5 2. Ng1-f3 Nb8c6 3. Bf1—c4 Bf8-c5 4. o-o Qd8-e7 5. Rf1-e1 Ke8-f8",
    ITALIAN },
  { "coordinates", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 d8e7 f1e1 e8f8", ITALIAN },
  { "figurines", "1. ♙e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. 0–0 ♛e7 5. ♖e1 ♚f8", ITALIAN },
  { "german", "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0-0 De7 5. Te1 Kf8", ITALIAN },
  { "french", "1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. 0-0 De7 5. Te1 Rf8", ITALIAN },
  { "spanish", "1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. 0-0 De7 5. Te1 Rf8", ITALIAN },
  { "french-king-first", "1. e4 e5 2. Cf3 Cf6 3. Fc4 Fc5 4. Rf1 Tf8",
    "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Kf1 Rf8 *" },
  { "french-kings-only", "1. e4 e5 2. Re2 Re7", "1. e4 e5 2. Ke2 Ke7 *" },
  { "english-wins", "[FEN \"4k3/8/8/8/8/8/8/4K2R w - - 0 1\"] 1. Rf1", "1. Rf1 *" },
  { "language-per-game", "1. Sf3 * 1. Cf3 * 1. Nf3 *", "1. Nf3 * | 1. Nf3 * | 1. Nf3 *" },
  { "no-marks", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf7",
    "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# *" },
  { "captures", "1. e4 d5 2. e×d5 Q:d5 3. Nc3 Qe5† 4. Be2 Qe2:",
    "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 4. Be2 Qxe2+ *" },
  { "passant", "1. e4 a6 2. e5 d5 3. exd6 e.p. *", PASSANT },
  { "passant-joined", "1. e4 a6 2. e5 d5 3. exd6e.p.", PASSANT },
  { "passant-short", "1. e4 a6 2. e5 d5 3. ed6 ep", PASSANT },
  { "promotion", PROMOTION "1. a8Q (1. a8(R)) (1. a8/N) (1. a7a8b) (1. a8=♕+)",
    "1. a8=Q+ (1. a8=R+) (1. a8=N) (1. a8=B) (1. a8=Q+) *" },
  { "promotion-german", PROMOTION "1. a8D", "1. a8=Q+ *" },
  { "null-moves", "1. e4 -- 2. d4 Z0 3. c4 0000", "1. e4 -- 2. d4 -- 3. c4 -- *" },
  { "glyphs", "1. e4!? e5?? 2. d4± d5 +- 3. c4+/= c5 \\$19 4. a3$1$146",
    "1. e4 $5 e5 $4 2. d4 $16 d5 $18 3. c4 $14 c5 $19 4. a3 $1 $146 *" },
  { "results", "1. e4 ½-½ 1. e4 1–0 1. e4 0 - 1 1. e4 1/2 1. e4 1:0",
    "1. e4 1/2-1/2 | 1. e4 1-0 | 1. e4 0-1 | 1. e4 1/2-1/2 | 1. e4 1-0" },
  { "result-tag", "[result “½–½”] 1. e4", "1. e4 1/2-1/2" },
  { "result-tag-wins", "[Result \"0-1\"] 1. e4 1-0", "1. e4 0-1" },
  { "result-in-variation", "1. e4 (1. d4 1-0) e5 0-1", "1. e4 (1. d4) 1... e5 0-1" },
  { "titles",
    "Club night, 12.03.2024\n1. Round: the e4 games\n\n[White \"A\"]\n1. e4\n\nGame 2\n[White \"B\"]\n1. d4 *\nBest wishes :-)",
    "1. e4 * | 1. d4 *" },
  { "long-title", "1. e4 for young players\n2024 Cup, group a1\nby Aoife\n[White \"A\"] 1. d4",
    "1. d4 *" },
  { "title-with-moves", "Ruy Lopez 1. e4 e5 2. Nf3\n[White \"A\"]\n1. d4 *", "1. d4 *" },
  { "email", "Hello,\nhere it is: 1. e4 e5\n> 2. Nf3 1-0\n\nSent from my phone",
    "1. e4 e5 2. Nf3 1-0" },
  { "no-tags", "1. e4 e5\n1. d4\n\n1. c4\n1... c5", "1. e4 e5 * | 1. d4 * | 1. c4 c5 *" },
  { "no-blank-lines", "[White \"A\"]\n1. e4\n[White \"B\"]\n1. d4", "1. e4 * | 1. d4 *" },
  { "no-moves", "[White \"A\"]\n\n[White \"B\"]\n\n1. d4", "* | 1. d4 *" },
  { "escapes", "% one\n1. e4\n% two {\ne5 ; three\n*", "1. e4 e5 {three} *" },
  { "black-first", "[FEN \"4k3/7p/8/8/8/8/P7/4K3 b - - 0 23\"] h5 a4 h4", "23... h5 24. a4 h4 *" },
  { "pretty-fen", "[fen “4k3/7p/8/8/8/8/P7/4K3\u00a0b\u00a0–\u00a0–\u00a00\u00a09”] h5",
    "9... h5 *" },
  { "chess960", "[Variant \"Fischer Random\"][FEN \"1k6/8/8/8/8/8/8/6KR w K - 0 1\"] O-O",
    "1. O-O *" },
  { "comment-places", "{a} 1. e4 {b} {c} ({d} 1. d4 {e}) {f} (1. c4) {g} e5 1-0 {h}",
    "{a} 1. e4 {b c} ({d} 1. d4 {e}) {f} (1. c4) {g} 1... e5 {h} 1-0" },
  { "comment-quoting-tags", "1. e4 {see\n[Event \"X\"]\n} e5 *",
    "1. e4 {see [Event \"X\"]} 1... e5 *" },
  { "empty-variation", "1. e4 () ({a}) e5", "1. e4 {a} 1... e5 *" },
  { "past-a-draw", "[FEN \"7k/8/8/8/8/8/8/K7 w - - 150 99\"] Kb1 Kg8", "99. Kb1 Kg8 *" },
};

static void
test_spelling (gconstpointer data)
{
  const Spelling *row = data;
  g_autoptr (GPtrArray) games = read_games (row->text, -1);
  g_autofree char *moves = export_moves (games);

  for (guint i = 0; i < games->len; i++)
    g_assert_no_error (chess_pgn_game_get_error (games->pdata[i]));
  g_assert_cmpstr (moves, ==, row->moves);
}

typedef struct
{
  const char *name, *text;
  ChessPgnError code;
  const char *message, *moves;
} Fault;

static const Fault faults[] = {
  { "illegal", "1. d4 e6\n2. Nc3 Bb4\n3. Ne4 a6 1-0", CHESS_PGN_ERROR_ILLEGAL_MOVE,
    "Game 2, line 5: “Ne4” is illegal.*b4*", "1. d4 e6 2. Nc3 Bb4 {Ne4 a6} 1-0" },
  { "ambiguous", TWO_ROOKS "Rc4", CHESS_PGN_ERROR_AMBIGUOUS_MOVE, "Game 2, line 3: *", "{Rc4} *" },
  { "ambiguous-file", TWO_ROOKS "Rcc4", CHESS_PGN_ERROR_AMBIGUOUS_MOVE, "*", "{Rcc4} *" },
  { "no-promotion", PROMOTION "a8", CHESS_PGN_ERROR_AMBIGUOUS_MOVE, "*", "{a8} *" },
  { "lone-r", "1. e4 e5 2. Re2", CHESS_PGN_ERROR_ILLEGAL_MOVE, "*Re2*", "1. e4 e5 {Re2} *" },
  { "r-in-english", "1. e4 e5 2. Re2 Re7 3. Nf3", CHESS_PGN_ERROR_ILLEGAL_MOVE, "*Re2*",
    "1. e4 e5 {Re2 Re7 3. Nf3} *" },
  { "two-languages", "1. Nf3 Nf6 2. Sc3", CHESS_PGN_ERROR_SYNTAX, "*Sc3*", "1. Nf3 Nf6 {Sc3} *" },
  { "illegal-in-german", "1. Sf3 Sf6 2. Lc4", CHESS_PGN_ERROR_ILLEGAL_MOVE, "*Lc4*",
    "1. Nf3 Nf6 {Lc4} *" },
  { "not-a-move", "1. e9 e5 *", CHESS_PGN_ERROR_SYNTAX, "*e9*", "{e9 e5} *" },
  { "lone-dash", "1. e4 – 2. Nf3", CHESS_PGN_ERROR_MISSING_MOVE, "*", "1. e4 {Nf3} *" },
  { "in-variation", "1. e4 (1. d4 d4 (c5)) e5", CHESS_PGN_ERROR_ILLEGAL_MOVE, "*",
    "1. e4 (1. d4 {d4 (c5)}) 1... e5 *" },
  { "pass-in-check", "1. e4 f6 2. Qh5+ --", CHESS_PGN_ERROR_ILLEGAL_MOVE, "*cannot pass*",
    "1. e4 f6 2. Qh5+ {--} *" },
  { "open-comment", "1. e4\n{oops e5", CHESS_PGN_ERROR_SYNTAX, "Game 2, line 4: *comment*",
    "1. e4 {oops e5} *" },
  { "open-variation", "1. e4 (1. d4", CHESS_PGN_ERROR_SYNTAX, "*bracket*", "1. e4 (1. d4) *" },
  { "stray-bracket", "e4 ) e5", CHESS_PGN_ERROR_SYNTAX, "*bracket*", "1. e4 {) e5} *" },
  { "variant", "[White \"A\"]\n[Variant \"Crazyhouse\"] 1. P@e4", CHESS_PGN_ERROR_VARIANT,
    "Game 2, line 4: *Crazyhouse*", "{1. P@e4} *" },
  { "fen", "[FEN \"8/8\"] 1. e4", CHESS_PGN_ERROR_BAD_FEN, "Game 2, line 3: *", "{1. e4} *" },
};

static void
test_fault (gconstpointer data)
{
  const Fault *row = data;
  g_autofree char *text =
      g_strdup_printf ("1. a3 *\r\n\r\n%s\n\n[White \"C\"]\n1. h3 {x} *", row->text);
  g_autofree char *expected = g_strdup_printf ("1. a3 * | %s | 1. h3 {x} *", row->moves);
  g_autoptr (GPtrArray) games = read_games (text, -1);
  g_autofree char *moves = export_moves (games);
  const GError *error = chess_pgn_game_get_error (games->pdata[1]);

  g_assert_cmpstr (moves, ==, expected);
  g_assert_error (error, CHESS_PGN_ERROR, (int) row->code);
  if (!g_pattern_match_simple (row->message, error->message))
    g_assert_cmpstr (error->message, ==, row->message);
  g_assert_no_error (chess_pgn_game_get_error (games->pdata[2]));
}

static void
test_tags (void)
{
  static const char *const rows[][2] = {
    { "[Event \"The \\\"Big\\\" Cup A\\\\B\"]", "The \"Big\" Cup A\\B" },
    { "[Event \"The \"Big\" Cup\"]", "The \"Big\" Cup" },
    { "[Event \"Cup \\\"] [Site \"X\"]", "Cup \\" },
    { "[Event \"a\\\"] [Site \"]", "a\"] [Site " },
    { "[ EVENT  „Cup“ ]", "Cup" },
    { "[Event \x93JOS\xc9\x94]", "JOSÉ" },
    { "[Event \"D\xfan \x80\x81\"]", "Dún €\xc2\x81" },
    { "[Event \"អុក \xe1\"]", "អុក á" },
    { "[Event Cup]", "Cup" },
    { "[Event \"Cup\"\n", "Cup" },
    { "[Event \"World\r\nCup\"]", "World Cup" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = g_strconcat (rows[i][0], "\n1. e4 *", NULL);
      g_autoptr (ChessPgnGame) game = read_game (text);

      g_assert_cmpstr (chess_pgn_game_get_tag (game, "Event"), ==, rows[i][1]);
      g_assert_cmpint (chess_pgn_game_get_end (game)->ply, ==, 1);
    }
}

static void
test_encodings (void)
{
  static const char clean[] =
      "[Site \"Dún Laoghaire\"]\n\n1.\u00a0e4 {Café –\nœuf\n\n€5} e5 2. Nf3 Nf6 "
      "3. Be2 Be7 4. 0–0 ½–½\n\n[White “Ó Sé”]\n\n1. d4 *\n";
  static const char *const charsets[][2] = {
    { "UTF-8", "\ufeff" }, { "UTF-16LE", "\ufeff" }, { "UTF-16BE", "\ufeff" },
    { "UTF-16LE", "" },    { "UTF-16BE", "" },       { "WINDOWS-1252", "" },
  };
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  g_autoptr (GPtrArray) clean_games = read_games (clean, -1);
  g_autofree char *expected = export_games (clean_games);

  g_assert_nonnull (strstr (expected, "{Café – œuf\n\n€5} 1... e5"));
  g_assert_nonnull (strstr (expected, "O-O 1/2-1/2"));
  for (gsize i = 0; i < G_N_ELEMENTS (charsets) * G_N_ELEMENTS (line_ends); i++)
    {
      g_autofree char *body = replace (clean, "\n", line_ends[i % 3]);
      g_autofree char *text = g_strconcat (charsets[i / 3][1], body, NULL);
      g_autoptr (GBytes) bytes = encode (text, charsets[i / 3][0]);
      g_autoptr (GPtrArray) games =
          read_games (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_autofree char *exported = export_games (games);

      g_assert_cmpstr (exported, ==, expected);
    }
}

static void
test_mixed_encodings (void)
{
  g_autoptr (GPtrArray) games =
      read_games ("1. e4 {Dún} *\n\n1. e4 {D\xfan} *\n\ufeff1. e4 {Dún} *", -1);
  g_autofree char *moves = export_moves (games);

  g_assert_cmpstr (moves, ==, "1. e4 {Dún} * | 1. e4 {Dún} * | 1. e4 {Dún} *");
}

/* The reader takes 64 KiB at a time; wherever that cuts the text, the games are the same. */
static void
test_block_boundaries (void)
{
  static const char games_text[] =
      "[Event \"𝄞 A\"]\r\n\r\n1. e4 {one} e5 ½-½ {two}\r\n\r\nTitle\r\n[Event \"B\"]\r\n1. d4";
  g_autoptr (GPtrArray) clean = read_games (games_text, -1);
  g_autofree char *expected = export_games (clean);

  for (gsize i = 0; i < 2 * sizeof games_text; i++)
    {
      g_autofree char *gap = g_strnfill ((65536 >> i % 2) - i / 2, '\n');
      g_autofree char *text = g_strconcat (gap, games_text, NULL);
      g_autoptr (GBytes) bytes = encode (text, i % 2 ? "UTF-16LE" : "UTF-8");
      g_autoptr (GPtrArray) games =
          read_games (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_autofree char *exported = export_games (games);

      g_assert_cmpstr (exported, ==, expected);
    }
}

static void
test_no_games (void)
{
  static const char *const texts[] = { "", " \n", "Dear Niamh,\nsee you at 4.", "\1\2\3\4 e4" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (ChessPgnReader) reader = chess_pgn_reader_new_for_text (texts[i], -1);
      g_autoptr (GError) error = NULL;

      g_assert_null (chess_pgn_reader_next (reader, NULL, &error));
      g_assert_error (error, CHESS_PGN_ERROR, CHESS_PGN_ERROR_NO_GAMES);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *path = g_strconcat ("/reader/spelling/", spellings[i].name, NULL);

      g_test_add_data_func (path, &spellings[i], test_spelling);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/reader/fault/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }
  g_test_add_func ("/reader/tags", test_tags);
  g_test_add_func ("/reader/encodings", test_encodings);
  g_test_add_func ("/reader/mixed-encodings", test_mixed_encodings);
  g_test_add_func ("/reader/block-boundaries", test_block_boundaries);
  g_test_add_func ("/reader/no-games", test_no_games);

  return g_test_run ();
}
