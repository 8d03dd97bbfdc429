/* The board widget: carries its input's state to the canvas and the grid, and to its owner. */

#include "board/board-private.h"

#include "board/appearance.h"
#include "board/canvas.h"
#include "board/hand.h"
#include "board/resources.h"
#include "board/square-grid.h"

#define MINIMUM_SIZE 200
#define NATURAL_SIZE 480

G_DEFINE_FINAL_TYPE (ChessBoard, chess_board, GTK_TYPE_WIDGET)

enum
{
  PRESSED,
  ATTEMPTED,
  SQUARE_ACTIVATED,
  TYPING,
  TYPED,
  PREMOVE_SET,
  PREMOVE_FAILED,
  PREMOVE_CANCELLED,
  DRAWN,
  ERASED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

void
chess_board_refresh (ChessBoard *self)
{
  const ChessInput *input = &self->input;
  ChessScene scene;

  chess_scene_init (&scene, &input->setup);
  scene.marks = self->marks;
  scene.flipped = self->flipped;
  scene.last_move = self->last_move;
  scene.selected = input->selected;
  scene.sketch = input->sketch;
  scene.lifted = input->dragged;
  scene.promotion = input->promotion;
  scene.premove_from = input->premove.from;
  scene.premove_to = input->premove.to;
  if (chess_appearance_get_show_moves (chess_appearance_get_default ()))
    scene.targets = chess_input_get_targets (input);

  chess_canvas_set_scene (CHESS_CANVAS (self->canvas), &scene);
  chess_square_grid_update (CHESS_SQUARE_GRID (self->grid), &scene, input->cursor);
}

static void
hide_hand (ChessBoard *self)
{
  if (self->hand != NULL)
    chess_hand_hide (CHESS_HAND (self->hand));
}

static bool
has_premove (ChessBoard *self)
{
  return self->input.premove.from != CHESS_NO_SQUARE;
}

/* Shows a change that the player did not make. */
static void
follow_owner (ChessBoard *self)
{
  self->reported_premove = has_premove (self);
  chess_board_refresh (self);
}

void
chess_board_report (ChessBoard *self, ChessIntent intent)
{
  bool lost_premove = self->reported_premove && !has_premove (self);

  g_object_ref (self);
  self->reported_premove = has_premove (self);
  chess_board_refresh (self);

  if (!g_str_equal (self->reported_typing, self->input.typed))
    {
      g_strlcpy (self->reported_typing, self->input.typed, sizeof self->reported_typing);
      g_signal_emit (self, signals[TYPING], 0, self->reported_typing);
    }

  if (intent.kind == CHESS_INTENT_ATTEMPT)
    g_signal_emit (self, signals[ATTEMPTED], 0, &intent.attempt);
  else if (intent.kind == CHESS_INTENT_PICK)
    g_signal_emit (self, signals[SQUARE_ACTIVATED], 0, intent.picked);
  else if (intent.kind == CHESS_INTENT_TYPED)
    g_signal_emit (self, signals[TYPED], 0, intent.typed);
  else if (intent.kind == CHESS_INTENT_PREMOVE)
    g_signal_emit (self, signals[PREMOVE_SET], 0, &intent.attempt);
  else if (intent.kind == CHESS_INTENT_PREMOVE_FAILED)
    g_signal_emit (self, signals[PREMOVE_FAILED], 0);
  else if (intent.kind == CHESS_INTENT_DRAW)
    g_signal_emit (self, signals[DRAWN], 0, &intent.drawn);
  else if (intent.kind == CHESS_INTENT_ERASE)
    g_signal_emit (self, signals[ERASED], 0);
  else if (lost_premove)
    g_signal_emit (self, signals[PREMOVE_CANCELLED], 0);
  g_object_unref (self);
}

void
chess_board_report_press (ChessBoard *self, ChessSquare square)
{
  hide_hand (self);
  if (square != CHESS_NO_SQUARE)
    g_signal_emit (self, signals[PRESSED], 0, square);
}

static gboolean
on_premove_due (gpointer data)
{
  ChessBoard *self = data;

  self->premove_id = 0;
  chess_board_report (self, chess_input_take_premove (&self->input));
  return G_SOURCE_REMOVE;
}

void
chess_board_send_home (ChessBoard *self, ChessSquare square)
{
  if (square != CHESS_NO_SQUARE)
    chess_canvas_drop (CHESS_CANVAS (self->canvas), square, self->pointer_x, self->pointer_y);
}

static void
on_appearance_changed (ChessBoard *self)
{
  chess_input_allow_premoves (&self->input,
                              chess_appearance_get_premoves (chess_appearance_get_default ()));
  follow_owner (self);
}

/* GTK's own would grab the focus back when Shift+Tab tries to leave. */
static gboolean
chess_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (CHESS_BOARD (widget)->grid, direction);
}

