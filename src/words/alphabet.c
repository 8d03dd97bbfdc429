#include "words/alphabet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "words/language.h"
#include "words/plain.h"

#define MARKS "+#!?"

/* Pawn, knight, bishop, rook, queen, king. Cyrillic is often typed with Latin look-alikes. */
static const ChessAlphabet alphabets[] = {
  { "en", "English", { "", "N", "B", "R", "Q", "K" } },
  { "de", "Deutsch", { "", "S", "L", "T", "D", "K" } },
  { "fr", "Français", { "", "C", "F", "T", "D", "R" } },
  { "es", "Español", { "", "C", "A", "T", "D", "R" } },
  { "it", "Italiano", { "", "C", "A", "T", "D", "R" } },
  { "pt", "Português", { "", "C", "B", "T", "D", "R" } },
  { "nl", "Nederlands", { "", "P", "L", "T", "D", "K" } },
  { "pl", "Polski", { "", "S", "G", "W", "H", "K" } },
  { "hu", "Magyar", { "", "H", "F", "B", "V", "K" } },
  { "tr", "Türkçe", { "", "A", "F", "K", "V", "Ş Ș" } },
  { "id", "Bahasa Indonesia", { "", "K", "G", "B", "M", "R" } },
  { "vi", "Tiếng Việt", { "", "M", "T", "X", "H", "V" } },
  { "ru", "Русский", { "п", "К", "С", "Л", "Ф", "Кр Кp" } },
  { "uk", "Українська", { "п", "К", "С", "Т", "Ф", "Кр Кp" } },
  { "zh", "中文", { "兵", "马 馬", "象 相", "车 車", "后 後", "王" } },
  { "ja", "日本語", { "ポ-ン", "ナイト", "ビショップ", "ル-ク", "クイ-ン", "キング" } },
  { "ar", "العربية", { "", "ح", "ف", "ر ط ق", "و", "م" } },
  { "hi", "हिन्दी", { "", "घो घोड़ा घ", "ऊँ ऊँट ऊंट ऊ", "हा हाथी ह", "व वज़ीर वजीर", "रा राजा र" } },
  { "km", "ខ្មែរ", { "ត្រី", "សេះ", "គោល", "ទូក", "នាង", "ស្ដេច ស្តេច" } },
  { "ga", "Gaeilge", { "", "N", "E", "C", "B", "R" } },
  { "ga", "Gaeilge", { "", "D", "E", "C", "B", "R" }, TRUE },
  { "en", "English", { "P", "N Kt", "B", "R", "Q", "K" }, TRUE },
  { "ru", "Русский", { "п", "К K", "С C", "Л", "Ф", "Кр Кp Kp Kр" }, TRUE },
  { "uk", "Українська", { "п", "К K", "С C", "Т T", "Ф", "Кр Кp Kp Kр" }, TRUE },
  { "tr", "Türkçe", { "", "A", "F", "K", "V", "Ş S" }, TRUE },
  { "hi", "हिन्दी", { "", "G", "O", "H", "V", "R" }, TRUE },
};

typedef struct
{
  ChessRole role;
  const char *end;
  gboolean exact; /* it has the case that the alphabet gives it */
} Letter;

/* One way to read a word. */
typedef struct
{
  char text[CHESS_WRITTEN_MOVE_SIZE];
} Reading;

const ChessAlphabet *
chess_alphabet_list (gsize *n_alphabets)
{
  *n_alphabets = G_N_ELEMENTS (alphabets);
  return alphabets;
}

const ChessAlphabet *
chess_alphabet_get_english (void)
{
  return &alphabets[0];
}

gboolean
chess_alphabet_is_own (const ChessAlphabet *self)
{
  return g_str_has_prefix (chess_language_get ()->code, self->language);
}

char *
chess_alphabet_describe (const ChessAlphabet *self)
{
  static const char *const figurines[] = { "♙", "♘", "♗", "♖", "♕", "♔" };
  g_autoptr (GString) key = g_string_new (NULL);

  for (ChessRole role = CHESS_KING; role > CHESS_PAWN; role--)
    g_string_append_printf (key, "%s%s\u00a0%.*s", key->len > 0 ? "  " : "", figurines[role],
                            (int) strcspn (self->letters[role], " "), self->letters[role]);
  /* Translators: a language's own name, such as Deutsch, then its letter for each piece. */
  return g_strdup_printf (_ ("Piece letters read as %s: %s"), self->name, key->str);
}

