/* Writes a game as standard PGN in UTF-8. */

#include "pgn/writer.h"

#include "pgn/comment.h"
#include "pgn/tag.h"

#define LINE_WIDTH 79

typedef struct
{
  GString *out;
  GString *word; /* what will be written next, with no line break inside it */
  gsize line_start;
  gboolean needs_number;
} Writer;

static void
write_tag (GString *out, const char *name, const char *value)
{
  g_string_append_c (out, '[');
  if (!g_ascii_isalnum (*name))
    g_string_append_c (out, 'X');
  for (const char *c = name; *c != '\0'; c++)
    g_string_append_c (out, g_ascii_isalnum (*c) || strchr ("+#=:-", *c) != NULL ? *c : '_');
  g_string_append (out, " \"");
  for (const char *c = value; *c != '\0'; c++)
    {
      if (*c == '"' || *c == '\\')
        g_string_append_c (out, '\\');
      g_string_append_c (out, (guchar) *c < ' ' ? ' ' : *c);
    }
  g_string_append (out, "\"]\n");
}

/* The Result tag must be the token that ends the moves, so anything else in it is kept beside it.
 */
static void
write_result (GString *out, const ChessPgnGame *game)
{
  const char *result = chess_result_to_string (chess_pgn_game_get_result (game));
  const char *value = chess_pgn_game_get_known_tag (game, "Result");

  write_tag (out, "Result", result);
  if (value != NULL && !g_str_equal (value, result))
    write_tag (out, "ResultText", value);
}

static void
write_tags (GString *out, const ChessPgnGame *game)
{
  static const char *const unknown[] = { "?", "?", "????.??.??", "?", "?", "?" };
  const char *written[CHESS_PGN_N_ROSTER_TAGS];
  const char *fen = chess_pgn_game_get_known_tag (game, "FEN");
  guint n_tags;
  const ChessPgnTag *tags = chess_pgn_game_get_tags (game, &n_tags);

  for (int i = 0; i < CHESS_PGN_N_ROSTER_TAGS; i++)
    written[i] = chess_pgn_game_get_tag (game, chess_pgn_known_tags[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (unknown); i++)
    write_tag (out, chess_pgn_known_tags[i], written[i] != NULL ? written[i] : unknown[i]);
  write_result (out, game);

  for (const ChessPgnTag *tag = tags; tag < tags + n_tags; tag++)
    {
      gboolean is_set_up = fen != NULL && g_str_equal (tag->name, "SetUp"), done = FALSE;

      for (int i = 0; i < CHESS_PGN_N_ROSTER_TAGS; i++)
        done |= tag->value == written[i];
      if (tag->value == fen && chess_pgn_game_get_tag (game, "SetUp") == NULL)
        write_tag (out, "SetUp", "1");
      if (!done)
        write_tag (out, tag->name, is_set_up ? "1" : tag->value);
    }
  g_string_append_c (out, '\n');
}

static void
break_line (Writer *self)
{
  g_string_append_c (self->out, '\n');
  self->line_start = self->out->len;
}

/* At the start of a line, other programs would take "%" for an escape and "[" for a tag. */
static void
flush_word (Writer *self)
{
  gsize column = self->out->len - self->line_start;

  if (self->word->len == 0)
    return;
  if (column > 0 && column + 1 + self->word->len > LINE_WIDTH)
    break_line (self);
  if (self->out->len > self->line_start || strchr ("%[", self->word->str[0]) != NULL)
    g_string_append_c (self->out, ' ');
  g_string_append_len (self->out, self->word->str, self->word->len);
  g_string_truncate (self->word, 0);
}

/* An opening bracket stays with what follows it. */
static void
begin_word (Writer *self, const char *text)
{
  if (!g_str_equal (self->word->str, "("))
    flush_word (self);
  g_string_append (self->word, text);
}

static void
write_comment (Writer *self, const char *comment)
{
  gboolean in_command = FALSE;

  if (comment == NULL)
    return;
  begin_word (self, "{");
  for (const char *c = comment; *c != '\0'; c++)
    {
      in_command = (in_command && *c != ']') || (*c == '[' && c[1] == '%');
      if (*c == '\n' || (*c == ' ' && (!in_command || self->word->len > LINE_WIDTH)))
        flush_word (self);
      else if (*c == '}')
        g_string_append (self->word, CHESS_PGN_BRACE_STAND_IN);
      else
        g_string_append_c (self->word, *c);
      if (*c == '\n')
        break_line (self);
    }
  g_string_append_c (self->word, '}');
  self->needs_number = TRUE;
}

static void
write_notes (Writer *self, const ChessPgnNode *node)
{
  for (const guint8 *glyph = node->glyphs; glyph != NULL && *glyph != 0; glyph++)
    {
      begin_word (self, "$");
      g_string_append_printf (self->word, "%u", *glyph);
    }
  write_comment (self, node->comments[CHESS_PGN_AFTER_MOVE]);
}

static void
write_move (ChessPgnNode *node, const ChessSetup *setup, gpointer data)
{
  Writer *self = data;
  char san[CHESS_MOVE_TEXT_SIZE], number[16] = "";

  if (setup->turn == CHESS_WHITE || self->needs_number)
    g_snprintf (number, sizeof number, "%u%s ", setup->move_number,
                setup->turn == CHESS_WHITE ? "." : "...");
  begin_word (self, number);
  g_string_append (self->word, node->move == CHESS_PGN_NULL_MOVE
                                   ? "--"
                                   : chess_setup_write_san (setup, node->move, san));
  self->needs_number = FALSE;
  write_notes (self, node);
}

static void
begin_variation (ChessPgnNode *first, gpointer data)
{
  Writer *self = data;

  begin_word (self, "(");
  write_comment (self, first->comments[CHESS_PGN_BEFORE_VARIATION]);
  self->needs_number = TRUE;
}

static void
end_variation (ChessPgnNode *first, gpointer data)
{
  Writer *self = data;

  if (self->word->len >= LINE_WIDTH - 1)
    flush_word (self);
  g_string_append_c (self->word, ')');
  write_comment (self, first->comments[CHESS_PGN_AFTER_VARIATION]);
  self->needs_number = TRUE;
}

char *
chess_pgn_write (const ChessPgnGame *game)
{
  static const ChessPgnVisitor visitor = { write_move, begin_variation, end_variation };
  g_autoptr (GString) word = g_string_new (NULL);
  Writer self = { .out = g_string_new (NULL), .word = word, .needs_number = TRUE };

  write_tags (self.out, game);
  self.line_start = self.out->len;
  write_notes (&self, chess_pgn_game_get_root (game));
  chess_pgn_game_walk (game, &visitor, &self);
  begin_word (&self, chess_result_to_string (chess_pgn_game_get_result (game)));
  flush_word (&self);
  break_line (&self);
  return g_string_free (self.out, FALSE);
}
