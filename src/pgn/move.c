/* Reads a move as files spell it: with figurines, or another language's piece letters. */

#include "pgn/move.h"

#include "pgn/game.h"

static const char *const alphabets[] = {
  CHESS_PGN_ENGLISH, "SLTDK", /* German */
  CHESS_PGN_FRENCH, "CATDR",  /* Spanish and Italian */
};

static gboolean
is_null_move (const char *text)
{
  return g_str_equal (text, "--") || g_str_equal (text, "Z0") || g_str_equal (text, "0000") ||
         g_str_equal (text, "@@@@");
}

/* The capital for the piece that word[@i] names, or 0. A promotion may be in either case. */
static char
letter_at (const char *word, gsize i)
{
  char c = word[i];

  if (g_ascii_isupper (c))
    return c == 'O' || c == 'P' || c == 'X' || c == 'Z' ? 0 : c;
  if (i == 0)
    return c == 'n' || c == 'r' || c == 'q' || c == 'k' ? g_ascii_toupper (c) : 0;
  if (g_ascii_islower (c) && !g_ascii_isalnum (word[i + 1]) && strchr ("18=", word[i - 1]) != NULL)
    return g_ascii_toupper (c);
  return 0;
}

gsize
chess_pgn_move_spell (const ChessPgnToken *token,
                      const char *alphabet,
                      char text[CHESS_PGN_WORD_SIZE])
{
  char word[CHESS_PGN_WORD_SIZE];
  gsize size = chess_pgn_fold_word (token->start, token->end, word), length = 0;

  for (gsize i = 0; i < size; i++)
    {
      char c = word[i], letter = letter_at (word, i);

      if ((guchar) c >= 0x80)
        {
          gunichar figurine = g_utf8_get_char (word + i);

          c = figurine >= u'♔' && figurine <= u'♟' ? "KQRBNP"[(figurine - u'♔') % 6] : 0;
          i = g_utf8_next_char (word + i) - word - 1;
        }
      else if (letter != 0)
        {
          const char *found = strchr (alphabet, letter);

          c = found != NULL ? CHESS_PGN_ENGLISH[found - alphabet] : 0;
        }
      else if (c == ':' || c == 'X')
        c = 'x';

      if (c == 0)
        {
          length = 0;
          break;
        }
      if (c != '(' && c != ')' && c != '/' && !(c == 'P' && length == 0))
        text[length++] = c;
    }

  /* German books put the sign for a capture last. */
  length -= length > 0 && text[length - 1] == 'x';
  text[length] = '\0';
  return length;
}

ChessNotationStatus
chess_pgn_move_resolve (const char *text, gsize length, const ChessSetup *setup, ChessMove *move)
{
  ChessMovePattern pattern;

  if (chess_move_pattern_parse (&pattern, text, length))
    return chess_move_pattern_resolve (&pattern, setup, move);
  if (!is_null_move (text))
    return CHESS_NOTATION_BAD_SYNTAX;
  *move = CHESS_PGN_NULL_MOVE;
  return chess_setup_checkers (setup) ? CHESS_NOTATION_ILLEGAL : CHESS_NOTATION_OK;
}

static gboolean
is_move_in (const ChessPgnToken *token, const char *alphabet, char text[CHESS_PGN_WORD_SIZE])
{
  ChessMovePattern pattern;

  return chess_move_pattern_parse (&pattern, text, chess_pgn_move_spell (token, alphabet, text));
}

ChessPgnLetters
chess_pgn_survey_letters (ChessPgnLexer lexer)
{
  ChessPgnLetters letters = { .only_r = TRUE };
  int fits[G_N_ELEMENTS (alphabets)] = { 0 };
  char text[CHESS_PGN_WORD_SIZE];
  ChessPgnToken token;
  gsize best = 0;

  for (int count = 0; count < CHESS_PGN_MAX_PLIES; count += token.kind == CHESS_PGN_TOKEN_WORD)
    {
      gboolean is_move = FALSE;

      if (chess_pgn_lexer_next (&lexer, &token) == CHESS_PGN_TOKEN_END)
        break;
      if (token.kind != CHESS_PGN_TOKEN_WORD || is_move_in (&token, "", text))
        continue;
      for (gsize i = 0; i < G_N_ELEMENTS (alphabets); i++)
        if (is_move_in (&token, alphabets[i], text))
          {
            fits[i]++;
            is_move = TRUE;
          }
      letters.n_lettered += is_move;
      letters.only_r &= !is_move || *token.start == 'R';
    }

  for (gsize i = 1; i < G_N_ELEMENTS (alphabets); i++)
    if (fits[i] > fits[best])
      best = i;
  letters.alphabet = alphabets[best];
  return letters;
}
