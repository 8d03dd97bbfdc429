#include "ui/widgets/board-layout.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/widgets/focus.h"
#include "ui/widgets/style.h"

#define MARGIN 12
#define NARROW_MARGIN 8
#define GAP 4
#define SIDE_GAP 18 /* between the board and what is beside it */
#define SIDE_SPACING 10
#define MIN_BOARD 200
#define MIN_COLUMN 320
#define MIN_SIDE 320
#define MAX_SIDE 480
#define MIN_SIDE_HEIGHT 420
#define WAY_BACK_HEIGHT 44
#define WIDE_GAUGE 10
#define NARROW_GAUGE 4

/* Room that is kept whatever the message is, so that little moves when it changes. */
#define WIDE_MESSAGE_HEIGHT 150
#define NARROW_MESSAGE_HEIGHT 72
#define NARROW_ASIDE_HEIGHT 60

/* Under the board, for a panel that scrolls by itself and so asks for no height. */
#define SCROLLED_PANEL_HEIGHT 380
#define FITTED_PANEL_HEIGHT 190

typedef enum
{
  SLOT_HEADER,
  SLOT_TOP,
  SLOT_BOARD,
  SLOT_GAUGE,
  SLOT_BOTTOM,
  SLOT_MESSAGE,
  SLOT_ASIDE,
  SLOT_ACTIONS,
  SLOT_PANEL,
  N_SLOTS,
} Slot;

static const char *const slot_names[N_SLOTS] = { "header",  "top",   "board",   "gauge", "bottom",
                                                 "message", "aside", "actions", "panel" };

struct _ChessBoardLayout
{
  GtkWidget parent_instance;

  GtkWidget *children[N_SLOTS];
  GdkRectangle places[N_SLOTS]; /* before scrolling and mirroring */
  GtkWidget *way_back;

  GtkAdjustment *hadjustment;
  GtkAdjustment *vadjustment;
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static void chess_board_layout_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessBoardLayout,
                               chess_board_layout,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                          chess_board_layout_buildable_init))

static GtkBuildableIface *parent_buildable;

static gboolean
has_slot (ChessBoardLayout *self, Slot slot)
{
  return self->children[slot] != NULL && gtk_widget_should_layout (self->children[slot]);
}

static int
get_min_width (ChessBoardLayout *self, Slot slot)
{
  int width = 0;

  if (has_slot (self, slot))
    gtk_widget_measure (self->children[slot], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                        NULL);
  return width;
}

static int
get_min_height (ChessBoardLayout *self, Slot slot, int width)
{
  int height = 0;

  if (has_slot (self, slot))
    gtk_widget_measure (self->children[slot], GTK_ORIENTATION_VERTICAL,
                        MAX (width, get_min_width (self, slot)), &height, NULL, NULL, NULL);
  return height;
}

/* Places @slot at @y, at least @height tall, and returns the y for what comes @gap under it. */
static int
place (ChessBoardLayout *self, Slot slot, int x, int y, int width, int height, int gap)
{
  if (!has_slot (self, slot))
    return y;

  width = MAX (width, get_min_width (self, slot));
  height = MAX (height, get_min_height (self, slot, width));
  self->places[slot] = (GdkRectangle){ x, y, width, height };
  return y + height + gap;
}

/* The height that @slot takes from a column, with the @gap that parts it from the rest. */
static int
get_share (ChessBoardLayout *self, Slot slot, int width, int gap)
{
  return has_slot (self, slot) ? get_min_height (self, slot, width) + gap : 0;
}

static int
get_bars_height (ChessBoardLayout *self, int width)
{
  return get_share (self, SLOT_TOP, width, GAP) + get_share (self, SLOT_BOTTOM, width, GAP);
}

static int
get_min_side_width (ChessBoardLayout *self)
{
  int width = MAX (get_min_width (self, SLOT_PANEL), get_min_width (self, SLOT_ACTIONS));

  return MAX (width, MIN_SIDE);
}

