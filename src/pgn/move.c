#include "pgn/move.h"

#include "pgn/game.h"

/* "O - O - O" */
#define MAX_PARTS 5

static gboolean
is_null_move (const char *word)
{
  static const char *const spellings[] = { "--",   "---", "Z0",   "z0",   "0000",
                                           "@@@@", "<>",  "null", "pass", NULL };

  return g_strv_contains (spellings, word);
}

/* Reads self->word. */
static gboolean
resolve (ChessPgnMove *self, const ChessAlphabet *alphabet, const ChessSetup *setup)
{
  self->status = chess_alphabet_read_move (alphabet, self->word, setup, &self->move, self->english);
  if (self->status == CHESS_NOTATION_BAD_SYNTAX && is_null_move (self->word))
    {
      self->move = CHESS_PGN_NULL_MOVE;
      self->status = chess_setup_checkers (setup) ? CHESS_NOTATION_ILLEGAL : CHESS_NOTATION_OK;
    }
  return self->status == CHESS_NOTATION_OK;
}

/* Takes in the next few words of the line, as many as will make a legal move. */
static gboolean
join_words (ChessPgnMove *self,
            const ChessAlphabet *alphabet,
            const ChessSetup *setup,
            ChessPgnLexer lexer)
{
  ChessPgnMove joined = *self;
  ChessPgnToken token;

  for (int parts = 1; parts < MAX_PARTS; parts++)
    {
      char part[CHESS_PGN_WORD_SIZE];

      chess_pgn_lexer_next (&lexer, &token);
      if (token.line_ends > 0 || chess_pgn_fold_word (token.start, token.end, part) == 0 ||
          (token.kind != CHESS_PGN_TOKEN_WORD && token.kind != CHESS_PGN_TOKEN_GLYPH &&
           (token.kind != CHESS_PGN_TOKEN_NUMBER || (token.end < lexer.end && *token.end == '.'))))
        break;

      /* "Nf3 e5" is two moves, even if the first is illegal. */
      if (parts == 1 && self->status == CHESS_NOTATION_ILLEGAL && strchr ("-x:", *part) == NULL)
        break;
      if (g_strlcat (joined.word, part, sizeof joined.word) >= sizeof joined.word)
        break;
      joined.end = token.end;
      if (resolve (&joined, alphabet, setup))
        *self = joined;
    }
  return self->status == CHESS_NOTATION_OK;
}

static const char *
find_dash (const char *at, const char *end, const char **after)
{
  for (*after = at; at < end; at = *after)
    {
      gunichar c = chess_plain_character (chess_encoding_read_char (after, end));

      if (c == '-' || c == '/')
        return at;
    }
  return NULL;
}

/* Takes White's half of "Nf3-Nc6", or the move in "-e5" or "e4-". */
static void
split_at_dash (ChessPgnMove *self,
               const ChessAlphabet *alphabet,
               const ChessSetup *setup,
               ChessPgnLexer lexer)
{
  const char *end = self->end, *after = self->start, *dash;
  ChessPgnMove first = *self, second;
  ChessPgnToken next;

  chess_pgn_lexer_next (&lexer, &next);
  while ((dash = find_dash (after, end, &after)) != NULL)
    {
      ChessPosition later = { *setup };

      first.end = dash > first.start ? after : end;
      chess_pgn_fold_word (dash > first.start ? first.start : after,
                           dash > first.start ? dash : end, first.word);
      if (!resolve (&first, alphabet, setup) || first.move == CHESS_PGN_NULL_MOVE)
        continue;

      chess_pgn_play (&later, first.move);
      chess_pgn_fold_word (first.end, end, second.word);
      if (first.end == end || (setup->turn == CHESS_WHITE && !chess_pgn_looks_like_move (&next) &&
                               resolve (&second, alphabet, &later.setup)))
        *self = first;
    }
}

void
chess_pgn_read_move (ChessPgnMove *self,
                     const ChessAlphabet *alphabet,
                     const ChessSetup *setup,
                     const ChessPgnToken *token,
                     const ChessPgnLexer *lexer)
{
  self->start = token->start;
  self->end = token->end;
  chess_pgn_fold_word (token->start, token->end, self->word);

  if (!resolve (self, alphabet, setup) && *self->word != '\0' &&
      !join_words (self, alphabet, setup, *lexer))
    split_at_dash (self, alphabet, setup, *lexer);
}

