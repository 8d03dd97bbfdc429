/* The text of comments, and the commands such as [%cal Ge2e4] that programs keep in them. */

#include "pgn/comment.h"

#include "pgn/characters.h"

#define MAX_MARKS 256
#define MAX_CLOCK (1000 * 3600)
#define MAX_EVAL 1000 /* in pawns, or in moves */

static const char color_letters[] = { [CHESS_MARK_GREEN] = 'G',
                                      [CHESS_MARK_RED] = 'R',
                                      [CHESS_MARK_BLUE] = 'B',
                                      [CHESS_MARK_YELLOW] = 'Y' };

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
  const char *letter = memchr (color_letters, item[0], sizeof color_letters);
  ChessSquare from = chess_square_parse (item + 1), to = chess_square_parse (item + length - 2);

  if (letter == NULL || from == CHESS_NO_SQUARE)
    return;
  if (from == to)
    chess_marks_add (marks, CHESS_MARK_RING, letter - color_letters, chess_bit (from));
  else
    chess_marks_add_arrow (marks, letter - color_letters, from, to);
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

static gboolean
is_marks_command (const char *command)
{
  return g_str_has_prefix (command, "[%cal ") || g_str_has_prefix (command, "[%csl ");
}

GArray *
chess_pgn_comment_dup_marks (const char *comment)
{
  GArray *marks = chess_marks_new ();
  const char *start, *end;

  for (; (start = find_command (comment, &end)) != NULL; comment = end)
    if (is_marks_command (start))
      add_marks (marks, start + strlen ("[%cal "));
  return marks;
}

static void
write_marks (GString *out, const char *opening, const GArray *marks, ChessMarkShape shape)
{
  gsize length = out->len;

  for (guint i = 0; i < marks->len; i++)
    {
      const ChessMark *mark = &g_array_index (marks, ChessMark, i);

      if (mark->shape == shape)
        g_string_append_printf (out, "%s%c%s%s", out->len > length ? "," : opening,
                                color_letters[mark->color], chess_square_name (mark->from),
                                shape == CHESS_MARK_ARROW ? chess_square_name (mark->to) : "");
    }
  if (out->len > length)
    g_string_append (out, "] ");
}

char *
chess_pgn_comment_replace_marks (const char *comment, const GArray *marks)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GString *result = g_string_new (NULL);
  const char *start, *end;

  write_marks (text, "[%csl ", marks, CHESS_MARK_RING);
  write_marks (text, "[%cal ", marks, CHESS_MARK_ARROW);
  for (; (start = find_command (comment, &end)) != NULL; comment = end)
    g_string_append_len (text, comment, (is_marks_command (start) ? start : end) - comment);
  if (comment != NULL)
    g_string_append (text, comment);
  chess_pgn_comment_append (result, text->str, text->len);
  return g_string_free (result, FALSE);
}

char *
chess_pgn_comment_merge (const char *comment, const char *other)
{
  g_autofree char *words = chess_pgn_comment_dup_words (comment);
  g_autofree char *other_words = chess_pgn_comment_dup_words (other);
  g_autofree char *both = g_strjoin ("\n\n", words, other_words, NULL);
  g_autoptr (GString) commands = g_string_new (comment);
  const char *start, *end;

  for (const char *rest = other; (start = find_command (rest, &end)) != NULL; rest = end)
    {
      g_autofree char *command = g_strndup (start, end - start);

      if (strstr (commands->str, command) == NULL)
        g_string_append (commands, command);
    }
  return chess_pgn_comment_replace_words (commands->str, strstr (words, other_words) != NULL ? words
                                                         : strstr (other_words, words) != NULL
                                                             ? other_words
                                                             : both);
}

/* What follows @opening, such as "[%clk ", in a command; or NULL. */
static const char *
find_argument (const char *comment, const char *opening)
{
  const char *start, *end;

  for (; (start = find_command (comment, &end)) != NULL; comment = end)
    if (g_str_has_prefix (start, opening))
      return start + strlen (opening);
  return NULL;
}

int
chess_pgn_comment_get_clock (const char *comment)
{
  const char *text = find_argument (comment, "[%clk ");
  guint64 seconds = 0;
  char *end;

  for (; text != NULL && g_ascii_isdigit (*text); text = end + 1)
    {
      guint64 number = g_ascii_strtoull (text, &end, 10);

      seconds = seconds * 60 + number;
      if (number > MAX_CLOCK || seconds > MAX_CLOCK)
        return -1;
      if (*end != ':')
        return (int) seconds;
    }
  return -1;
}

gboolean
chess_pgn_comment_get_eval (const char *comment, ChessPgnEval *eval)
{
  const char *text = find_argument (comment, "[%eval ");
  gboolean mates = text != NULL && *text == '#';
  double number;
  char *end;

  if (text == NULL)
    return FALSE;

  number = g_ascii_strtod (text + mates, &end);
  if (end == text + mates || !(ABS (number) < MAX_EVAL) || (mates && ABS (number) < 1))
    return FALSE;

  *eval = mates ? (ChessPgnEval){ .mate = (int) number }
                : (ChessPgnEval){ (int) (number * 100 + (number < 0 ? -0.5 : 0.5)) };
  return TRUE;
}
