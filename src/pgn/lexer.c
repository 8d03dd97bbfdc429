/* Cuts PGN into tokens. It knows no chess, and takes any bytes. */

#include "pgn/lexer.h"

#include "pgn/glyph.h"

/* No token but a comment depends on text further beyond its end than this. */
#define LOOKAHEAD 1024

#define MAX_NUMBER 999999

static const gboolean ends_word[128] = {
  [0 ... ' '] = TRUE, ['{'] = TRUE, ['}'] = TRUE, ['('] = TRUE, [')'] = TRUE, ['['] = TRUE,
  [';'] = TRUE,       ['$'] = TRUE, ['*'] = TRUE, ['!'] = TRUE, ['?'] = TRUE, [','] = TRUE,
  ['\\'] = TRUE,      ['.'] = TRUE, ['|'] = TRUE, ['"'] = TRUE, ['`'] = TRUE, [']'] = TRUE,
};

/* What plain moves and their numbers are made of. */
static const guint8 is_plain[256] = {
  ['0' ... '9'] = TRUE, ['A' ... 'Z'] = TRUE, ['a' ... 'z'] = TRUE, ['+'] = TRUE, ['#'] = TRUE,
};

static gboolean
is_one_of (const char *at, const char *end, const char *set)
{
  return at < end && *at != '\0' && strchr (set, *at) != NULL;
}

static gboolean
has_prefix (const char *at, const char *end, const char *prefix)
{
  gsize length = strlen (prefix);

  return (gsize) (end - at) >= length && memcmp (at, prefix, length) == 0;
}

static const char *
find_line_end (const char *at, const char *end)
{
  while (at < end && *at != '\n' && *at != '\r')
    at++;
  return at;
}

static gboolean
starts_line (const ChessPgnLexer *self, const char *at)
{
  if (at - self->begin >= 3 && memcmp (at - 3, "\xef\xbb\xbf", 3) == 0)
    return TRUE;
  return at == self->begin || at[-1] == '\n' || at[-1] == '\r';
}

/* The stops, commas, quotes and bullets beyond ASCII. */
static gboolean
is_punctuation (gunichar c)
{
  return c >= 0x80 && g_utf8_strchr ("…．，。、；،؛។।“”„«»•·", -1, c) != NULL;
}

/* Steps over the next character, and gives it in its plain form; or 0 at the end. */
static gunichar
read_plain (const char **cursor, const char *end)
{
  return *cursor < end ? chess_plain_character (chess_encoding_read_char (cursor, end)) : 0;
}

/* Punctuation, the bars of a table, Markdown's marks and the ">" of a quoted email count as white
 * space. */
static int
skip_gap (ChessPgnLexer *self)
{
  const char *at = self->at, *end = self->end;
  int line_ends = 0;

  while (at < end)
    {
      guchar c = *at;

      if (c == ' ' || c == '.' || c == ',' || c == '|' || c == '"' || c == '`' ||
          (c == '>' && (line_ends > 0 || at == self->begin)))
        at++;
      else if (c < ' ')
        {
          at++;
          line_ends += c == '\n' || (c == '\r' && (at == end || *at != '\n'));
        }
      else if (c == '%' && starts_line (self, at))
        at = find_line_end (at, end);
      else if (c == '*' && has_prefix (at, end, "**"))
        at += 2;
      else if (c < 0x80)
        break;
      else if (!chess_pgn_skip_space (&at, end))
        {
          const char *next = at;

          if (!is_punctuation (chess_encoding_read_char (&next, end)))
            break;
          at = next;
        }
    }
  self->at = at;
  return line_ends;
}

/* Finds the first tag that opens a line of a comment. */
static const char *
find_tag_line (const char *at, const char *end)
{
  ChessPgnTagSpan tag;

  for (; (at = memchr (at, '[', end - at)) != NULL; at++)
    if ((at[-1] == '\n' || at[-1] == '\r') && chess_pgn_tag_scan (&tag, at, end))
      return at;
  return NULL;
}

/* A comment may quote tags. But if one more "{" or the end of the file follows them, the "}" was
 * forgotten, and the tags belong to the next game. */
