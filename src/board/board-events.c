/* Carries the pointer's and the keyboard's events to a board's input logic. */

#include "board/board-private.h"

#include <math.h>

#include "board/canvas.h"
#include "board/geometry.h"
#include "board/keys.h"
#include "words/alphabet.h"

#define DRAG_THRESHOLD 4

/* As chess_board_report(). A pawn that has been through the chooser has made its journey already.
 */
static void
report_choice (ChessBoard *self, ChessIntent intent)
{
  ChessMoveAttempt attempt = intent.attempt;

  if (intent.kind == CHESS_INTENT_ATTEMPT && attempt.promotion != CHESS_NO_ROLE)
    chess_canvas_drop (CHESS_CANVAS (self->canvas), attempt.from,
                       chess_view_column (attempt.to, self->flipped) + 0.5,
                       chess_view_row (attempt.to, self->flipped) + 0.5);
  chess_board_report (self, intent);
}

static bool
cancel (ChessBoard *self)
{
  bool was_busy;

  chess_board_send_home (self, self->input.dragged);
  was_busy = chess_input_cancel (&self->input);
  chess_board_report (self, (ChessIntent){ CHESS_INTENT_NONE });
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
  bool active;

  chess_board_report_press (self, square);
  active = self->input.mode != CHESS_BOARD_VIEW && square != CHESS_NO_SQUARE;
  gtk_widget_remove_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
  chess_input_end_sketch (&self->input);
  chess_input_press (&self->input, square);

  /* A finger on a diagram is left to scroll the page. */
  gtk_gesture_set_state (GTK_GESTURE (gesture),
                         active ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  chess_board_refresh (self);
  if (active)
    gtk_widget_grab_focus (self->grid);
  chess_board_report (self, (ChessIntent){ CHESS_INTENT_NONE });
}

static void
on_drag_update (ChessBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  follow_pointer (self, gesture, x, y);
  if (self->input.dragged != CHESS_NO_SQUARE || hypot (x, y) < DRAG_THRESHOLD)
    return;

  chess_input_drag (&self->input);
  if (self->input.dragged != CHESS_NO_SQUARE)
    chess_board_refresh (self);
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
  chess_board_send_home (self, self->input.dragged);
  report_choice (self, chess_input_release (&self->input, square));
}

static void
on_drag_cancel (ChessBoard *self)
{
  if (self->input.pressed != CHESS_NO_SQUARE)
    cancel (self);
}

static ChessMarkColor
choose_color (GdkModifierType state, GdkModifierType red_keys)
{
  if (state & GDK_ALT_MASK)
    return state & red_keys ? CHESS_MARK_YELLOW : CHESS_MARK_BLUE;
  return state & red_keys ? CHESS_MARK_RED : CHESS_MARK_GREEN;
}

/* The secondary button first lets go of whatever is in hand, and otherwise draws. */
static void
on_sketch_begin (ChessBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  if (cancel (self))
    return;

  chess_input_begin_sketch (&self->input, follow_pointer (self, gesture, 0, 0),
                            choose_color (state, GDK_SHIFT_MASK | GDK_CONTROL_MASK));
  chess_board_refresh (self);
}

static void
on_sketch_update (ChessBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  if (self->input.sketch.from == CHESS_NO_SQUARE)
    return;

  chess_input_stretch_sketch (&self->input, follow_pointer (self, gesture, x, y));
  chess_board_refresh (self);
}

static void
on_sketch_end (ChessBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  on_sketch_update (self, x, y, gesture);
  chess_board_report (self, chess_input_end_sketch (&self->input));
}

static void
on_sketch_cancel (ChessBoard *self)
{
  chess_input_end_sketch (&self->input);
  if (self->canvas != NULL)
    chess_board_refresh (self);
}

/* The first press begins a drawing at the cursor, and the second ends it there. */
static gboolean
sketch_by_key (ChessBoard *self, GdkModifierType state)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
  if (self->input.sketch.from != CHESS_NO_SQUARE)
    chess_board_report (self, chess_input_end_sketch (&self->input));
  else if (!cancel (self))
    {
      chess_input_begin_sketch (&self->input, self->input.cursor,
                                choose_color (state, GDK_SHIFT_MASK));
      chess_board_refresh (self);
    }
  return GDK_EVENT_STOP;
}

