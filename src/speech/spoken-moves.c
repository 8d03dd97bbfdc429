#include "speech/spoken-moves.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/notation.h"
#include "words/language.h"
#include "words/names.h"

#define WHITE_KING 0x2654
#define BLACK_PAWN 0x265F

/* With English letters. A bare square is left out, as it is said in the same way as a move. */
#define MOVE                                                                                       \
  "(?<![\\p{Latin}0-9-])"                                                                          \
  "(O-O(?:-O)?|0-0(?:-0)?|[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8](?:=?[QRBN])?|"          \
  "[a-h][18]=?[QRBN]|[a-h][1-8](?=[+#]))([+#]?)(?![\\p{Latin}0-9])"

/* Where a piece's own letter or figurine stands in a move. */
#define BEFORE_SQUARE "(?=[a-h]?[1-8]?x?[a-h][1-8])"
#define AFTER_SQUARE "(?<=[a-h][18]=)"

static const char *const english_letters[CHESS_N_ROLES] = { "", "N", "B", "R", "Q", "K" };

static const char *const steps[CHESS_N_ROLES][2] = {
  /* Translators: this and the next few are written moves as they are read aloud, inside another
   * sentence, such as "The key move was pawn to e4." %s is a square. */
  [CHESS_PAWN] = { NC_ ("spoken move", "pawn to %s"), NC_ ("spoken move", "pawn takes on %s") },
  [CHESS_KNIGHT] = { NC_ ("spoken move", "knight to %s"),
                     NC_ ("spoken move", "knight takes on %s") },
  [CHESS_BISHOP] = { NC_ ("spoken move", "bishop to %s"),
                     NC_ ("spoken move", "bishop takes on %s") },
  [CHESS_ROOK] = { NC_ ("spoken move", "rook to %s"), NC_ ("spoken move", "rook takes on %s") },
  [CHESS_QUEEN] = { NC_ ("spoken move", "queen to %s"), NC_ ("spoken move", "queen takes on %s") },
  [CHESS_KING] = { NC_ ("spoken move", "king to %s"), NC_ ("spoken move", "king takes on %s") },
};

static const char *const promotions[CHESS_N_ROLES] = {
  [CHESS_KNIGHT] = NC_ ("spoken move", "becoming a knight"),
  [CHESS_BISHOP] = NC_ ("spoken move", "becoming a bishop"),
  [CHESS_ROOK] = NC_ ("spoken move", "becoming a rook"),
  [CHESS_QUEEN] = NC_ ("spoken move", "becoming a queen"),
};

static char *
replace_all (const char *text, const char *pattern, GRegexEvalCallback replace)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace_eval (regex, text, -1, 0, 0, replace, NULL, NULL);
}

static ChessRole
find_role (const char *letter)
{
  static const ChessRole figurines[] = { CHESS_KING,   CHESS_QUEEN,  CHESS_ROOK,
                                         CHESS_BISHOP, CHESS_KNIGHT, CHESS_PAWN };
  gunichar c = g_utf8_get_char (letter);

  if (c >= WHITE_KING && c <= BLACK_PAWN)
    return figurines[(c - WHITE_KING) % G_N_ELEMENTS (figurines)];
  for (ChessRole role = CHESS_KNIGHT; role < CHESS_N_ROLES; role++)
    if (g_str_equal (letter, chess_name_letter (CHESS_WHITE, role, FALSE)))
      return role;
  return CHESS_PAWN;
}

static gboolean
append_english_letter (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *letter = g_match_info_fetch (match, 0);

  g_string_append (result, english_letters[find_role (letter)]);
  return FALSE;
}

/* Changes figurines, and the language's @own letters if it shows them. */
static char *
use_english_letters (const char *text, gboolean own)
{
  g_autoptr (GString) letters = g_string_new ("[♔-♟]");
  g_autofree char *pattern = NULL;

  for (ChessRole role = CHESS_KING; own && role > CHESS_PAWN; role--)
    {
      g_autofree char *letter =
          g_regex_escape_string (chess_name_letter (CHESS_WHITE, role, FALSE), -1);

      g_string_append_printf (letters, "|(?<!\\p{L})%s", letter);
    }
  pattern = g_strdup_printf ("(?:%s)" BEFORE_SQUARE "|" AFTER_SQUARE "(?:%s)", letters->str,
                             letters->str);
  return replace_all (text, pattern, append_english_letter);
}

