/* Lays the rule book out on pages. Paragraphs are short, so none is ever split between two. */

#include "ui/rules/typeset.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "ui/rules/figure.h"
#include "ui/rules/paper.h"
#include "words/language.h"

#define MARGIN 56
#define BOARD_SIZE 160
#define GUTTER 16

typedef struct
{
  const char *font;
  double space_before;
  double indent;
  gboolean heading; /* coloured, and kept with what follows */
} Style;

static const Style book_title = { "Sans Bold 26", 0, 0, TRUE };
static const Style contents_chapter = { "Sans Bold 10.5", 8, 0, TRUE };
static const Style contents_topic = { "Sans 10", 1, GUTTER };
static const Style small_print = { "Sans 8", 8 };
static const Style topic_title = { "Sans Bold 17", 26, 0, TRUE };
static const Style block_styles[] = {
  [CHESS_BLOCK_PARAGRAPH] = { "Sans 11", 8 },
  [CHESS_BLOCK_HEADING] = { "Sans Bold 12.5", 16, 0, TRUE },
  [CHESS_BLOCK_BULLET] = { "Sans 11", 5, GUTTER },
  [CHESS_BLOCK_TERM] = { "Sans 11", 7 },
  [CHESS_BLOCK_DIAGRAM] = { "Sans 10", 11, BOARD_SIZE + GUTTER },
};

/* A paragraph, and whatever stands beside it. */
typedef struct
{
  const Style *style;
  PangoLayout *layout;
  const ChessBlock *block; /* or NULL */
  const ChessTopic *topic; /* for a topic's title, and for its line in the contents */
  gboolean starts_page;
  int page;
  double y, height;
} Row;

struct _ChessPages
{
  PangoContext *context;
  GPtrArray *rows;
  double width, height; /* inside the margins */
  int count;
  gboolean right_to_left;
};

static void
row_free (gpointer data)
{
  g_object_unref (((Row *) data)->layout);
  g_free (data);
}

static PangoLayout *
new_layout (const ChessPages *self, const Style *style, const char *markup)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (style->font);
  PangoLayout *layout = pango_layout_new (self->context);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (self->width - style->indent));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_spacing (layout, 2 * PANGO_SCALE);
  pango_layout_set_markup (layout, markup, -1);
  return layout;
}

static double
get_layout_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

static double
get_layout_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static Row *
add_markup (ChessPages *self, const Style *style, const char *markup)
{
  Row *row = g_new0 (Row, 1);

  row->style = style;
  row->layout = new_layout (self, style, markup);
  row->height = get_layout_height (row->layout);
  g_ptr_array_add (self->rows, row);
  return row;
}

static Row *
add_text (ChessPages *self, const Style *style, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return add_markup (self, style, markup);
}

static void
add_block (ChessPages *self, const ChessBlock *block)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  Row *row;

  if (block->kind == CHESS_BLOCK_TERM)
    {
      g_autofree char *term = chess_block_dup_term (block);
      g_autofree char *bold = g_markup_printf_escaped ("<b>%s</b>\n", term);

      g_string_append (markup, bold);
    }
  g_string_append (markup, block->markup);

  row = add_markup (self, &block_styles[block->kind], markup->str);
  row->block = block;
  if (block->diagram)
    row->height = MAX (row->height, BOARD_SIZE);
}

static void
add_contents (ChessPages *self, const ChessBook *book)
{
  const ChessLanguage *own = chess_language_get ();

  add_text (self, &book_title, book->title);
  chess_language_set (chess_language_find (book->language, NULL));
  add_text (
      self, &small_print,
      _ ("Where a picture asks you to try a move, set it up on a real board and try it there."));
  if (!g_str_equal (book->language, "en"))
    add_text (self, &small_print,
              _ ("The translations are model-translated. No native speaker has reviewed them."));
  chess_language_set (own);

  for (guint i = 0; i < book->topics->len; i++)
    {
      const ChessTopic *topic = book->topics->pdata[i];

      if (chess_book_opens_chapter (book, topic))
        add_text (self, &contents_chapter, topic->chapter);
      add_text (self, &contents_topic, topic->title)->topic = topic;
    }
}

static void
add_topics (ChessPages *self, const ChessBook *book)
{
  for (guint i = 0; i < book->topics->len; i++)
    {
      const ChessTopic *topic = book->topics->pdata[i];
      Row *title = add_text (self, &topic_title, topic->title);

      title->topic = topic;
      title->starts_page = i == 0;
      for (guint j = 0; j < topic->blocks->len; j++)
        add_block (self, topic->blocks->pdata[j]);
    }
}

static gboolean
is_kind (const Row *row, ChessBlockKind kind)
{
  return row->block && row->block->kind == kind;
}