static gunichar
lower_at (const char *text)
{
  gunichar c = g_utf8_get_char (text);

  return c < 0x80 ? (gunichar) g_ascii_tolower ((char) c) : g_unichar_tolower (c);
}

/* The longest letter that @word starts with. Figurines belong to every alphabet. */
static Letter
find_letter (const ChessAlphabet *self, const char *word)
{
  static const ChessRole figurines[] = { CHESS_KING,   CHESS_QUEEN,  CHESS_ROOK,
                                         CHESS_BISHOP, CHESS_KNIGHT, CHESS_PAWN };
  gunichar first = g_utf8_get_char (word);
  Letter best = { CHESS_NO_ROLE, word };

  if (first >= u'♔' && first <= u'♟')
    return (Letter){ figurines[(first - u'♔') % CHESS_N_ROLES], g_utf8_next_char (word), TRUE };

  for (ChessRole role = CHESS_PAWN; self != NULL && role < CHESS_NO_ROLE; role++)
    for (const char *letter = self->letters[role]; *letter != '\0'; letter += *letter == ' ')
      {
        gboolean exact = g_utf8_get_char (letter) == first;
        const char *at = word;

        for (; (guchar) *letter > ' ' && lower_at (letter) == lower_at (at);
             letter = g_utf8_next_char (letter))
          at = g_utf8_next_char (at);
        if ((guchar) *letter <= ' ' && at > best.end)
          best = (Letter){ role, at, exact };
        while ((guchar) *letter > ' ')
          letter++;
      }
  return best;
}

/* A character of the squares and signs of a move, in lower-case ASCII; or 0. */
static char
spell_character (const char *at)
{
  static const gunichar2 foreign[] = u"абвсцдефгхоاأبجدهوزح";
  static const char latin[] = "abbccdefgxoaabcdefgh";
  gunichar c = lower_at (at);

  if (c < 0x80)
    return c == ':' ? 'x' : (char) c;
  for (gsize i = 0; foreign[i] != 0; i++)
    if (foreign[i] == c)
      return latin[i];
  return 0;
}

static gboolean
is_file (char c)
{
  return c >= 'a' && c <= 'h';
}

/* Whether @text is a pawn's capture that names only the two files, as "ed" and "gxh=Q" do. */
static gboolean
is_short_capture (const char *text)
{
  const char *to = is_file (text[0]) ? text + 1 + (text[1] == 'x') : "";

  return is_file (*to) && ABS (*to - text[0]) == 1 && (to[1] == '\0' || to[1] == '=');
}

/* Reads all of @text as the end of a promotion, such as "=D+" or "(Q)". */
static ChessRole
find_promotion (const ChessAlphabet *self, const char *text)
{
  Letter letter = find_letter (self, text + strspn (text, "=/("));

  if (letter.role < CHESS_KNIGHT || letter.role > CHESS_QUEEN ||
      letter.end[strspn (letter.end, ")x:" MARKS)] != '\0')
    return CHESS_NO_ROLE;
  return letter.role;
}

/* Spells @rest, which follows the letter of @role, if it had one. */
static gboolean
spell (const ChessAlphabet *self, ChessRole role, const char *rest, Reading *reading)
{
  char *const text = reading->text;
  char *out = text;
  ChessMovePattern pattern;

  *reading = (Reading){ "" };
  if (role != CHESS_PAWN)
    *out++ = chess_role_letter (role);
  for (; rest[strspn (rest, MARKS)] != '\0'; rest = g_utf8_next_char (rest))
    {
      ChessRole promotion = CHESS_NO_ROLE;

      *out = '\0';
      if (out - text >= 2 && (strchr ("18", out[-1]) != NULL || is_short_capture (text)))
        promotion = find_promotion (self, rest);
      if (promotion != CHESS_NO_ROLE)
        {
          *out++ = '=';
          *out++ = chess_role_letter (promotion);
          break;
        }

      /* An English letter that is left over here is no promotion in this alphabet. */
      *out = spell_character (rest);
      if (*out == 0 || strchr ("nrq=/", *out) != NULL || out - text > CHESS_WRITTEN_MOVE_SIZE / 2)
        return FALSE;
      out++;
    }

  /* German and Russian books put the sign for a capture last. */
  out -= out > text && out[-1] == 'x';
  *out = '\0';
  if (is_short_capture (text))
    return TRUE;
  return chess_move_pattern_parse (&pattern, text, out - text) &&
         (pattern.promotion == CHESS_NO_ROLE || strchr (text, '=') != NULL);
}

