#include "words/fen-text.h"

#include <string.h>

#include "words/plain.h"

#define RANK_CHARACTERS "pnbrqkPNBRQK12345678"

/* An address has "_" or "+" for a space. */
#define GAPS " \n_+,"

/* This many ranks are a board that has lost some, and not a date or a path. */
#define FEWEST_RANKS 5

enum
{
  FIELD_TURN,
  FIELD_CASTLING,
  FIELD_EN_PASSANT,
  FIELD_HALFMOVE_CLOCK,
  FIELD_MOVE_NUMBER,
  N_FIELDS,
};

typedef struct
{
  const char *start, *end;
  int n_ranks; /* those that hold only what a rank may */
} Board;

/* A lone "b" is the side to move. */
static gboolean
starts_rank (const char *at)
{
  return strspn (at, RANK_CHARACTERS) > 0 && !(g_ascii_tolower (*at) == 'b' && at[1] == ' ');
}

static char *
undress (const char *text)
{
  g_autofree char *unescaped = g_uri_unescape_string (text, NULL);
  g_autofree char *plain = chess_plain_text (unescaped != NULL ? unescaped : text);
  GString *bare = g_string_new (NULL);

  /* A line may be wrapped at a slash, and Markdown escapes "_" and "-". */
  for (const char *at = plain; *at != '\0'; at++)
    {
      gsize gap = strspn (at, " \n");

      if (gap > 0 && (at[gap] == '/' || (at > plain && at[-1] == '/' && starts_rank (at + gap))))
        at += gap;
      else if (gap > 1)
        {
          g_string_append_c (bare, memchr (at, '\n', gap) != NULL ? '\n' : ' ');
          at += gap - 1;
          continue;
        }
      if (*at != '\\' || (at[1] != '_' && at[1] != '-'))
        g_string_append_c (bare, *at);
    }
  return g_string_free (bare, FALSE);
}

/* The words joined by slashes at @at. Those that come before the first rank are an address. */
static Board
scan_board (const char *at, gboolean in_address)
{
  Board board = { at, at };

  for (;; at++)
    {
      const char *word = at;

      while (g_unichar_isalnum (g_utf8_get_char (at)))
        at = g_utf8_next_char (at);
      if (at > word && strspn (word, RANK_CHARACTERS) >= (gsize) (at - word))
        {
          if (board.n_ranks++ == 0 && in_address)
            board.start = word;
        }
      if (at > word || board.n_ranks != 8)
        board.end = at;
      if (*at != '/')
        return board;
    }
}

/* The first that is whole, or else the one with most ranks. */
static Board
find_board (const char *text)
{
  Board best = { text, text };

  for (const char *at = text; *at != '\0' && best.n_ranks < 8;)
    {
      Board board = scan_board (at, at > text && at[-1] == '.');

      if (board.n_ranks > best.n_ranks)
        best = board;
      at = board.end > at ? board.end : g_utf8_next_char (at);
    }
  return best;
}

static gboolean
is_made_of (const char *word, const char *characters)
{
  return *word != '\0' && word[strspn (word, characters)] == '\0';
}

static gboolean
fits (int field, const char *word)
{
  if (field == FIELD_TURN)
    return g_str_equal (word, "w") || g_str_equal (word, "b");
  if (field == FIELD_CASTLING)
    return is_made_of (word, "-KQABCDEFGHkqabcdefgh");
  if (field == FIELD_EN_PASSANT)
    return g_str_equal (word, "-") || (strlen (word) == 2 && g_ascii_isdigit (word[1]));
  return is_made_of (word, G_CSET_DIGITS);
}

/* EPD has operations where FEN has counters. */
static void
add_epd_counters (GString *fen, const char *operations)
{
  g_autofree char *line = g_strndup (operations, strcspn (operations, "\n"));
  const char *clock = strstr (line, "hmvc "), *number = strstr (line, "fmvn ");

  g_string_append_printf (fen, " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
                          clock != NULL ? g_ascii_strtoull (clock + 5, NULL, 10) : 0,
                          number != NULL ? g_ascii_strtoull (number + 5, NULL, 10) : 1);
}