/* These three return where their last child ends. */
static int
place_side (ChessBoardLayout *self, int x, int y, int width, int height)
{
  int end = y + height - get_share (self, SLOT_ACTIONS, width, SIDE_SPACING);

  y = place (self, SLOT_HEADER, x, y, width, 0, 0);
  y = place (self, SLOT_MESSAGE, x, y, width, MIN (WIDE_MESSAGE_HEIGHT, height / 4), SIDE_SPACING);
  y = place (self, SLOT_ASIDE, x, y, width, 0, SIDE_SPACING);
  y = place (self, SLOT_PANEL, x, y, width, end - y, 0);
  return has_slot (self, SLOT_ACTIONS)
             ? place (self, SLOT_ACTIONS, x, y + SIDE_SPACING, width, 0, 0)
             : y;
}

static int
place_wide (ChessBoardLayout *self, int width, int height)
{
  int min_side = get_min_side_width (self);
  int room = width - 2 * MARGIN - SIDE_GAP;
  int bars = get_bars_height (self, room - min_side);
  int margin = bars > 0 ? GAP : MARGIN; /* the bars are mostly air */
  int board = MAX (MIN (room - min_side, height - 2 * margin - bars), MIN_BOARD) & ~7;
  int column = MAX (board, MIN_COLUMN);
  int side = MAX (MIN (room - column, MAX (MAX_SIDE, board / 2)), min_side);
  int side_height = MIN (MAX (board + bars, MIN_SIDE_HEIGHT), height - 2 * MARGIN);
  int x = MARGIN + (room - column - side) / 2;
  int y = MAX ((height - board - bars) / 2, margin);
  int side_end;

  y = place (self, SLOT_TOP, x, y, column, 0, GAP);
  y = place (self, SLOT_BOARD, x + (column - board) / 2, y, board, board, GAP);
  y = place (self, SLOT_BOTTOM, x, y, column, 0, 0);

  side_end =
      place_side (self, x + column + SIDE_GAP, (height - side_height) / 2, side, side_height);
  return MAX (y, side_end + GAP);
}

/* The height that a narrow layout keeps in view for all but the board. */
static int
get_narrow_reserve (ChessBoardLayout *self, int width)
{
  int height = get_share (self, SLOT_HEADER, width, 0) + get_bars_height (self, width) +
               get_share (self, SLOT_ACTIONS, width, GAP) + 2 * GAP;

  if (has_slot (self, SLOT_MESSAGE))
    height += NARROW_MESSAGE_HEIGHT + GAP;
  if (has_slot (self, SLOT_ASIDE))
    height += NARROW_ASIDE_HEIGHT + GAP;
  if (has_slot (self, SLOT_PANEL) && self->vadjustment == NULL)
    height += FITTED_PANEL_HEIGHT;
  return height;
}

static int
get_narrow_panel_height (ChessBoardLayout *self, int y, int height)
{
  if (self->vadjustment == NULL)
    return height - y;
  if (gtk_widget_compute_expand (self->children[SLOT_PANEL], GTK_ORIENTATION_VERTICAL))
    return MAX (height - y - 2 * GAP, MIN (SCROLLED_PANEL_HEIGHT, height - 4 * GAP));
  return 0;
}

/* A long message takes the room of the bottom bar, and then of the actions. What gives way goes
 * wholly out of view, to be scrolled to, so that nothing is cut in half. An aside, which can grow,
 * takes only that of the actions. */
static int
place_under_board (ChessBoardLayout *self, int x, int y, int width, int height)
{
  int message = get_share (self, SLOT_MESSAGE, width, GAP);
  int actions = get_share (self, SLOT_ACTIONS, width, 0);
  int room = height - y;

  if (has_slot (self, SLOT_ASIDE) ||
      get_share (self, SLOT_BOTTOM, width, GAP) + message + actions <= room)
    {
      y = place (self, SLOT_BOTTOM, x, y, width, 0, GAP);
      y = place (self, SLOT_MESSAGE, x, y, width, NARROW_MESSAGE_HEIGHT, GAP);
      y = place (self, SLOT_ASIDE, x, y, width, 0, GAP);
      if (y + actions > height)
        y = MAX (y, height);
      return place (self, SLOT_ACTIONS, x, y, width, 0, 2 * GAP);
    }

  if (message + actions <= room)
    room -= actions;
  y = place (self, SLOT_MESSAGE, x, y, width, room - GAP, GAP);
  y = place (self, SLOT_ACTIONS, x, y, width, 0, GAP);
  return place (self, SLOT_BOTTOM, x, y, width, 0, 2 * GAP);
}

