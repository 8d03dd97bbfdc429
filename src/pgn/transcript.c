/* Lays a game out as text, and notes which part is which. */

#include "pgn/transcript.h"

#include "pgn/comment.h"
#include "pgn/glyph.h"
#include "pgn/names.h"
#include "words/names.h"
#include "words/plain.h"

/* A paragraph is laid out again whenever its highlight moves, so none may be huge. */
#define MAX_PARAGRAPH_MOVES 60
#define MAX_COMMENT_CHARS 20000

#define NO_BREAK_SPACE "\u00a0"
#define EN_SPACE "\u2002"

typedef struct
{
  ChessPgnTranscript *out;
  gboolean figurines;
  int length, paragraph_start, paragraph_moves;
  int depth;
  gboolean needs_number;
} Printer;

static void
add_span (Printer *self, int start, ChessPgnSpanStyle style)
{
  ChessPgnSpan span = { start, self->length, style };

  g_array_append_val (self->out->spans, span);
}

/* Returns where @text starts. */
static int
print (Printer *self, const char *text)
{
  int start = self->length;

  g_string_append (self->out->text, text);
  self->length += (int) g_utf8_strlen (text, -1);
  return start;
}

static void
print_gap (Printer *self)
{
  if (self->length > self->paragraph_start && self->out->text->str[self->out->text->len - 1] != ' ')
    print (self, " ");
}

static void
end_paragraph (Printer *self)
{
  if (self->length == self->paragraph_start)
    return;
  print (self, "\n");
  if (self->depth > 0)
    add_span (self, self->paragraph_start,
              CHESS_PGN_SPAN_INDENT + MIN (self->depth, CHESS_PGN_TRANSCRIPT_N_INDENTS) - 1);
  self->paragraph_start = self->length;
  self->paragraph_moves = 0;
  self->needs_number = TRUE;
}

char *
chess_pgn_transcript_dup_words (const char *comment, int max_chars)
{
  g_autofree char *words = chess_pgn_comment_dup_words (comment);
  GString *shown = g_string_new (words);

  chess_remove_direction_overrides (shown);
  if (g_utf8_strlen (shown->str, -1) > max_chars)
    {
      *g_utf8_offset_to_pointer (shown->str, max_chars) = '\0';
      g_string_truncate (shown, strlen (g_strchomp (shown->str)));
      g_string_append (shown, "…");
    }
  return g_string_free (shown, FALSE);
}

static void
print_comment (Printer *self, const char *comment)
{
  g_autofree char *words =
      comment != NULL ? chess_pgn_transcript_dup_words (comment, MAX_COMMENT_CHARS) : NULL;

  if (words == NULL || *words == '\0')
    return;
  if (self->depth == 0)
    end_paragraph (self);
  /* Among moves, a plain space would not set the words apart. */
  if (self->length > self->paragraph_start)
    print (self, EN_SPACE);
  add_span (self, print (self, words), CHESS_PGN_SPAN_COMMENT);
  if (self->depth > 0)
    print (self, EN_SPACE);
  self->needs_number = TRUE;
  if (self->depth == 0)
    end_paragraph (self);
}

static void
print_glyphs (Printer *self, const guint8 *glyphs)
{
  for (; glyphs != NULL && *glyphs != 0; glyphs++)
    {
      const char *symbol = chess_pgn_glyph_get_symbol (*glyphs);
      char number[8];

      g_snprintf (number, sizeof number, "$%u", *glyphs);
      print (self, *glyphs > CHESS_PGN_LAST_MOVE_GLYPH ? NO_BREAK_SPACE : "");
      print (self, symbol != NULL ? symbol : number);
    }
}

static void
print_eval (Printer *self, const char *comment)
{
  g_autofree char *text = NULL;
  ChessPgnEval eval;

  if (!chess_pgn_comment_get_eval (comment, &eval))
    return;
  text = chess_pgn_name_eval (eval);
  add_span (self, print (self, text), CHESS_PGN_SPAN_EVAL);
}

/* The main line stands in two columns, and variations run on. */
static void
print_number (Printer *self, const ChessSetup *setup)
{
  gboolean white = setup->turn == CHESS_WHITE;
  char number[16];

  if (white && (self->depth == 0 || self->paragraph_moves >= MAX_PARAGRAPH_MOVES))
    end_paragraph (self);
  if (self->depth > 0)
    print_gap (self);

  if (white || self->needs_number)
    {
      g_snprintf (number, sizeof number, "%u%s", setup->move_number,
                  white              ? "."
                  : self->depth == 0 ? ".\t…"
                                     : "…");
      add_span (self, print (self, number), CHESS_PGN_SPAN_FAINT);
    }
  if (self->depth == 0)
    print (self, "\t");
  self->needs_number = FALSE;
}

static void
print_move (ChessPgnNode *node, const ChessSetup *setup, gpointer data)
{
  Printer *self = data;
  g_autofree char *name = node->move == CHESS_PGN_NULL_MOVE
                              ? g_strdup ("––")
                              : chess_name_move (setup, node->move, self->figurines);
  ChessPgnMoveSpan span = { .node = node };

  print_number (self, setup);
  span.start = print (self, NO_BREAK_SPACE);
  print (self, name);
  print_glyphs (self, node->glyphs);
  print (self, " ");
  if (self->depth == 0)
    add_span (self, span.start, CHESS_PGN_SPAN_MAIN_LINE);
  span.end = self->length;
  g_array_append_val (self->out->moves, span);
  self->paragraph_moves++;
  print_eval (self, node->comments[CHESS_PGN_AFTER_MOVE]);
  print_comment (self, node->comments[CHESS_PGN_AFTER_MOVE]);
}

static void
begin_variation (ChessPgnNode *first, gpointer data)
{
  Printer *self = data;

  end_paragraph (self);
  self->depth++;
  add_span (self, print (self, "↳"), CHESS_PGN_SPAN_FAINT);
  print_comment (self, first->comments[CHESS_PGN_BEFORE_VARIATION]);
}

static void
end_variation (ChessPgnNode *first, gpointer data)
{
  Printer *self = data;

  end_paragraph (self);
  self->depth--;
  print_comment (self, first->comments[CHESS_PGN_AFTER_VARIATION]);
}

ChessPgnTranscript *
chess_pgn_transcript_new (const ChessPgnGame *game, gboolean figurines)
{
  static const ChessPgnVisitor visitor = { print_move, begin_variation, end_variation };
  ChessPgnTranscript *self = g_new0 (ChessPgnTranscript, 1);
  Printer printer = { .out = self, .figurines = figurines, .needs_number = TRUE };
  ChessPgnMoveSpan start = { .node = chess_pgn_game_get_root (game) };

  self->text = g_string_new (NULL);
  self->spans = g_array_new (FALSE, FALSE, sizeof (ChessPgnSpan));
  self->moves = g_array_new (FALSE, FALSE, sizeof (ChessPgnMoveSpan));
  g_array_append_val (self->moves, start);

  print_comment (&printer, start.node->comments[CHESS_PGN_AFTER_MOVE]);
  chess_pgn_game_walk (game, &visitor, &printer);
  end_paragraph (&printer);
  add_span (&printer, print (&printer, chess_pgn_name_result (chess_pgn_game_get_result (game))),
            CHESS_PGN_SPAN_MAIN_LINE);
  return self;
}

void
chess_pgn_transcript_free (ChessPgnTranscript *self)
{
  g_string_free (self->text, TRUE);
  g_array_unref (self->spans);
  g_array_unref (self->moves);
  g_free (self);
}
