#include "ui/learn/lesson-layout.h"

#include "ui/widgets/style.h"

#define MARGIN 18
#define NARROW_MARGIN 8
#define GAP 24
#define MIN_WIDTH 320
#define MIN_BOARD 200
#define MIN_PANEL 340
#define MAX_PANEL 420
#define MAX_PANEL_HEIGHT 560
#define NARROW_PANEL_HEIGHT 200

static int
get_min_height (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static void
place (GtkWidget *child, GtkAllocation area)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  area.height = MAX (area.height, get_min_height (child, area.width));
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (parent) - area.x - area.width;
  gtk_widget_size_allocate (child, &area, -1);
}

static void
place_wide (GtkWidget *header, GtkWidget *board, GtkWidget *panel, int width, int height)
{
  int room = width - 2 * MARGIN - GAP;
  int side = MIN (room - MIN_PANEL, height - 2 * MARGIN) & ~7;
  int column = MIN (room - side, MAX_PANEL);
  int tall = MIN (MAX (side, MIN (height - 2 * MARGIN, MAX_PANEL)), MAX_PANEL_HEIGHT);
  int x = MARGIN + (room - side - column) / 2, y = (height - tall) / 2;
  int top = get_min_height (header, column);

  place (board, (GtkAllocation){ x, (height - side) / 2, side, side });
  place (header, (GtkAllocation){ x + side + GAP, y, column, top });
  place (panel, (GtkAllocation){ x + side + GAP, y + top, column, tall - top });
}

static void
place_narrow (GtkWidget *header, GtkWidget *board, GtkWidget *panel, int width, int height)
{
  int room = width - 2 * NARROW_MARGIN;
  int top = get_min_height (header, room);
  int side = MIN (room, MAX (height - top - NARROW_PANEL_HEIGHT, MIN_BOARD)) & ~7;
  int column = MIN (room, MAX (side, MAX_PANEL));
  int x = (width - column) / 2;

  place (header, (GtkAllocation){ x, 0, column, top });
  place (board, (GtkAllocation){ (width - side) / 2, top, side, side });
  place (panel, (GtkAllocation){ x, top + side, column, height - top - side });
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *header = gtk_widget_get_first_child (widget);
  GtkWidget *board = gtk_widget_get_next_sibling (header);
  GtkWidget *panel = gtk_widget_get_next_sibling (board);
  gboolean wide = width >= MIN_BOARD + MIN_PANEL + GAP + 2 * MARGIN && width > height;

  chess_set_css_class (widget, "narrow", !wide);
  if (wide)
    place_wide (header, board, panel, width, height);
  else
    place_narrow (header, board, panel, width, height);
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_BOARD;
}

GtkLayoutManager *
chess_lesson_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
