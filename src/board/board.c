/* The board widget: carries events to the input logic, and its state to the canvas and the grid. */

#include "board/board.h"

#include <math.h>

#include "board/appearance.h"
#include "board/canvas.h"
#include "board/geometry.h"
#include "board/keys.h"
#include "board/resources.h"
#include "board/square-grid.h"

#define MINIMUM_SIZE 200
#define NATURAL_SIZE 480
#define DRAG_THRESHOLD 4

/* The style class of a board whose focused square is ringed. GTK's own focus ring fades after a few
 * seconds, which is less than a move takes. */
#define KEYBOARD_CLASS "keyboard"

struct _ChessBoard
{
  GtkWidget parent_instance;

  GtkWidget *canvas, *grid;
  GtkAllocation frame; /* where both of them are */

  ChessInput input;
  ChessMove last_move;
  GArray *marks;
  bool flipped;

  double pointer_x, pointer_y; /* in squares */
  char reported_typing[CHESS_TYPED_SIZE];
  bool reported_premove;
  guint premove_id; /* set while a premove is due */
};

G_DEFINE_FINAL_TYPE (ChessBoard, chess_board, GTK_TYPE_WIDGET)

enum
{
  ATTEMPTED,
  SQUARE_ACTIVATED,
  TYPING,
  TYPED,
  PREMOVE_SET,
  PREMOVE_FAILED,
  PREMOVE_CANCELLED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
refresh (ChessBoard *self)
{
  const ChessInput *input = &self->input;
  ChessScene scene;

  chess_scene_init (&scene, &input->setup);
  scene.marks = self->marks;
  scene.flipped = self->flipped;
  scene.last_move = self->last_move;
  scene.selected = input->selected;
  scene.lifted = input->dragged;
  scene.promotion = input->promotion;
  scene.premove_from = input->premove.from;
  scene.premove_to = input->premove.to;
  if (chess_appearance_get_show_moves (chess_appearance_get_default ()))
    scene.targets = chess_input_get_targets (input);

  chess_canvas_set_scene (CHESS_CANVAS (self->canvas), &scene);
  chess_square_grid_update (CHESS_SQUARE_GRID (self->grid), &scene, input->cursor);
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
  refresh (self);
}

/* Shows the input's new state, then tells the owner, who may change or even destroy the board. */
static void
report (ChessBoard *self, ChessIntent intent)
{
  bool lost_premove = self->reported_premove && !has_premove (self);

  g_object_ref (self);
  self->reported_premove = has_premove (self);
  refresh (self);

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
  else if (lost_premove)
    g_signal_emit (self, signals[PREMOVE_CANCELLED], 0);
  g_object_unref (self);
}

static void
report_state (ChessBoard *self)
{
  report (self, (ChessIntent){ CHESS_INTENT_NONE });
}

/* As report(). A pawn that has been through the chooser has made its journey already. */
static void
report_choice (ChessBoard *self, ChessIntent intent)
{
  ChessMoveAttempt attempt = intent.attempt;

  if (intent.kind == CHESS_INTENT_ATTEMPT && attempt.promotion != CHESS_NO_ROLE)
    chess_canvas_drop (CHESS_CANVAS (self->canvas), attempt.from,
                       chess_view_column (attempt.to, self->flipped) + 0.5,
                       chess_view_row (attempt.to, self->flipped) + 0.5);
  report (self, intent);
}

static gboolean
on_premove_due (gpointer data)
{
  ChessBoard *self = data;

  self->premove_id = 0;
  report (self, chess_input_take_premove (&self->input));
  return G_SOURCE_REMOVE;
}

/* Lets the piece of @square, if any, slide home from the pointer. */
static void
send_home (ChessBoard *self, ChessSquare square)
{
  if (square != CHESS_NO_SQUARE)
    chess_canvas_drop (CHESS_CANVAS (self->canvas), square, self->pointer_x, self->pointer_y);
}

static void
drop_piece (ChessBoard *self)
{
  send_home (self, self->input.dragged);
}

static bool
cancel (ChessBoard *self)
{
  bool was_busy;

  drop_piece (self);
  was_busy = chess_input_cancel (&self->input);
  report_state (self);
  return was_busy;
}

/* Returns the square under the pointer. */
static ChessSquare
follow_pointer (ChessBoard *self, GtkGestureDrag *gesture, double offset_x, double offset_y)
{
  double x = 0, y = 0, cell = MAX (self->frame.width / 8, 1);

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer_x = (x + offset_x - self->frame.x) / cell;
  self->pointer_y = (y + offset_y - self->frame.y) / cell;
  chess_canvas_hold (CHESS_CANVAS (self->canvas), self->pointer_x, self->pointer_y);
  return chess_view_square (self->pointer_x, self->pointer_y, self->flipped);
}

static void
on_drag_begin (ChessBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  ChessSquare square = follow_pointer (self, gesture, 0, 0);
  bool active = self->input.mode != CHESS_BOARD_VIEW && square != CHESS_NO_SQUARE;

  gtk_widget_remove_css_class (GTK_WIDGET (self), KEYBOARD_CLASS);
  chess_input_press (&self->input, square);

  /* A finger on a diagram is left to scroll the page. */
  gtk_gesture_set_state (GTK_GESTURE (gesture),
                         active ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  refresh (self);
  if (active)
    gtk_widget_grab_focus (self->grid);
  report_state (self);
}

static void
on_drag_update (ChessBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  follow_pointer (self, gesture, x, y);
  if (self->input.dragged != CHESS_NO_SQUARE || hypot (x, y) < DRAG_THRESHOLD)
    return;

  chess_input_drag (&self->input);
  if (self->input.dragged != CHESS_NO_SQUARE)
    refresh (self);
}

static void
on_drag_end (ChessBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  ChessSquare square;

  if (self->input.pressed == CHESS_NO_SQUARE)
    return;

  /* A click that slips over the edge of its square still belongs to it. */
  square = follow_pointer (self, gesture, x, y);
  if (self->input.dragged == CHESS_NO_SQUARE && hypot (x, y) < DRAG_THRESHOLD)
    square = self->input.pressed;
  drop_piece (self);
  report_choice (self, chess_input_release (&self->input, square));
}

static void
on_drag_cancel (ChessBoard *self)
{
  if (self->input.pressed != CHESS_NO_SQUARE)
    cancel (self);
}

static void
on_secondary_pressed (ChessBoard *self, int n_press, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture,
                         cancel (self) ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_appearance_changed (ChessBoard *self)
{
  chess_input_allow_premoves (&self->input,
                              chess_appearance_get_premoves (chess_appearance_get_default ()));
  follow_owner (self);
}

static void
on_square_activated (ChessBoard *self, ChessSquare square)
{
  gtk_widget_grab_focus (self->grid);
  report_choice (self, chess_input_activate (&self->input, square));
}

static gboolean
step_cursor (ChessBoard *self, int right, int up)
{
  int sign = self->flipped ? -1 : 1;

  /* The arrows are free for stepping through a game until someone tabs to the board. */
  if (self->input.mode == CHESS_BOARD_VIEW &&
      !gtk_widget_has_css_class (GTK_WIDGET (self), KEYBOARD_CLASS))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_add_css_class (GTK_WIDGET (self), KEYBOARD_CLASS);
  chess_input_step (&self->input, sign * right, sign * up);
  refresh (self);
  return GDK_EVENT_STOP;
}

static gboolean
type_character (ChessBoard *self, char character)
{
  bool activates = self->input.typed[0] == '\0' && (character == '\n' || character == ' ');
  ChessIntent intent;

  if (!chess_input_type (&self->input, character, &intent))
    return GDK_EVENT_PROPAGATE;

  /* A typed move has no use for the ring, which would be left behind. */
  if (activates)
    gtk_widget_add_css_class (GTK_WIDGET (self), KEYBOARD_CLASS);
  else if (self->input.promotion == CHESS_NO_SQUARE)
    gtk_widget_remove_css_class (GTK_WIDGET (self), KEYBOARD_CLASS);
  report_choice (self, intent);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (ChessBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return step_cursor (self, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return step_cursor (self, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return step_cursor (self, 0, 1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return step_cursor (self, 0, -1);
    case GDK_KEY_Escape:
      if (self->input.mode == CHESS_BOARD_VIEW)
        gtk_widget_remove_css_class (GTK_WIDGET (self), KEYBOARD_CLASS);
      return cancel (self);
    default:
      return type_character (self, chess_key_to_latin (gtk_widget_get_display (GTK_WIDGET (self)),
                                                       keyval, keycode, state));
    }
}

/* The Tab that brings the focus here is pressed elsewhere, but released here. */
static void
on_key_released (ChessBoard *self, guint keyval)
{
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    gtk_widget_add_css_class (GTK_WIDGET (self), KEYBOARD_CLASS);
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

  signals[ATTEMPTED] = add_signal ("attempted", G_TYPE_POINTER);
  signals[SQUARE_ACTIVATED] = add_signal ("square-activated", G_TYPE_INT);
  signals[TYPING] = add_signal ("typing", G_TYPE_STRING);
  signals[TYPED] = add_signal ("typed", G_TYPE_STRING);
  signals[PREMOVE_SET] = add_signal ("premove-set", G_TYPE_POINTER);
  signals[PREMOVE_FAILED] = add_signal ("premove-failed", G_TYPE_NONE);
  signals[PREMOVE_CANCELLED] = add_signal ("premove-cancelled", G_TYPE_NONE);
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
add_controllers (ChessBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (secondary, "pressed", G_CALLBACK (on_secondary_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (secondary));

  /* Ahead of the buttons, which would take Enter and Space. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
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
  add_controllers (self);

  g_signal_connect_swapped (self->grid, "activated", G_CALLBACK (on_square_activated), self);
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

  dragged = self->input.dragged;
  chess_input_set_setup (&self->input, setup);
  if (self->input.dragged != dragged)
    send_home (self, dragged);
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

  drop_piece (self);
  chess_input_set_mode (&self->input, mode);
  report_state (self);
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
      !gtk_widget_has_css_class (GTK_WIDGET (self), KEYBOARD_CLASS))
    chess_input_step (&self->input, 0, 7 - 2 * chess_square_rank (self->input.cursor));
  self->flipped = flipped;
  refresh (self);
}

void
chess_board_set_cursor (ChessBoard *self, ChessSquare square)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  chess_input_step (&self->input,
                    chess_square_file (square) - chess_square_file (self->input.cursor),
                    chess_square_rank (square) - chess_square_rank (self->input.cursor));
  refresh (self);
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
  refresh (self);
  g_clear_pointer (&old, g_array_unref);
}

void
chess_board_ask_promotion (ChessBoard *self, ChessSquare from, ChessSquare to)
{
  g_return_if_fail (CHESS_IS_BOARD (self));

  if (!chess_input_ask_promotion (&self->input, from, to))
    return;

  gtk_widget_add_css_class (GTK_WIDGET (self), KEYBOARD_CLASS);
  gtk_widget_grab_focus (self->grid);
  report_state (self);
}

void
chess_board_announce (ChessBoard *self, const char *text)
{
  g_return_if_fail (CHESS_IS_BOARD (self));
  g_return_if_fail (text != NULL);

  chess_square_grid_announce (CHESS_SQUARE_GRID (self->grid), text);
}