static gboolean
chess_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CHESS_BOARD (widget)->grid);
}

static GtkSizeRequestMode
chess_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
chess_board_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  *minimum = MINIMUM_SIZE;
  *natural = NATURAL_SIZE;
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;

  /* A scrolled column gives its children only their minimum height. */
  *natural = MAX (for_size, MINIMUM_SIZE);
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT) != NULL)
    *minimum = MIN (*natural, NATURAL_SIZE);
}

static void
chess_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ChessBoard *self = CHESS_BOARD (widget);
  int side = MIN (width, height) / 8 * 8;

  self->frame = (GtkAllocation){ (width - side) / 2, (height - side) / 2, side, side };
  for (GtkWidget *child = self->canvas; child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (child, &self->frame, -1);
    }
}

static void
chess_board_dispose (GObject *object)
{
  ChessBoard *self = CHESS_BOARD (object);

  chess_input_cancel (&self->input);
  g_clear_handle_id (&self->premove_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (chess_appearance_get_default (), self);
  g_clear_pointer (&self->canvas, gtk_widget_unparent);
  g_clear_pointer (&self->grid, gtk_widget_unparent);
  g_clear_pointer (&self->hand, gtk_widget_unparent);
  g_clear_pointer (&self->marks, g_array_unref);
  G_OBJECT_CLASS (chess_board_parent_class)->dispose (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, CHESS_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}

static void
chess_board_class_init (ChessBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_board_dispose;
  widget_class->grab_focus = chess_board_grab_focus;
  widget_class->focus = chess_board_focus;
  widget_class->get_request_mode = chess_board_get_request_mode;
  widget_class->measure = chess_board_measure;
  widget_class->size_allocate = chess_board_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "chessboard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[PRESSED] = add_signal ("pressed", G_TYPE_INT);
  signals[ATTEMPTED] = add_signal ("attempted", G_TYPE_POINTER);
  signals[SQUARE_ACTIVATED] = add_signal ("square-activated", G_TYPE_INT);
  signals[TYPING] = add_signal ("typing", G_TYPE_STRING);
  signals[TYPED] = add_signal ("typed", G_TYPE_STRING);
  signals[PREMOVE_SET] = add_signal ("premove-set", G_TYPE_POINTER);
  signals[PREMOVE_FAILED] = add_signal ("premove-failed", G_TYPE_NONE);
  signals[PREMOVE_CANCELLED] = add_signal ("premove-cancelled", G_TYPE_NONE);
  signals[DRAWN] = add_signal ("drawn", G_TYPE_POINTER);
  signals[ERASED] = add_signal ("erased", G_TYPE_NONE);
}

static void
load_style (GdkDisplay *display)
{
  static GtkCssProvider *style;

  if (style != NULL)
    return;

  style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, CHESS_BOARD_RESOURCES "board.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
chess_board_init (ChessBoard *self)
{
  load_style (gtk_widget_get_display (GTK_WIDGET (self)));
  chess_input_init (&self->input);

  self->canvas = g_object_new (CHESS_TYPE_CANVAS, NULL);
  self->grid = g_object_new (CHESS_TYPE_SQUARE_GRID, NULL);
  gtk_widget_set_parent (self->canvas, GTK_WIDGET (self));
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));
  chess_board_add_controllers (self);

  g_signal_connect_swapped (chess_appearance_get_default (), "notify",
                            G_CALLBACK (on_appearance_changed), self);
  on_appearance_changed (self);
}

GtkWidget *
chess_board_new (void)
{
  return g_object_new (CHESS_TYPE_BOARD, NULL);
}

void
chess_board_set_setup (ChessBoard *self, const ChessSetup *setup, ChessMove last_move)
{
  ChessSquare dragged;

  g_return_if_fail (CHESS_IS_BOARD (self));
  g_return_if_fail (setup != NULL);

  if (!chess_setup_same (&self->input.setup, setup))
    hide_hand (self);
  dragged = self->input.dragged;
  chess_input_set_setup (&self->input, setup);
  if (self->input.dragged != dragged)
    chess_board_send_home (self, dragged);
  self->last_move = last_move;
  follow_owner (self);
}

const ChessSetup *
chess_board_get_setup (ChessBoard *self)
{
  g_return_val_if_fail (CHESS_IS_BOARD (self), NULL);

  return &self->input.setup;
}

void
chess_board_set_movable (ChessBoard *self, const ChessMovable *movable)
{
  g_return_if_fail (CHESS_IS_BOARD (self));
  g_return_if_fail (movable != NULL);

  chess_input_set_movable (&self->input, movable);
  follow_owner (self);

  /* The owner is still telling of the reply, and must finish before it hears of the next move. */
  if (chess_input_is_premove_due (&self->input) && self->premove_id == 0)
    self->premove_id = g_idle_add_full (G_PRIORITY_DEFAULT, on_premove_due, self, NULL);
}

void
chess_board_set_mode (ChessBoard *self, ChessBoardMode mode)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  if (self->input.mode == mode)
    return;

  hide_hand (self);
  chess_board_send_home (self, self->input.dragged);
  chess_input_set_mode (&self->input, mode);
  chess_board_report (self, (ChessIntent){ CHESS_INTENT_NONE });
}