static void
append_origin (GString *words, const ChessMovePattern *move)
{
  char origin[3] = { 0 };

  if (move->from_file < 0 && move->from_rank < 0)
    return;

  if (move->from_file >= 0)
    origin[0] = (char) ('a' + move->from_file);
  if (move->from_rank >= 0)
    origin[strlen (origin)] = (char) ('1' + move->from_rank);

  g_string_append (words, ", ");
  if (move->from_rank < 0)
    /* Translators: says which of two pieces moves. %s is a letter from a to h. */
    g_string_append_printf (words, C_ ("spoken move", "from the %s-file"), origin);
  else if (move->from_file < 0)
    /* Translators: says which of two pieces moves. %s is a digit. */
    g_string_append_printf (words, C_ ("spoken move", "from rank %s"), origin);
  else
    /* Translators: says which of two pieces moves. %s is a square. */
    g_string_append_printf (words, C_ ("spoken move", "from %s"), origin);
}

static void
append_step (GString *words, const ChessMovePattern *move)
{
  ChessRole role = move->role == CHESS_NO_ROLE ? CHESS_PAWN : move->role;

  g_string_append_printf (words, g_dpgettext2 (NULL, "spoken move", steps[role][move->capture]),
                          chess_square_name (move->to));
  append_origin (words, move);
  if (move->promotion != CHESS_NO_ROLE)
    g_string_append_printf (words, ", %s",
                            g_dpgettext2 (NULL, "spoken move", promotions[move->promotion]));
}

static gboolean
append_words (const GMatchInfo *match, GString *words, gpointer data)
{
  g_autofree char *written = g_match_info_fetch (match, 1);
  g_autofree char *mark = g_match_info_fetch (match, 2);
  ChessMovePattern move;

  if (!chess_move_pattern_parse (&move, written, strlen (written)))
    g_string_append (words, written);
  else if (move.castle == CHESS_CASTLE_KINGSIDE)
    g_string_append (words, C_ ("spoken move", "castling kingside"));
  else if (move.castle == CHESS_CASTLE_QUEENSIDE)
    g_string_append (words, C_ ("spoken move", "castling queenside"));
  else
    append_step (words, &move);

  if (*mark != '\0')
    g_string_append_printf (words, ", %s",
                            *mark == '#' ? C_ ("spoken move", "with checkmate")
                                         : C_ ("spoken move", "with check"));
  return FALSE;
}

static gboolean
append_piece (const GMatchInfo *match, GString *words, gpointer data)
{
  g_autofree char *figurine = g_match_info_fetch (match, 0);
  gboolean white = g_utf8_get_char (figurine) < WHITE_KING + CHESS_N_ROLES;

  g_string_append (words,
                   chess_name_piece (white ? CHESS_WHITE : CHESS_BLACK, find_role (figurine)));
  return FALSE;
}

static gboolean
append_spelling (const GMatchInfo *match, GString *words, gpointer data)
{
  g_autofree char *written = g_match_info_fetch (match, 0);

  for (const char *c = written; *c != '\0'; c++)
    {
      gboolean ends_square = c > written && g_ascii_isdigit (*c) && g_ascii_islower (c[-1]);

      if (*c == '-')
        continue;
      if (c > written && !ends_square)
        g_string_append_c (words, ' ');
      g_string_append_c (words, *c);
    }
  return FALSE;
}

char *
chess_put_moves_in_words (const char *text)
{
  g_autofree char *english = use_english_letters (text, !chess_language_get ()->figurines);
  g_autofree char *words = replace_all (english, MOVE, append_words);

  return replace_all (words, "[♔-♟]", append_piece);
}

char *
chess_spell_moves (const char *text)
{
  g_autofree char *english = use_english_letters (text, FALSE);

  return replace_all (english, MOVE, append_spelling);
}
