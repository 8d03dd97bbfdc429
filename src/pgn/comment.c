/* The text of comments, and the commands such as [%cal Ge2e4] that programs keep in them. */

#include "pgn/comment.h"

#include "pgn/characters.h"

#define MAX_MARKS 256

void
chess_pgn_comment_append (GString *comment, const char *text, gsize length)
{
  g_autoptr (GString) decoded = g_string_sized_new (length);
  gboolean gap = TRUE;
  int line_ends = 0;

  chess_encoding_append_bytes (decoded, text, length);
  for (const char *c = decoded->str; *c != '\0'; c++)
    {
      if ((guchar) *c <= ' ')
        {
          gap = TRUE;
          line_ends += *c == '\n' || (*c == '\r' && c[1] != '\n' && (c[1] != '\r' || c[2] != '\n'));
          continue;
        }
      if (gap && comment->len > 0)
        g_string_append (comment, line_ends > 1 ? "\n\n" : " ");
      gap = FALSE;
      line_ends = 0;
      if (*c == CHESS_PGN_BRACE_STAND_IN[0] && g_str_has_prefix (c, CHESS_PGN_BRACE_STAND_IN))
        {
          g_string_append_c (comment, '}');
          c += strlen (CHESS_PGN_BRACE_STAND_IN) - 1;
        }
      else
        g_string_append_c (comment, *c);
    }
}

/* Finds the next command in @text, and the place just after it. */
static const char *
find_command (const char *text, const char **end)
{
  const char *start = text != NULL ? strstr (text, "[%") : NULL;
  const char *bracket = start != NULL ? strchr (start, ']') : NULL;

  if (bracket == NULL)
    return NULL;
  *end = bracket + 1;
  return start;
}

char *
chess_pgn_comment_dup_words (const char *comment)
{
  g_autoptr (GString) rest = g_string_new (NULL);
  GString *words = g_string_new (NULL);
  const char *start, *end;

  for (; (start = find_command (comment, &end)) != NULL; comment = end)
    g_string_append_len (rest, comment, start - comment);
  if (comment != NULL)
    g_string_append (rest, comment);
  chess_pgn_comment_append (words, rest->str, rest->len);
  return g_string_free (words, FALSE);
}

char *
chess_pgn_comment_replace_words (const char *comment, const char *words)
{
  GString *result = g_string_new (NULL);
  const char *start, *end;

  for (; (start = find_command (comment, &end)) != NULL; comment = end)
    chess_pgn_comment_append (result, start, end - start);
  chess_pgn_comment_append (result, words, strlen (words));
  return g_string_free (result, FALSE);
}

/* @item is a colour's letter and one square or two. */
static void
add_mark (GArray *marks, const char *item, gsize length)
{
  static const char letters[] = { [CHESS_MARK_GREEN] = 'G',
                                  [CHESS_MARK_RED] = 'R',
                                  [CHESS_MARK_BLUE] = 'B',
                                  [CHESS_MARK_YELLOW] = 'Y' };
  const char *letter = memchr (letters, item[0], sizeof letters);
  ChessSquare from = chess_square_parse (item + 1), to = chess_square_parse (item + length - 2);

  if (letter == NULL || from == CHESS_NO_SQUARE)
    return;
  if (from == to)
    chess_marks_add (marks, CHESS_MARK_RING, letter - letters, chess_bit (from));
  else
    chess_marks_add_arrow (marks, letter - letters, from, to);
}

/* Reads a list such as "Ge2e4,Rd5]", passing over items that mean nothing. */
static void
add_marks (GArray *marks, const char *list)
{
  while (*list != ']' && marks->len < MAX_MARKS)
    {
      gsize length = strcspn (list, ", \n]");

      if (length == 3 || length == 5)
        add_mark (marks, list, length);
      list += MAX (length, 1);
    }
}

GArray *
chess_pgn_comment_dup_marks (const char *comment)
{
  GArray *marks = chess_marks_new ();
  const char *start, *end;

  for (; (start = find_command (comment, &end)) != NULL; comment = end)
    if (g_str_has_prefix (start, "[%cal ") || g_str_has_prefix (start, "[%csl "))
      add_marks (marks, start + strlen ("[%cal "));
  return marks;
}