/* A heading stays with its text, and a paragraph with the diagram or list that it leads to. */
static gboolean
stays_with (const Row *row, const Row *next)
{
  return row->style->heading ||
         (is_kind (row, CHESS_BLOCK_PARAGRAPH) &&
          (is_kind (next, CHESS_BLOCK_DIAGRAM) || is_kind (next, CHESS_BLOCK_BULLET)));
}

/* The height of the row at @index and of those that must share its page. */
static double
measure_group (const ChessPages *self, guint index)
{
  const Row *row = self->rows->pdata[index];
  double height = row->style->space_before + row->height;

  if (index + 1 < self->rows->len && stays_with (row, self->rows->pdata[index + 1]))
    height += measure_group (self, index + 1);
  return height;
}

static void
paginate (ChessPages *self)
{
  double y = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = self->rows->pdata[i];

      if (i == 0 || row->starts_page || y + measure_group (self, i) > self->height)
        self->count++;
      else
        row->y = y + row->style->space_before;

      row->page = self->count - 1;
      y = row->y + row->height;
    }
}

ChessPages *
chess_pages_new (const ChessBook *book, double width, double height)
{
  ChessPages *self = g_new0 (ChessPages, 1);

  self->context = chess_paper_new_context (book->language);
  self->right_to_left = chess_language_find (book->language, NULL)->right_to_left;
  self->rows = g_ptr_array_new_with_free_func (row_free);
  self->width = width - 2 * MARGIN;
  self->height = height - 2 * MARGIN;

  add_contents (self, book);
  add_topics (self, book);
  paginate (self);
  return self;
}

void
chess_pages_free (ChessPages *self)
{
  g_ptr_array_unref (self->rows);
  g_object_unref (self->context);
  g_free (self);
}

int
chess_pages_get_count (const ChessPages *self)
{
  return self->count;
}

static int
find_page (const ChessPages *self, const ChessTopic *topic)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = self->rows->pdata[i];

      if (row->style == &topic_title && row->topic == topic)
        return row->page;
    }
  g_return_val_if_reached (0);
}

/* The left edge of something @width wide that stands @offset from where the lines start. */
static double
place (const ChessPages *self, double offset, double width)
{
  return self->right_to_left ? self->width - offset - width : offset;
}

/* Draws @markup at the end or the start of a line whose baseline is at the origin. */
static void
draw_aside (
    const ChessPages *self, cairo_t *cr, const Style *style, const char *markup, gboolean at_end)
{
  g_autoptr (PangoLayout) layout = new_layout (self, style, markup);
  double width = get_layout_width (layout);

  cairo_move_to (cr, place (self, at_end ? self->width - width : GUTTER / 4.0, width), 0);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
}

static void
draw_page_number (const ChessPages *self, cairo_t *cr, int page)
{
  g_autofree char *number = g_strdup_printf ("%d", page + 1);

  draw_aside (self, cr, &contents_topic, number, TRUE);
}

/* The dots that lead the eye from a title in the contents to its page number. */
static void
draw_leader (const ChessPages *self, cairo_t *cr, const Row *row)
{
  cairo_set_dash (cr, (const double[]){ 0.7, 3 }, 2, 0);
  cairo_set_line_width (cr, 0.7);
  cairo_move_to (cr, place (self, self->width - GUTTER, 0), 0);
  cairo_line_to (cr, place (self, row->style->indent + get_layout_width (row->layout) + 4, 0), 0);
  cairo_stroke (cr);
}

static void
draw_row (const ChessPages *self, cairo_t *cr, const Row *row)
{
  if (is_kind (row, CHESS_BLOCK_DIAGRAM))
    {
      cairo_save (cr);
      cairo_translate (cr, place (self, 0, BOARD_SIZE), 0);
      chess_figure_paint (row->block->diagram, cr, BOARD_SIZE);
      cairo_restore (cr);
    }

  chess_paper_choose_ink (cr, row->style->heading);
  cairo_move_to (cr, place (self, row->style->indent, self->width - row->style->indent),
                 (row->height - get_layout_height (row->layout)) / 2);
  pango_cairo_show_layout (cr, row->layout);

  cairo_translate (cr, 0, pango_units_to_double (pango_layout_get_baseline (row->layout)));
  if (is_kind (row, CHESS_BLOCK_BULLET))
    draw_aside (self, cr, row->style, "•", FALSE);
  if (row->style == &contents_topic)
    {
      draw_leader (self, cr, row);
      draw_page_number (self, cr, find_page (self, row->topic));
    }
}

void
chess_pages_draw (const ChessPages *self, int page, cairo_t *cr)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = self->rows->pdata[i];

      if (row->page != page)
        continue;
      cairo_save (cr);
      cairo_translate (cr, MARGIN, MARGIN + row->y);
      draw_row (self, cr, row);
      cairo_restore (cr);
    }

  cairo_save (cr);
  cairo_translate (cr, MARGIN, self->height + 1.5 * MARGIN);
  cairo_set_source_rgb (cr, 0.35, 0.35, 0.35);
  draw_page_number (self, cr, page);
  cairo_restore (cr);
}