static ChessPgnTokenKind
scan_comment (ChessPgnLexer *self)
{
  const char *from = self->at + 1;

  for (const char *at = from;; at++)
    {
      const char *tag;

      while (at < self->end && *at != '{' && *at != '}')
        at++;
      if (at < self->end && *at == '}')
        {
          self->at = at + 1;
          return CHESS_PGN_TOKEN_COMMENT;
        }
      tag = find_tag_line (from, at);
      if (at == self->end)
        *self->starved = TRUE;
      if (tag != NULL || at == self->end)
        {
          self->at = tag != NULL ? tag : at;
          while ((guchar) self->at[-1] <= ' ')
            self->at--;
          return CHESS_PGN_TOKEN_UNCLOSED_COMMENT;
        }
      from = at;
    }
}

/* Reads one side's score, in half points; or gives -1. */
static int
scan_score (const char **cursor, const char *end)
{
  static const char *const halves[] = { "1/2", "½", "\xbd", "0.5", "0,5", "1⁄2" };
  gunichar digit;

  for (gsize i = 0; i < G_N_ELEMENTS (halves); i++)
    if (has_prefix (*cursor, end, halves[i]))
      {
        *cursor += strlen (halves[i]);
        return 1;
      }
  digit = read_plain (cursor, end);
  return digit == '0' ? 0 : digit == '1' ? 2 : -1;
}

static const char *
skip_one_blank (const char *at, const char *end)
{
  if (!is_one_of (at, end, "\r\n"))
    chess_pgn_skip_space (&at, end);
  return at;
}

/* Returns the end of the result at @at, or NULL. A half point alone is a draw. */
static const char *
scan_result (const char *at, const char *end, int *result)
{
  static const ChessResult by_score[] = { CHESS_RESULT_BLACK_WINS, CHESS_RESULT_DRAW,
                                          CHESS_RESULT_WHITE_WINS };
  int white = scan_score (&at, end);
  const char *next = skip_one_blank (at, end);
  gunichar dash;

  if (white < 0)
    return NULL;
  dash = read_plain (&next, end);
  if (dash == '-' || dash == ':')
    {
      at = skip_one_blank (next, end);
      if (white + scan_score (&at, end) != 2)
        return NULL;
    }
  else if (white != 1)
    return NULL;
  *result = by_score[white];
  return at < end && (g_ascii_isalnum (*at) || *at == '/' || *at == '-') ? NULL : at;
}

gboolean
chess_pgn_parse_result (const char *text, ChessResult *result)
{
  const char *end = text + strlen (text);
  int value = CHESS_RESULT_NONE;

  while (chess_pgn_skip_space (&text, end))
    ;
  text = *text == '*' ? text + 1 : scan_result (text, end, &value);
  while (text != NULL && chess_pgn_skip_space (&text, end))
    ;
  *result = text == end ? value : CHESS_RESULT_NONE;
  return text == end;
}

/* Whether a word that could be a move comes next on the line. */
static gboolean
move_follows (const char *at, const char *end)
{
  gunichar c;

  for (int blanks = 0; blanks < 8; blanks++)
    at = skip_one_blank (at, end);
  if (has_prefix (at, end, "0-0") || has_prefix (at, end, "0–0") || has_prefix (at, end, "..") ||
      has_prefix (at, end, "…"))
    return TRUE;
  c = read_plain (&at, end);
  return g_unichar_isalpha (c) || (c >= u'♔' && c <= u'♟');
}

/* "12", and by hand also "12)", "12.-", "12:", "12º", "012." and the digits of any script. */
static gboolean
scan_number (ChessPgnLexer *self, const char *at, ChessPgnToken *token)
{
  const char *end = self->end, *next = at;
  gboolean dotted, padded = *at == '0';
  gunichar c;

  for (token->number = 0; (c = read_plain (&next, end)) >= '0' && c <= '9'; at = next)
    token->number = MIN (token->number * 10 + (int) c - '0', MAX_NUMBER);
  dotted = c == '.' || c == u'、' || c == u'។';
  if (dotted)
    {
      at = next;
      c = read_plain (&next, end);
    }

  if (c != 0 && g_utf8_strchr (")-:/º°ª", -1, c) != NULL && move_follows (next, end))
    {
      at = next;
      dotted = TRUE;
    }
  else if (!dotted && (c == '-' || c == '/' || c == ':'))
    return FALSE;
  if (token->number == 0 || (padded && !dotted))
    return FALSE;

  next = skip_one_blank (at, end);
  c = read_plain (&next, end);
  token->value = token->number == 1 && dotted && c != '.' && c != u'…';
  self->at = at;
  return TRUE;
}