/* Whether the capital that @word starts with may be a file, though it could be someone's piece. */
static gboolean
may_be_file (const ChessAlphabet *self, const char *word)
{
  const char *second = g_utf8_next_char (word);

  if (self != NULL && self->rare && g_str_equal (self->language, "en") && *word != 'B')
    return TRUE;
  if (g_ascii_isdigit (*second) && !g_ascii_isalpha (second[1]))
    return TRUE;
  for (const char *at = second; *at != '\0'; at = g_utf8_next_char (at))
    if (*at != 'x' && g_unichar_islower (g_utf8_get_char (at)))
      return FALSE;
  return strpbrk (word, "12345678-Oo") != NULL;
}

/* A word may start with a piece or with a file. The more literal reading comes first. */
static int
list_readings (const ChessAlphabet *self, const char *word, Reading readings[2], gboolean *equal)
{
  Letter letter = find_letter (self, word);
  gboolean capital = g_unichar_isupper (g_utf8_get_char (word));
  gboolean lettered = letter.role != CHESS_NO_ROLE;
  int count = 0;

  if (lettered && letter.exact)
    count += spell (self, letter.role, letter.end, &readings[count]);
  if (!capital || spell_character (word) == 'o' || may_be_file (self, word))
    count += spell (self, CHESS_PAWN, word, &readings[count]);
  if (lettered && !letter.exact)
    count += spell (self, letter.role, letter.end, &readings[count]);
  *equal = letter.exact;
  return count;
}

gboolean
chess_alphabet_can_spell (const ChessAlphabet *self, const char *word)
{
  Reading readings[2];
  gboolean equal;

  return list_readings (self, word, readings, &equal) > 0;
}

static ChessNotationStatus
resolve_text (const char *text, const ChessSetup *setup, ChessMove *move)
{
  ChessMovePattern pattern;

  if (!chess_move_pattern_parse (&pattern, text, strlen (text)))
    return CHESS_NOTATION_BAD_SYNTAX;
  return chess_move_pattern_resolve (&pattern, setup, move);
}

/* Gives a short capture its rank: where it is legal, or else where a pawn could try it. */
static ChessNotationStatus
resolve_short_capture (Reading *reading, const ChessSetup *setup, ChessMove *move)
{
  const Reading brief = *reading;
  const char *to = brief.text + 1 + (brief.text[1] == 'x');
  ChessBitboard pawns = chess_setup_pieces (setup, setup->turn, CHESS_PAWN) &
                        CHESS_FILE_SQUARES (brief.text[0] - 'a');
  ChessBitboard targets = chess_pawns_attacks (setup->turn, pawns) & CHESS_FILE_SQUARES (*to - 'a');
  ChessNotationStatus best = CHESS_NOTATION_BAD_SYNTAX;

  for (targets = targets ? targets : chess_bit (chess_square (*to - 'a', 3)); targets;)
    {
      ChessNotationStatus status;
      Reading full;

      g_snprintf (full.text, sizeof full.text, "%cx%s%s", brief.text[0],
                  chess_square_name (chess_bitboard_pop (&targets)), to + 1);
      status = resolve_text (full.text, setup, move);
      if (status == CHESS_NOTATION_OK && best == CHESS_NOTATION_OK)
        {
          *reading = brief;
          return CHESS_NOTATION_AMBIGUOUS;
        }
      if (best != CHESS_NOTATION_OK && best != CHESS_NOTATION_NEEDS_PROMOTION)
        {
          best = status;
          *reading = full;
        }
    }
  return best;
}

static ChessNotationStatus
resolve (Reading *reading, const ChessSetup *setup, ChessMove *move)
{
  return is_short_capture (reading->text) ? resolve_short_capture (reading, setup, move)
                                          : resolve_text (reading->text, setup, move);
}

/* Whether a piece that @reading could mean goes that way, on an empty board. */
static gboolean
is_within_reach (const Reading *reading, const ChessSetup *setup)
{
  ChessMovePattern pattern;

  if (!chess_move_pattern_parse (&pattern, reading->text, strlen (reading->text)) ||
      pattern.castle != CHESS_NO_CASTLE)
    return FALSE;
  if (pattern.role == CHESS_NO_ROLE)
    return TRUE;
  return (chess_attacks (pattern.role, chess_color_other (setup->turn), pattern.to, 0) &
          chess_move_pattern_get_movers (&pattern, setup)) != 0;
}

