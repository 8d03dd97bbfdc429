#include "ui/class/tournament-print.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"

#define LINES_KEY "chess-lines"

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

      add_line (lines,
                (const char *[]){ rank, facts->name, facts->score != NULL ? facts->score : "",
                                  facts->black != NULL ? facts->black : facts->note, NULL });
    }
}

static GPtrArray *
list_lines (ChessBulletin *bulletin)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  GListModel *standings = chess_bulletin_get_standings (bulletin);
  g_autofree char *round = chess_bulletin_dup_heading (bulletin);
  g_autofree char *title = g_strjoin (" · ", chess_bulletin_get_name (bulletin), round, NULL);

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

static int
count_rows (GtkPrintContext *context)
{
  return MAX ((int) (gtk_print_context_get_height (context) - 2 * MARGIN) / ROW_HEIGHT, 1);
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

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, GPtrArray *lines)
{
  gtk_print_operation_set_n_pages (operation, ((int) lines->len - 1) / count_rows (context) + 1);
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, GPtrArray *lines)
{
  int rows = count_rows (context);

  for (int row = 0; row < rows && page * rows + row < (int) lines->len; row++)
    draw_line (gtk_print_context_get_cairo_context (context), lines->pdata[page * rows + row],
               MARGIN + row * ROW_HEIGHT, gtk_print_context_get_width (context) - 2 * MARGIN);
}

GtkPrintOperation *
chess_bulletin_print_new (ChessBulletin *bulletin)
{
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Tournament"), "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);
  GPtrArray *lines = list_lines (bulletin);

  g_object_set_data_full (G_OBJECT (operation), LINES_KEY, lines,
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), lines);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), lines);
  return operation;
}

static void
done_cb (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  chess_show_error (parent, _ ("Could Not Print"), error != NULL ? error->message : "");
}

void
chess_print_bulletin (GtkWindow *parent, ChessBulletin *bulletin)
{
  g_autoptr (GtkPrintOperation) operation = chess_bulletin_print_new (bulletin);

  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (done_cb), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