/* "(12) e4" */
static gboolean
scan_bracketed_number (ChessPgnLexer *self, ChessPgnToken *token)
{
  const char *at = self->at + 1;

  while (at < self->end && at - self->at <= 3 && g_ascii_isdigit (*at))
    at++;
  return is_one_of (at, self->end, ")") && move_follows (at + 1, self->end) &&
         scan_number (self, self->at + 1, token);
}

/* A word takes in a promotion such as "(Q)", and stops before a symbol such as "±". One that
 * is too long to be a move is not searched for those. */
static void
scan_word (ChessPgnLexer *self)
{
  const char *start = self->at, *at = start, *end = self->end;

  while (at < end)
    {
      const char *next = at;
      gunichar c = (guchar) *at;

      if (c < 0x80 ? !ends_word[c] : at - start > 4 * CHESS_PGN_WORD_SIZE)
        at++;
      else if (c == '(' && at > start && end - at > 2 && at[2] == ')' && g_ascii_isupper (at[1]))
        at += 3;
      else if (c < 0x80 || chess_pgn_skip_space (&next, end))
        break;
      else
        {
          char symbol[8] = { 0 };

          c = chess_encoding_read_char (&next, end);
          g_unichar_to_utf8 (c, symbol);
          if (at > start && (is_punctuation (c) || g_utf8_strchr ("（）！？", -1, c) != NULL))
            break;
          if (at > start && !is_one_of (at - 1, end, "=") && chess_pgn_glyph_from_symbol (symbol))
            break;
          at = next;
        }
    }
  self->at = MAX (at, start + 1);
}

/* Leaves "e.p." and a verdict such as "+-" at the end of a move for the next token. */
static void
split_word (ChessPgnLexer *self, const char *start)
{
  const char *at = self->at;

  if (at - start < 3 || g_ascii_isdigit (at[-1]))
    return;
  if (has_prefix (at - 1, self->end, "e.p") || has_prefix (at - 1, self->end, "e. p"))
    self->at--;
  else if (is_one_of (at - 1, at, "-=") || is_one_of (at - 2, at, "-=/"))
    {
      while (at > start && is_one_of (at - 1, at, "+-=/"))
        at--;
      if (at > start && self->at - at > 1)
        self->at = at;
    }
}

static ChessPgnTokenKind
scan_symbol (ChessPgnLexer *self, ChessPgnToken *token)
{
  char word[CHESS_PGN_WORD_SIZE];

  chess_pgn_fold_word (token->start, self->at, word);
  token->value = chess_pgn_glyph_from_symbol (word);
  return token->value != 0 ? CHESS_PGN_TOKEN_GLYPH : CHESS_PGN_TOKEN_WORD;
}

/* "$14", or "\$14" from a program that escapes it. */
static ChessPgnTokenKind
scan_glyph (ChessPgnLexer *self, ChessPgnToken *token)
{
  const char *digits = self->at + 1 + has_prefix (self->at, self->end, "\\$");

  token->value = 0;
  for (self->at = digits; self->at < self->end && g_ascii_isdigit (*self->at); self->at++)
    token->value = MIN (token->value * 10 + *self->at - '0', G_MAXUINT8 + 1);
  return self->at > digits && digits[-1] == '$' && token->value <= G_MAXUINT8
             ? CHESS_PGN_TOKEN_GLYPH
             : CHESS_PGN_TOKEN_WORD;
}

static ChessPgnTokenKind
scan_other (ChessPgnLexer *self, ChessPgnToken *token)
{
  const char *start = self->at;
  const char *second = start;
  gunichar first = read_plain (&second, self->end);

  /* Chinese and Japanese keyboards give these in their full width. */
  if (first == '(' || first == ')')
    {
      self->at = second;
      return first == '(' ? CHESS_PGN_TOKEN_OPEN : CHESS_PGN_TOKEN_CLOSE;
    }

  /* Most tokens that start with a digit are move numbers, so the costly test is put off. */
  if ((guchar) *start >= 0x80 || *start == '0' ||
      (*start == '1' && start + 1 < self->end && start[1] != '.' && !g_ascii_isdigit (start[1])))
    {
      const char *end = scan_result (start, self->end, &token->value);

      if (end != NULL)
        {
          self->at = end;
          return CHESS_PGN_TOKEN_RESULT;
        }
    }
  if (first >= '0' && first <= '9' && scan_number (self, start, token))
    return CHESS_PGN_TOKEN_NUMBER;

  scan_word (self);
  split_word (self, start);
  if (g_ascii_isalnum (*start) && self->at - start > 1)
    return CHESS_PGN_TOKEN_WORD;
  return scan_symbol (self, token);
}