static int
place_narrow (ChessBoardLayout *self, int width, int height)
{
  int room = width - 2 * NARROW_MARGIN;
  int board = MIN (room, MAX (height - get_narrow_reserve (self, room), MIN_BOARD)) & ~7;
  int column = MIN (room, MAX (board, MAX_SIDE));
  int x = (width - column) / 2;
  int y = place (self, SLOT_HEADER, x, GAP, column, 0, 0);

  y = place (self, SLOT_TOP, x, y, column, 0, GAP);
  y = place (self, SLOT_BOARD, (width - board) / 2, y, board, board, GAP);

  y = place_under_board (self, x, y, column, height);
  if (!has_slot (self, SLOT_PANEL))
    return y;
  return place (self, SLOT_PANEL, x, y, column, get_narrow_panel_height (self, y, height), 2 * GAP);
}

/* It stands in the space that is beside the board anyway. */
static void
place_gauge (ChessBoardLayout *self, int width)
{
  const GdkRectangle *board = &self->places[SLOT_BOARD];

  place (self, SLOT_GAUGE, board->x + board->width + MIN (GAP, width / 2), board->y, width,
         board->height, 0);
}

/* It covers the top of the view once most of the board has been scrolled away. */
static void
place_way_back (ChessBoardLayout *self, int width, int offset)
{
  const GdkRectangle *board = &self->places[SLOT_BOARD];
  int height;

  gtk_widget_set_child_visible (self->way_back, offset > board->y + board->height * 3 / 4);
  gtk_widget_measure (self->way_back, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->way_back,
                            &(GtkAllocation){ 0, 0, width, MAX (height, WAY_BACK_HEIGHT) }, -1);
}

static void
chess_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChessBoardLayout *self = CHESS_BOARD_LAYOUT (widget);
  gboolean wide = width >= MIN_COLUMN + get_min_side_width (self) + 2 * MARGIN + SIDE_GAP &&
                  width > height * 0.9;
  int total, offset = 0;

  chess_set_css_class (self, "narrow", !wide);
  total =
      MAX (wide ? place_wide (self, width, height) : place_narrow (self, width, height), height);
  place_gauge (self, wide ? WIDE_GAUGE : NARROW_GAUGE);
  if (self->vadjustment != NULL)
    {
      offset = MIN ((int) gtk_adjustment_get_value (self->vadjustment), total - height);
      gtk_adjustment_configure (self->vadjustment, offset, 0, total, height * 0.1, height * 0.9,
                                height);
    }

  for (Slot slot = 0; slot < N_SLOTS; slot++)
    {
      GtkAllocation allocation = self->places[slot];

      if (!has_slot (self, slot))
        continue;
      allocation.y -= offset;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        allocation.x = width - allocation.x - allocation.width;
      gtk_widget_size_allocate (self->children[slot], &allocation, -1);
    }
  place_way_back (self, width, offset);
}

static void
chess_board_layout_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  *minimum = *natural = MIN_COLUMN;
}

static void
reveal (ChessBoardLayout *self, Slot slot)
{
  const GdkRectangle *area = &self->places[slot];

  if (self->vadjustment != NULL)
    gtk_adjustment_clamp_page (self->vadjustment, area->y - WAY_BACK_HEIGHT,
                               area->y + area->height + GAP);
}

/* Keyboard focus must not wander out of sight. A click must not scroll things from under it. */
static void
chess_board_layout_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  ChessBoardLayout *self = CHESS_BOARD_LAYOUT (widget);
  GtkRoot *root = gtk_widget_get_root (widget);

  GTK_WIDGET_CLASS (chess_board_layout_parent_class)->set_focus_child (widget, child);
  if (child == NULL || !GTK_IS_WINDOW (root) || !gtk_window_get_focus_visible (GTK_WINDOW (root)))
    return;

  for (Slot slot = 0; slot < N_SLOTS; slot++)
    if (self->children[slot] == child)
      reveal (self, slot);
}