ChessNotationStatus
chess_alphabet_read_move (const ChessAlphabet *self,
                          const char *word,
                          const ChessSetup *setup,
                          ChessMove *move,
                          char english[CHESS_WRITTEN_MOVE_SIZE])
{
  Reading readings[2];
  gboolean equal;
  int count = list_readings (self, word, readings, &equal);
  ChessNotationStatus status, other;
  ChessMove other_move;

  *english = '\0';
  if (count == 0)
    return CHESS_NOTATION_BAD_SYNTAX;
  status = resolve (&readings[0], setup, move);
  g_strlcpy (english, readings[0].text, CHESS_WRITTEN_MOVE_SIZE);
  if (count == 1)
    return status;

  /* "BXC3" is a bishop's move as much as a pawn's. "bxc3" is the pawn's if one stands ready. */
  other = resolve (&readings[1], setup, &other_move);
  if (equal && status == CHESS_NOTATION_OK && other == CHESS_NOTATION_OK && *move != other_move)
    return CHESS_NOTATION_AMBIGUOUS;
  if (status != CHESS_NOTATION_ILLEGAL)
    return status;
  if (equal ? other == CHESS_NOTATION_ILLEGAL
            : is_within_reach (&readings[0], setup) || !is_within_reach (&readings[1], setup))
    return status;

  if (other == CHESS_NOTATION_OK)
    *move = other_move;
  g_strlcpy (english, readings[1].text, CHESS_WRITTEN_MOVE_SIZE);
  return other;
}

/* How near a reading comes to a move. If none is legal, the nearest is the one to explain. */
static int
rate (ChessNotationStatus status)
{
  return status == CHESS_NOTATION_BAD_SYNTAX ? 0 : status == CHESS_NOTATION_ILLEGAL ? 1 : 2;
}

char *
chess_translate_typed_move (const ChessSetup *setup, const char *text)
{
  g_autofree char *plain = chess_plain_text (text);
  g_autoptr (GString) word = g_string_new (plain);
  g_autofree char *best = NULL;
  ChessNotationStatus status;
  gboolean own = FALSE;
  ChessMove move;
  int rating;

  g_string_replace (word, " ", "", 0);
  status = chess_setup_parse_move (setup, word->str, &move);
  rating = rate (status);
  best = g_strdup (rating > 0 ? word->str : text);

  for (gsize i = 0; i < G_N_ELEMENTS (alphabets) && status != CHESS_NOTATION_OK; i++)
    {
      const ChessAlphabet *alphabet = &alphabets[i];
      char english[CHESS_WRITTEN_MOVE_SIZE];
      gboolean mine = i > 0 && chess_alphabet_is_own (alphabet);

      /* A letter in another script can be mistaken for nothing, whatever the language. */
      if (i > 0 && !mine && (guchar) word->str[0] < 0x80)
        continue;
      status = chess_alphabet_read_move (alphabet, word->str, setup, &move, english);
      mine &= !alphabet->rare && find_letter (alphabet, word->str).exact;
      if (status == CHESS_NOTATION_OK || rate (status) > rating ||
          (rate (status) == 1 && rating == 1 && mine && !own))
        {
          g_free (best);
          best = g_strdup (english);
          rating = rate (status);
          own = mine;
        }
    }
  return g_steal_pointer (&best);
}

ChessRole
chess_find_typed_promotion (gunichar c)
{
  char word[8] = "";

  g_unichar_to_utf8 (c, word);
  for (gsize i = 0; i < G_N_ELEMENTS (alphabets); i++)
    if ((i == 0 || chess_alphabet_is_own (&alphabets[i])) &&
        find_promotion (&alphabets[i], word) != CHESS_NO_ROLE)
      return find_promotion (&alphabets[i], word);
  return CHESS_NO_ROLE;
}

gboolean
chess_continues_own_letter (const char *typed, gunichar c)
{
  g_autoptr (GString) word = g_string_new (typed);
  gsize length = word->len;

  /* A letter stands at the start, or at the end of a promotion. */
  if (length >= 2 && strchr ("18=", typed[length - 1]) != NULL && g_unichar_isupper (c))
    g_string_truncate (word, 0);
  g_string_append_unichar (word, c);
  for (gsize i = 0; c >= 0x80 && i < G_N_ELEMENTS (alphabets); i++)
    {
      Letter letter = find_letter (&alphabets[i], word->str);

      if (chess_alphabet_is_own (&alphabets[i]) && letter.role != CHESS_PAWN && letter.exact &&
          *letter.end == '\0' && g_unichar_isupper (g_utf8_get_char (word->str)))
        return TRUE;
    }
  return FALSE;
}