static gboolean
is_foreign_move (const char *word)
{
  gsize n_alphabets;
  const ChessAlphabet *alphabets = chess_alphabet_list (&n_alphabets);

  if (strpbrk (word, "12345678-") == NULL)
    return FALSE;
  for (gsize i = 0; i < n_alphabets; i++)
    if (chess_alphabet_can_spell (&alphabets[i], word))
      return TRUE;
  return FALSE;
}

gboolean
chess_pgn_looks_like_move (const ChessPgnToken *token)
{
  char word[CHESS_PGN_WORD_SIZE];
  gsize length;

  if (token->kind != CHESS_PGN_TOKEN_WORD)
    return FALSE;
  length = chess_pgn_fold_word (token->start, token->end, word);
  if (g_ascii_strncasecmp (word, "O-O", 3) == 0 || g_str_has_prefix (word, "0-0"))
    return length <= 12;
  for (gsize i = 0; length <= 16 && i + 1 < length && i < 7; i++)
    {
      if (word[i] >= 'a' && word[i] <= 'h' && word[i + 1] >= '1' && word[i + 1] <= '8')
        return !g_ascii_isdigit (word[i + 2]);
      if (i >= 3 && g_ascii_isalpha (word[0]) && g_ascii_isalpha (word[i - 1]) &&
          g_ascii_isalpha (word[i]))
        break;
    }
  return is_foreign_move (word);
}

gboolean
chess_pgn_is_stray_mark (const ChessPgnToken *token)
{
  static const char *const words[] = {
    "ch",    "check",  "mate",  "checkmate", "mat", "matt", "schach", "schaak", "échec", "jaque",
    "xeque", "scacco", "szach", "sakk",      "şah", "skak", "шах",    "мат",    NULL,
  };
  char word[CHESS_PGN_WORD_SIZE];
  gsize length = chess_pgn_fold_word (token->start, token->end, word);

  if (length == 0 || is_null_move (word))
    return FALSE;
  word[0] = g_ascii_tolower (word[0]);
  return word[strspn (word, "+#-:/}]_~^")] == '\0' || g_strv_contains (words, word);
}

/* How many letters the word has, if it is made as words of a sentence are; or else 0. A character
 * of Chinese or Japanese counts as two. */
static int
measure_plain_word (const ChessPgnToken *token)
{
  static const char *const castling[] = {
    "castl", "roch", "roq", "enroq", "arroc", "rok", "рокир"
  };
  g_autoptr (GString) word = g_string_new (NULL);
  int letters = 0;

  for (const char *at = token->start; at < token->end;)
    {
      gunichar c = chess_encoding_read_char (&at, token->end);

      /* "QxP" is a move in the old notation. */
      if (g_unichar_isdigit (c) ||
          (g_unichar_isupper (c) && g_str_has_suffix (word->str, "x") && word->len <= 3))
        return 0;
      letters += (g_unichar_isalpha (c) || g_unichar_ismark (c)) << g_unichar_iswide (c);
      g_string_append_unichar (word, g_unichar_tolower (c));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (castling); i++)
    if (g_str_has_prefix (word->str, castling[i]))
      return 0;
  return letters;
}

gboolean
chess_pgn_starts_remark (const ChessPgnToken *token, ChessPgnLexer lexer)
{
  int longest = measure_plain_word (token), depth = 0;
  ChessPgnToken next;

  /* "Nf" or "Qxe" is a move that was cut short. */
  if (longest == 0 || (longest < 4 && strchr ("NBRQKabcdefgh", *token->start) != NULL))
    return FALSE;
  while (depth >= 0 && chess_pgn_lexer_next (&lexer, &next) != CHESS_PGN_TOKEN_END)
    {
      depth += (next.kind == CHESS_PGN_TOKEN_OPEN) - (next.kind == CHESS_PGN_TOKEN_CLOSE);
      if (chess_pgn_looks_like_move (&next))
        return FALSE;
      if (next.kind == CHESS_PGN_TOKEN_WORD && longest < 4)
        longest = measure_plain_word (&next);
    }
  return longest >= 4;
}