static ChessPgnTokenKind
scan_token (ChessPgnLexer *self, ChessPgnToken *token)
{
  switch (*self->at)
    {
    case '{':
      return scan_comment (self);
    case ';':
      self->at = find_line_end (self->at, self->end);
      return CHESS_PGN_TOKEN_COMMENT;
    case '(':
      if (scan_bracketed_number (self, token))
        return CHESS_PGN_TOKEN_NUMBER;
      self->at++;
      return CHESS_PGN_TOKEN_OPEN;
    case ')':
      self->at++;
      return CHESS_PGN_TOKEN_CLOSE;
    case '*':
      self->at++;
      token->value = CHESS_RESULT_NONE;
      return CHESS_PGN_TOKEN_RESULT;
    case '$':
    case '\\':
      return scan_glyph (self, token);
    case '!':
    case '?':
      self->at += 1 + is_one_of (self->at + 1, self->end, "!?");
      return scan_symbol (self, token);
    case '[':
      if (chess_pgn_tag_scan (&token->tag, self->at, self->end))
        {
          self->at = token->tag.end;
          return CHESS_PGN_TOKEN_TAG;
        }
      self->at++;
      scan_word (self);
      return CHESS_PGN_TOKEN_WORD;
    default:
      return scan_other (self, token);
    }
}

static gboolean
skip_en_passant (ChessPgnLexer *self)
{
  static const char *const spellings[] = { "e.p", "e. p", "ep", "(e.p.)", "(ep)" };

  if (self->end - self->at < 2 || g_ascii_isdigit (self->at[1]) ||
      (*self->at != 'e' && *self->at != '('))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (has_prefix (self->at, self->end, spellings[i]))
      {
        const char *after = self->at + strlen (spellings[i]);

        if (after < self->end && g_ascii_isalnum (*after))
          return FALSE;
        while (is_one_of (after, self->end, ".+#"))
          after++;
        self->at = after;
        return TRUE;
      }
  return FALSE;
}

/* A short cut for the commonest tokens: a space, then a number and its dot, or a plain move.  */
static gboolean
scan_plain (ChessPgnLexer *self, ChessPgnToken *token)
{
  const char *start = self->at + 1, *at = start, *last = self->end - 1;

  if (self->end - start < 4 || start[-1] != ' ')
    return FALSE;
  if (*start >= '1' && *start <= '9')
    {
      for (token->number = 0; at < last && at - start < 6 && *at >= '0' && *at <= '9'; at++)
        token->number = token->number * 10 + *at - '0';
      if (*at != '.' || token->number == 1)
        return FALSE;
      token->kind = CHESS_PGN_TOKEN_NUMBER;
      while (at < last && *at == '.')
        at++;
      if (*at != ' ' && !is_plain[(guchar) *at])
        return FALSE;
    }
  else
    {
      while (at < last && is_plain[(guchar) *at])
        at++;
      if (*at != ' ' || at - start < 2 || *start < 'A' || start[1] == 'p')
        return FALSE;
      token->kind = CHESS_PGN_TOKEN_WORD;
    }
  token->value = 0;
  token->start = start;
  self->at = at;
  return TRUE;
}

void
chess_pgn_lexer_skip_moves (ChessPgnLexer *self)
{
  const char *at = self->at;

  while (at < self->end && (is_plain[(guchar) *at] | (*at == ' ') | (*at == '.')))
    at++;
  for (; at - self->at > 3; at--)
    if (at[-3] == ' ' && at[-2] > 'A' && at[-1] >= '0' && at[-1] != 'p')
      self->at = at - 3;
}

ChessPgnTokenKind
chess_pgn_lexer_next (ChessPgnLexer *self, ChessPgnToken *token)
{
  token->line_ends = 0;
  if (!scan_plain (self, token))
    {
      do
        token->line_ends += skip_gap (self);
      while (skip_en_passant (self));
      token->start = self->at;
      token->kind = self->at < self->end ? scan_token (self, token) : CHESS_PGN_TOKEN_END;
    }
  token->end = self->at;
  if (self->end - self->at < LOOKAHEAD)
    *self->starved = TRUE;
  return token->kind;
}
