#include "ui/class/tournament-print.h"

#include <glib/gi18n.h>

/* In points. */
#define MARGIN 42
#define ROW_HEIGHT 26
#define RANK_WIDTH 30
#define SCORE_WIDTH 50
#define GAP 8

/* Each line of the paper is four cells, or else a heading in the first alone. */
enum
{
  RANK,
  FIRST,
  SCORE,
  SECOND,
};

typedef struct
{
  GPtrArray *lines; /* of GStrv */
  double width;
  int rows; /* on a page */
} Paper;

static void
add_line (GPtrArray *lines, const char *const *cells)
{
  g_ptr_array_add (lines, g_strdupv ((char **) cells));
}

static void
add_list (GPtrArray *lines, GListModel *list)
{
  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (ChessBulletinLine) line = g_list_model_get_item (list, i);
      const ChessBulletinFacts *facts = chess_bulletin_line_get (line);
      g_autofree char *rank = g_strdup_printf ("%.0d", facts->rank);
      const char *second = facts->black != NULL ? facts->black : facts->note;

      add_line (lines,
                (const char *[]){ rank, facts->name, facts->score != NULL ? facts->score : "",
                                  second != NULL ? second : "", NULL });
    }
}

static GPtrArray *
list_lines (ChessBulletin *bulletin)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  GListModel *standings = chess_bulletin_get_standings (bulletin);
  g_autofree char *round = chess_bulletin_dup_heading (bulletin);
  g_autofree char *title = g_strjoin (" · ", chess_bulletin_get_name (bulletin), round, NULL);
  g_autofree char *winners = chess_bulletin_dup_headline (bulletin);

  if (winners != NULL)
    {
      add_line (lines, (const char *[]){ winners, NULL });
      add_line (lines, (const char *[]){ "", NULL });
    }
  add_line (lines, (const char *[]){ title, NULL });
  add_line (lines, (const char *[]){ "", _ ("White"), "", _ ("Black"), NULL });
  add_list (lines, chess_bulletin_get_boards (bulletin));
  if (g_list_model_get_n_items (standings) > 0)
    {
      add_line (lines, (const char *[]){ "", NULL });
      add_line (lines, (const char *[]){ _ ("Standings"), NULL });
      add_list (lines, standings);
    }
  return lines;
}

static void
draw_cell (cairo_t *cr, const char *font, const char *text, double x, double top, double width)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  int height;

  pango_layout_set_font_description (layout, description);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (layout, pango_units_from_double (width - GAP));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -2);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, MARGIN + x, top + (ROW_HEIGHT - height) / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_line (cairo_t *cr, char **cells, double top, double width)
{
  double first = (width - RANK_WIDTH - SCORE_WIDTH) * 0.36;
  double second = RANK_WIDTH + first + SCORE_WIDTH;

  if (cells[FIRST] == NULL)
    {
      draw_cell (cr, "Sans Bold 14px", cells[RANK], 0, top, width);
      return;
    }

  draw_cell (cr, "Sans Bold 10px", cells[RANK], 0, top, RANK_WIDTH);
  draw_cell (cr, "Sans 10px", cells[FIRST], RANK_WIDTH, top, first);
  draw_cell (cr, "Sans Bold 10px", cells[SCORE], RANK_WIDTH + first, top, SCORE_WIDTH);
  draw_cell (cr, "Sans 10px", cells[SECOND], second, top, width - second);
  cairo_rectangle (cr, MARGIN, top + ROW_HEIGHT, width, 0.25);
  cairo_fill (cr);
}

static int
paginate (gpointer data, double width, double height)
{
  Paper *self = data;

  self->width = width - 2 * MARGIN;
  self->rows = MAX ((int) (height - 2 * MARGIN) / ROW_HEIGHT, 1);
  return ((int) self->lines->len - 1) / self->rows + 1;
}

static void
draw_page (gpointer data, int page, cairo_t *cr)
{
  Paper *self = data;

  for (int row = 0; row < self->rows && page * self->rows + row < (int) self->lines->len; row++)
    draw_line (cr, self->lines->pdata[page * self->rows + row], MARGIN + row * ROW_HEIGHT,
               self->width);
}

static void
paper_free (gpointer data)
{
  g_ptr_array_unref (((Paper *) data)->lines);
  g_free (data);
}

ChessPrintout
chess_printout_of_bulletin (ChessBulletin *bulletin)
{
  Paper *self = g_new0 (Paper, 1);

  self->lines = list_lines (bulletin);
  return (ChessPrintout){ _ ("Tournament"), self, paginate, draw_page, paper_free };
}
