/* The viewer's keys. */

#include "ui/viewer/game-viewer-private.h"

#include "ui/widgets/shortcut.h"

static void
add_key (gpointer widget,
         GtkPropagationPhase phase,
         guint key,
         GdkModifierType modifiers,
         const char *action)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, phase);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (key, modifiers), gtk_named_action_new (action)));
  gtk_widget_add_controller (widget, keys);
}

/* @key works alone among the moves, and on the board until someone tabs to that. Elsewhere it needs
 * Alt, since it would move the focus. */
static void
add_step_key (ChessGameViewer *self, guint key, const char *action)
{
  add_key (self->moves, GTK_PHASE_CAPTURE, key, 0, action);
  add_key (self->board, GTK_PHASE_BUBBLE, key, 0, action);
  chess_add_shortcut (GTK_WIDGET (self), key, GDK_ALT_MASK, action);
}

/* Among the moves it must come before the text view's own. */
static void
add_undo_key (ChessGameViewer *self, guint key, GdkModifierType modifiers, const char *action)
{
  add_key (self->moves, GTK_PHASE_CAPTURE, key, modifiers, action);
  add_key (self, GTK_PHASE_BUBBLE, key, modifiers, action);
}

void
chess_game_viewer_add_keys (ChessGameViewer *self)
{
  GtkEventController *typing = gtk_event_controller_key_new ();

  chess_board_lend_arrow_keys (self->board);
  add_step_key (self, GDK_KEY_Home, "viewer.first");
  add_step_key (self, GDK_KEY_Left, "viewer.previous");
  add_step_key (self, GDK_KEY_Right, "viewer.next");
  add_step_key (self, GDK_KEY_End, "viewer.last");
  add_step_key (self, GDK_KEY_Up, "viewer.earlier-variation");
  add_step_key (self, GDK_KEY_Down, "viewer.later-variation");
  add_undo_key (self, GDK_KEY_z, GDK_CONTROL_MASK, "edit.undo");
  add_undo_key (self, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "edit.redo");
  add_key (self->moves, GTK_PHASE_CAPTURE, GDK_KEY_Delete, 0, "edit.delete");
  chess_add_shortcut (GTK_WIDGET (self), GDK_KEY_r, GDK_CONTROL_MASK, "viewer.flip");
  chess_add_shortcut (GTK_WIDGET (self), GDK_KEY_h, GDK_CONTROL_MASK, "viewer.hint");
  chess_add_shortcut (GTK_WIDGET (self), GDK_KEY_l, GDK_CONTROL_MASK, "viewer.analyse");

  gtk_event_controller_set_propagation_phase (typing, GTK_PHASE_CAPTURE);
  g_signal_connect_object (typing, "key-pressed", G_CALLBACK (chess_board_type_key), self->board,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->moves), typing);
}