/* Stops at a quote, a bracket or other punctuation. */
static const char *
find_word_end (const char *at)
{
  while (*at == '-' || g_unichar_isalnum (g_utf8_get_char (at)) ||
         (*at == '.' && g_ascii_isdigit (at[1])))
    at = g_utf8_next_char (at);
  return at;
}

static void
add_fields (GString *fen, const char *at)
{
  for (int field = FIELD_TURN; field <= N_FIELDS; field++)
    {
      const char *start = at + strspn (at, GAPS), *end = find_word_end (start);
      gboolean new_line = memchr (at, '\n', start - at) != NULL;
      g_autofree char *word = NULL;

      /* The two dashes of "no castling, no en passant" are often run together. */
      if (field == FIELD_CASTLING && start[0] == '-' && start[1] == '-')
        end = start + 1;
      if (end == start)
        return;
      word = field == FIELD_CASTLING ? g_strndup (start, end - start)
                                     : g_ascii_strdown (start, end - start);

      if (field == FIELD_TURN && (g_str_equal (word, "white") || g_str_equal (word, "black")))
        {
          word[1] = '\0';
          if (g_ascii_strncasecmp (end, " to ", 4) == 0)
            end += strlen (end);
        }
      else if (field == FIELD_EN_PASSANT && is_made_of (word, G_CSET_DIGITS) &&
               g_str_has_suffix (fen->str, " -"))
        {
          g_string_append (fen, " -");
          field++;
        }
      else if (field == FIELD_HALFMOVE_CLOCK && !new_line && g_ascii_isalpha (*word) &&
               strchr (end, ';') != NULL)
        {
          add_epd_counters (fen, start);
          return;
        }

      if (field < N_FIELDS && fits (field, word))
        g_string_append_printf (fen, " %s", word);
      else
        {
          /* A sentence or an operation may follow four fields or six. A lone word is a slip. */
          gboolean whole = field == FIELD_HALFMOVE_CLOCK || field == N_FIELDS;
          gboolean prose = g_unichar_isalpha (g_utf8_get_char (word)) &&
                           !g_str_equal (word, "moves") &&
                           (end[strspn (end, GAPS G_CSET_DIGITS)] != '\0' || (guchar) *word > 0x7f);

          if (!new_line && !(whole && prose))
            g_string_append_printf (fen, " %.*s", (int) (end - start), start);
          return;
        }
      at = end;
    }
}

/* A word processor gives the first word a capital, and so changes the colour of a rook on a8. If
 * Black may still castle with it, that is what has happened. */
static void
undo_capital (char *fen)
{
  g_auto (GStrv) fields = g_strsplit (fen, " ", 4);

  if (fen[0] == 'R' && g_strv_length (fields) > 2 && strchr (fields[2], 'q') != NULL &&
      strcspn (fen, "k") < strcspn (fen, "r/"))
    fen[0] = 'r';
}

char *
chess_extract_fen (const char *text)
{
  g_autofree char *bare = undress (text);
  Board board = find_board (bare);
  const char *rest = board.end + (*board.end == '/');
  GString *fen;

  if (board.n_ranks < 2)
    return g_steal_pointer (&bare);

  /* A board that breaks off has a character in it that the message should name. */
  if (board.n_ranks < 8 && strchr (GAPS, *rest) == NULL)
    return g_strdup (board.start);

  fen = g_string_new_len (board.start, board.end - board.start);
  add_fields (fen, rest);
  undo_capital (fen->str);
  return g_string_free (fen, FALSE);
}

gboolean
chess_text_has_fen (const char *text)
{
  g_autofree char *bare = undress (text);

  return find_board (bare).n_ranks >= FEWEST_RANKS;
}

gboolean
chess_text_names_chess960 (const char *text)
{
  return strstr (text, "/chess960/") != NULL || strstr (text, "variant=chess960") != NULL;
}
