#include "ui/class/row-layout.h"

#define MIN_NAME_WIDTH 140
#define MAX_NAME_WIDTH 250
#define MIN_CELLS_WIDTH 90

struct _ChessRowLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (ChessRowLayout, chess_row_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
get_name_width (GtkWidget *row, int width)
{
  int minimum;

  gtk_widget_measure (gtk_widget_get_first_child (row), GTK_ORIENTATION_HORIZONTAL, -1, &minimum,
                      NULL, NULL, NULL);
  return MAX (CLAMP (width / 3, MIN_NAME_WIDTH, MAX_NAME_WIDTH), minimum);
}

static GtkSizeRequestMode
chess_row_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *row)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
chess_row_layout_measure (GtkLayoutManager *layout,
                          GtkWidget *row,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  int width, name, cells;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = get_name_width (row, 0) + MIN_CELLS_WIDTH;
      return;
    }

  width = get_name_width (row, for_size < 0 ? G_MAXINT : for_size);
  gtk_widget_measure (gtk_widget_get_first_child (row), orientation, width, &name, NULL, NULL,
                      NULL);
  gtk_widget_measure (gtk_widget_get_last_child (row), orientation,
                      for_size < 0 ? -1 : for_size - width, &cells, NULL, NULL, NULL);
  *minimum = *natural = MAX (name, cells);
}

static void
chess_row_layout_allocate (
    GtkLayoutManager *layout, GtkWidget *row, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL;
  int name = get_name_width (row, width);

  gtk_widget_size_allocate (gtk_widget_get_first_child (row),
                            &(GtkAllocation){ mirrored ? width - name : 0, 0, name, height }, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (row),
                            &(GtkAllocation){ mirrored ? 0 : name, 0, width - name, height }, -1);
}

static void
chess_row_layout_class_init (ChessRowLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = chess_row_layout_get_request_mode;
  layout_class->measure = chess_row_layout_measure;
  layout_class->allocate = chess_row_layout_allocate;
}

static void
chess_row_layout_init (ChessRowLayout *self)
{
}