ChessBoardMode
chess_board_get_mode (ChessBoard *self)
{
  g_return_val_if_fail (CHESS_IS_BOARD (self), CHESS_BOARD_VIEW);

  return self->input.mode;
}

void
chess_board_set_flipped (ChessBoard *self, gboolean flipped)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  /* An unseen cursor stays on the player's side. */
  if (self->flipped != !!flipped && self->input.selected == CHESS_NO_SQUARE &&
      !gtk_widget_has_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS))
    chess_input_step (&self->input, 0, 7 - 2 * chess_square_rank (self->input.cursor));
  self->flipped = flipped;
  chess_board_refresh (self);
}

void
chess_board_set_cursor (ChessBoard *self, ChessSquare square)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  chess_input_step (&self->input,
                    chess_square_file (square) - chess_square_file (self->input.cursor),
                    chess_square_rank (square) - chess_square_rank (self->input.cursor));
  chess_board_refresh (self);
}

void
chess_board_lend_arrow_keys (ChessBoard *self)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  self->lends_arrow_keys = true;
}

ChessSquare
chess_board_get_selected (ChessBoard *self)
{
  g_return_val_if_fail (CHESS_IS_BOARD (self), CHESS_NO_SQUARE);

  return self->input.selected;
}

void
chess_board_point (ChessBoard *self, ChessMove move)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  if (self->hand == NULL)
    {
      self->hand = g_object_new (CHESS_TYPE_HAND, NULL);
      gtk_widget_set_parent (self->hand, GTK_WIDGET (self));
    }
  chess_hand_show (CHESS_HAND (self->hand), &self->input.setup, chess_move_from (move),
                   chess_move_landing (move), self->flipped);
}

gboolean
chess_board_get_flipped (ChessBoard *self)
{
  g_return_val_if_fail (CHESS_IS_BOARD (self), FALSE);

  return self->flipped;
}

void
chess_board_set_marks (ChessBoard *self, const GArray *marks)
{
  GArray *old;

  g_return_if_fail (CHESS_IS_BOARD (self));

  if (self->marks == NULL && (marks == NULL || marks->len == 0))
    return;

  old = g_steal_pointer (&self->marks);
  if (marks != NULL && marks->len > 0)
    self->marks = g_array_append_vals (chess_marks_new (), marks->data, marks->len);
  chess_board_refresh (self);
  g_clear_pointer (&old, g_array_unref);
}

void
chess_board_ask_promotion (ChessBoard *self, ChessSquare from, ChessSquare to)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  if (!chess_input_ask_promotion (&self->input, from, to))
    return;

  gtk_widget_add_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
  gtk_widget_grab_focus (self->grid);
  chess_board_report (self, (ChessIntent){ CHESS_INTENT_NONE });
}

void
chess_board_announce (ChessBoard *self, const char *text)
{
  g_return_if_fail (CHESS_IS_BOARD (self));
  g_return_if_fail (text != NULL);

  chess_square_grid_announce (CHESS_SQUARE_GRID (self->grid), text);
}