static void
on_square_activated (ChessBoard *self, ChessSquare square)
{
  gtk_widget_grab_focus (self->grid);
  chess_board_report_press (self, square);
  report_choice (self, chess_input_activate (&self->input, square));
}

static gboolean
step_cursor (ChessBoard *self, int right, int up)
{
  int sign = self->flipped ? -1 : 1;

  /* The arrows are free for stepping through a game until someone tabs to the board. */
  if ((self->input.mode == CHESS_BOARD_VIEW || self->lends_arrow_keys) &&
      !gtk_widget_has_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_add_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
  chess_input_step (&self->input, sign * right, sign * up);
  chess_input_stretch_sketch (&self->input, self->input.cursor);
  chess_board_refresh (self);
  return GDK_EVENT_STOP;
}

static gboolean
type_character (ChessBoard *self, gunichar character)
{
  bool activates = self->input.typed[0] == '\0' && (character == '\n' || character == ' ');
  ChessIntent intent;

  if (!chess_input_type (&self->input, character, &intent))
    return GDK_EVENT_PROPAGATE;

  /* A typed move has no use for the ring, which would be left behind. */
  if (activates)
    gtk_widget_add_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
  else if (self->input.promotion == CHESS_NO_SQUARE)
    gtk_widget_remove_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
  report_choice (self, intent);
  return GDK_EVENT_STOP;
}

static gunichar
read_key (ChessBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (chess_continues_own_letter (self->input.typed, gdk_keyval_to_unicode (keyval)))
    return gdk_keyval_to_unicode (keyval);
  return chess_key_to_latin (gtk_widget_get_display (GTK_WIDGET (self)), keyval, keycode, state);
}

gboolean
chess_board_type_key (ChessBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar character = read_key (self, keyval, keycode, state);
  bool typing = self->input.typed[0] != '\0';

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Escape)
    return typing && cancel (self);
  return character != ' ' && (typing || character != '\n') && type_character (self, character);
}

static gboolean
on_key_pressed (ChessBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar character = read_key (self, keyval, keycode, state);

  if (character == '\n' && (state & GDK_CONTROL_MASK || self->input.sketch.from != CHESS_NO_SQUARE))
    return sketch_by_key (self, state);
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
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
      chess_board_report (self, (ChessIntent){ CHESS_INTENT_ERASE });
      return GDK_EVENT_STOP;
    case GDK_KEY_Escape:
      if (self->input.mode == CHESS_BOARD_VIEW)
        gtk_widget_remove_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
      return cancel (self);
    default:
      return type_character (self, character);
    }
}

/* The Tab that brings the focus here is pressed elsewhere, but released here. */
static void
on_key_released (ChessBoard *self, guint keyval)
{
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    gtk_widget_add_css_class (GTK_WIDGET (self), CHESS_BOARD_KEYBOARD_CLASS);
}

void
chess_board_add_controllers (ChessBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *secondary = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (secondary, "drag-begin", G_CALLBACK (on_sketch_begin), self);
  g_signal_connect_swapped (secondary, "drag-update", G_CALLBACK (on_sketch_update), self);
  g_signal_connect_swapped (secondary, "drag-end", G_CALLBACK (on_sketch_end), self);
  g_signal_connect_swapped (secondary, "cancel", G_CALLBACK (on_sketch_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (secondary));

  /* Ahead of the buttons, which would take Enter and Space. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (self->grid, "activated", G_CALLBACK (on_square_activated), self);
}
