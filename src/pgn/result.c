#include "pgn/result.h"

#include "pgn/lexer.h"

#define FORFEIT "forfeit"

/* Each has its two scores, and nothing between them. */
static const struct
{
  const char *scores;
  ChessPgnResult result;
} spellings[] = {
  { "+-", { CHESS_RESULT_WHITE_WINS, FORFEIT } },
  { "-+", { CHESS_RESULT_BLACK_WINS, FORFEIT } },
  { "--", { CHESS_RESULT_NONE, "double " FORFEIT } },
  { "00", { CHESS_RESULT_NONE, "double " FORFEIT } },
  { "10", { CHESS_RESULT_WHITE_WINS, FORFEIT } },
  { "01", { CHESS_RESULT_BLACK_WINS, FORFEIT } },
  { "==", { CHESS_RESULT_DRAW } },
};

/* Leaves out spaces and brackets, and the letters that say "by forfeit" in various languages. */
static char *
dup_bare (const char *value, gboolean *forfeit)
{
  static const char *const marks[] = { "forfeit", "forfait", "default", "kampflos", "w/o", "w.o.",
                                       "def",     "wo",      "kl",      "f",        "r" };
  g_autofree char *plain = chess_plain_text (value);
  g_autoptr (GString) text = g_string_ascii_down (g_string_new (plain));
  GString *bare = g_string_new (NULL);

  *forfeit = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    *forfeit |= g_string_replace (text, marks[i], "", 0) > 0;
  for (const char *c = text->str; *c != '\0'; c++)
    if (strchr (" ().", *c) == NULL)
      g_string_append_c (bare, *c);
  return g_string_free (bare, FALSE);
}

gboolean
chess_pgn_parse_result_tag (const char *value, ChessPgnResult *result)
{
  g_autofree char *bare = NULL;
  gboolean forfeit;
  gsize length;

  *result = (ChessPgnResult){ CHESS_RESULT_NONE };
  if (chess_pgn_parse_result (value, &result->result))
    return TRUE;

  bare = dup_bare (value, &forfeit);
  length = strlen (bare);
  if (g_str_equal (bare, "="))
    {
      result->result = CHESS_RESULT_DRAW;
      return TRUE;
    }
  if (length != 2 && (length != 3 || strchr ("-:/", bare[1]) == NULL))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (bare[0] == spellings[i].scores[0] && bare[length - 1] == spellings[i].scores[1])
      {
        *result = spellings[i].result;
        if (!forfeit && strchr (bare, '1') != NULL)
          result->termination = NULL;
        return TRUE;
      }
  return FALSE;
}