static void
chess_board_layout_add_child (GtkBuildable *buildable,
                              GtkBuilder *builder,
                              GObject *child,
                              const char *type)
{
  ChessBoardLayout *self = CHESS_BOARD_LAYOUT (buildable);

  for (Slot slot = 0; slot < N_SLOTS; slot++)
    if (g_strcmp0 (type, slot_names[slot]) == 0)
      {
        self->children[slot] = GTK_WIDGET (child);
        gtk_widget_insert_before (GTK_WIDGET (child), GTK_WIDGET (self), self->way_back);
        return;
      }
  parent_buildable->add_child (buildable, builder, child, type);
}

static void
chess_board_layout_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = chess_board_layout_add_child;
}

static void
chess_board_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessBoardLayout *self = CHESS_BOARD_LAYOUT (object);

  if (id == PROP_HADJUSTMENT)
    g_value_set_object (value, self->hadjustment);
  else if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->vadjustment);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
chess_board_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessBoardLayout *self = CHESS_BOARD_LAYOUT (object);

  if (id == PROP_HADJUSTMENT)
    g_set_object (&self->hadjustment, g_value_get_object (value));
  else if (id == PROP_VADJUSTMENT &&
           g_set_object (&self->vadjustment, g_value_get_object (value)) &&
           self->vadjustment != NULL)
    g_signal_connect_object (self->vadjustment, "value-changed",
                             G_CALLBACK (gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
}

static void
chess_board_layout_dispose (GObject *object)
{
  ChessBoardLayout *self = CHESS_BOARD_LAYOUT (object);

  for (Slot slot = 0; slot < N_SLOTS; slot++)
    g_clear_pointer (&self->children[slot], gtk_widget_unparent);
  g_clear_pointer (&self->way_back, gtk_widget_unparent);
  g_clear_object (&self->hadjustment);
  g_clear_object (&self->vadjustment);

  G_OBJECT_CLASS (chess_board_layout_parent_class)->dispose (object);
}

static void
chess_board_layout_class_init (ChessBoardLayoutClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "boardlayout");

  object_class->dispose = chess_board_layout_dispose;
  object_class->get_property = chess_board_layout_get_property;
  object_class->set_property = chess_board_layout_set_property;
  widget_class->measure = chess_board_layout_measure;
  widget_class->size_allocate = chess_board_layout_size_allocate;
  widget_class->focus = chess_focus_children;
  widget_class->set_focus_child = chess_board_layout_set_focus_child;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
way_back_cb (ChessBoardLayout *self)
{
  chess_board_layout_reveal_board (self);
  gtk_widget_grab_focus (self->children[SLOT_BOARD]);
}

static void
chess_board_layout_init (ChessBoardLayout *self)
{
  GtkWidget *content =
      g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "go-up-symbolic", "label",
                    _ ("Back to the Game"), "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  /* The keyboard has no need of it: the board comes into view with the focus. */
  self->way_back = g_object_new (GTK_TYPE_BUTTON, "child", content, "focusable", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->way_back), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Back to the Game"), -1);
  gtk_widget_add_css_class (self->way_back, "way-back");
  gtk_widget_set_child_visible (self->way_back, FALSE);
  gtk_widget_set_parent (self->way_back, GTK_WIDGET (self));
  g_signal_connect_swapped (self->way_back, "clicked", G_CALLBACK (way_back_cb), self);
}

void
chess_board_layout_reveal_board (ChessBoardLayout *self)
{
  g_return_if_fail (CHESS_IS_BOARD_LAYOUT (self));

  if (self->vadjustment != NULL &&
      gtk_adjustment_get_value (self->vadjustment) > self->places[SLOT_BOARD].y)
    gtk_adjustment_set_value (self->vadjustment, 0);
}

void
chess_board_layout_reveal_panel (ChessBoardLayout *self)
{
  g_return_if_fail (CHESS_IS_BOARD_LAYOUT (self));

  reveal (self, SLOT_PANEL);
}

gboolean
chess_board_layout_shows_panel (ChessBoardLayout *self)
{
  const GdkRectangle *panel;

  g_return_val_if_fail (CHESS_IS_BOARD_LAYOUT (self), FALSE);

  panel = &self->places[SLOT_PANEL];
  return self->vadjustment == NULL || gtk_adjustment_get_value (self->vadjustment) +
                                              gtk_adjustment_get_page_size (self->vadjustment) >=
                                          panel->y + panel->height * 0.75;
}
