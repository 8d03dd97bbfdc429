/* The rules on one page. The words are the book's own, so it is in every language that has one. */

#include "book/book.h"
#include "ui/rules/figure.h"
#include "ui/rules/handout.h"

#define TOP 54
#define ROW 101
#define BOARD 84
#define GAP 8
#define COLUMN ((CHESS_PAPER_WIDTH + GAP) / 2.0)

/* Blocks are counted within their topic, without its headings. */
typedef struct
{
  const char *topic;
  const char *blocks; /* a digit for each paragraph, and for the one diagram */
  int columns;
} Excerpt;

static const Excerpt opening = { "turns", "0" };
static const Excerpt excerpts[] = {
  { "board", "45", 1 },       { "king", "012", 1 },     { "queen", "012", 1 },
  { "rook", "012", 1 },       { "bishop", "02", 1 },    { "knight", "012", 1 },
  { "pawn", "0123", 1 },      { "promotion", "02", 1 }, { "castling", "13468", 2 },
  { "en-passant", "123", 1 }, { "check", "01234", 1 },  { "checkmate", "01", 1 },
  { "stalemate", "01", 1 },
};

static const ChessTextStyle title_style = { "Sans Bold 18", TRUE };
static const ChessTextStyle heading_style = { "Sans Bold 10", TRUE };
static const ChessTextStyle text_style = { "Sans 8.5" };

static char *
dup_text (const ChessTopic *topic, const Excerpt *excerpt, const ChessDiagram **diagram)
{
  GString *text = g_string_new (NULL);
  char digit = '0';

  for (guint i = 0; i < topic->blocks->len && digit <= '9'; i++)
    {
      const ChessBlock *block = topic->blocks->pdata[i];

      if (block->kind == CHESS_BLOCK_HEADING || strchr (excerpt->blocks, digit++) == NULL)
        continue;

      if (block->diagram != NULL)
        *diagram = block->diagram;
      else
        g_string_append_printf (text, "%s%s", block->kind == CHESS_BLOCK_BULLET ? "\n• " : " ",
                                block->text);
    }

  return g_strchug (g_string_free (text, FALSE));
}

static void
draw_excerpt (const ChessPaper *paper,
              const ChessBook *book,
              const Excerpt *excerpt,
              ChessArea area)
{
  const ChessTopic *topic = chess_book_find_topic (book, excerpt->topic, NULL);
  const ChessDiagram *diagram = NULL;
  g_autofree char *text = dup_text (topic, excerpt, &diagram);

  if (diagram != NULL)
    {
      g_autoptr (ChessSandbox) sandbox = chess_sandbox_new (diagram);
      g_autoptr (GArray) marks = chess_figure_list_marks (diagram, &sandbox->setup);

      chess_paper_paint_board (paper, (ChessArea){ area.x, area.y + 3, BOARD }, &sandbox->setup,
                               marks, FALSE);
      area.x += BOARD + GAP;
      area.width -= BOARD + GAP;
      chess_paper_write (paper, (ChessArea){ area.x, area.y, area.width, 16 }, &heading_style,
                         topic->title);
      area.y += 15;
      area.height -= 15;
    }

  chess_paper_write (paper, area, &text_style, text);
}

static void
draw_summary (const ChessPaper *paper, gpointer data, int page, const char *name)
{
  const ChessBook *book = chess_book_get (NULL);
  int cell = 0;

  chess_paper_write (paper, (ChessArea){ 0, -4, 380, 30 }, &title_style, book->title);
  if (name != NULL)
    chess_paper_write (paper, (ChessArea){ 390, 4, CHESS_PAPER_WIDTH - 390, 20 }, &text_style,
                       name);
  draw_excerpt (paper, book, &opening, (ChessArea){ 0, 26, CHESS_PAPER_WIDTH, TOP - 28 });

  for (gsize i = 0; i < G_N_ELEMENTS (excerpts); cell += excerpts[i++].columns)
    {
      int row = cell / 2;

      draw_excerpt (paper, book, &excerpts[i],
                    (ChessArea){ cell % 2 * COLUMN, TOP + row * ROW,
                                 excerpts[i].columns * COLUMN - GAP, ROW - 3 });
    }
}

void
chess_handout_add_summary (ChessHandout *self)
{
  chess_handout_add_pages (self, 1, draw_summary, NULL, NULL);
}
