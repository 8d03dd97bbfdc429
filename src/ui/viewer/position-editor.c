/* A board for setting up a position, which says what is wrong with an impossible one. */

#include "ui/viewer/position-editor.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "core/castling.h"
#include "core/fen.h"
#include "ui/viewer/template.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/presenter.h"
#include "words/fen-text.h"
#include "words/names.h"
#include "words/rules.h"

#define N_RIGHTS 4 /* White's and then Black's; the king's side first */

struct _ChessPositionEditor
{
  AdwBin parent_instance;

  ChessBoard *board;
  ChessPresenter *presenter;
  GtkBox *black_palette;
  GtkBox *white_palette;
  GtkToggleButton *eraser;
  GtkEditable *fen;
  GtkWidget *play_button, *study_button;
  GtkToggleButton *pieces[CHESS_N_COLORS][CHESS_N_ROLES];

  ChessSetup setup;
  GSimpleAction *turn;
  GSimpleAction *rights[N_RIGHTS];
};

G_DEFINE_FINAL_TYPE (ChessPositionEditor, chess_position_editor, ADW_TYPE_BIN)

static guint play_from_signal, study_signal, closed_signal;

/* The rook that holds the right, or else the outermost one that could. */
static ChessBitboard
find_rook (const ChessSetup *setup, int right)
{
  ChessCastleSide side = right % 2 == 0 ? CHESS_CASTLE_KINGSIDE : CHESS_CASTLE_QUEENSIDE;
  ChessSquare holder = chess_castle_rook (setup, right / 2, side);

  return holder != CHESS_NO_SQUARE ? chess_bit (holder)
                                   : chess_castle_outer_rook (setup, right / 2, side);
}

static void
warn (ChessPositionEditor *self, const char *text, ChessBitboard squares)
{
  g_autoptr (GArray) marks = chess_marks_new ();

  chess_marks_add (marks, CHESS_MARK_RING, CHESS_MARK_RED, squares);
  chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, text);
  chess_presenter_set_marks (self->presenter, CHESS_LAYER_ADVICE, marks);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.play", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.study", FALSE);
}

static void
judge (ChessPositionEditor *self)
{
  g_autofree char *text = NULL;
  ChessPositionFault fault;
  ChessPosition position;
  ChessOutcome outcome;

  if (!chess_position_from_setup (&position, &self->setup, &fault))
    {
      text = chess_describe_position_fault (&fault);
      warn (self, text, fault.squares);
      return;
    }
  outcome = chess_position_get_outcome (&position);
  if (outcome.ending != CHESS_ENDING_NONE)
    {
      text = chess_describe_outcome (outcome, &position);
      warn (self, text, 0);
      return;
    }
  chess_presenter_say (self->presenter, CHESS_MESSAGE_PLAIN,
                       _ ("Choose a piece, then a square for it."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.play", TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.study", TRUE);
}

static void
show_setup (ChessPositionEditor *self)
{
  chess_presenter_show_setup (self->presenter, &self->setup, CHESS_NO_MOVE);
  g_simple_action_set_state (
      self->turn, g_variant_new_string (self->setup.turn == CHESS_WHITE ? "white" : "black"));
  for (int right = 0; right < N_RIGHTS; right++)
    {
      ChessBitboard rook = find_rook (&self->setup, right);

      g_simple_action_set_enabled (self->rights[right], rook != 0);
      g_simple_action_set_state (self->rights[right],
                                 g_variant_new_boolean ((rook & self->setup.castling) != 0));
    }
  judge (self);
}

/* As show_setup(), for a change that did not come from the FEN. */
static void
show_change (ChessPositionEditor *self)
{
  char fen[CHESS_FEN_SIZE];

  gtk_editable_set_text (self->fen, chess_setup_write_fen (&self->setup, fen));
  show_setup (self);
}

static void
fen_changed_cb (ChessPositionEditor *self)
{
  g_autofree char *fen = chess_extract_fen (gtk_editable_get_text (self->fen));
  g_autofree char *text = NULL;
  char shown[CHESS_FEN_SIZE];
  ChessFenError error;

  if (g_str_equal (fen, chess_setup_write_fen (&self->setup, shown)) ||
      chess_setup_parse_fen (&self->setup, fen, FALSE, &error))
    {
      show_setup (self);
      return;
    }
  text = chess_describe_fen_error (&error, fen);
  warn (self, text, 0);
}

/* Choosing the piece that already stands there takes it off. */
static void
square_activated_cb (ChessPositionEditor *self, ChessSquare square)
{
  ChessColor chosen_color = CHESS_WHITE;
  ChessRole chosen_role = CHESS_NO_ROLE;

  for (ChessColor color = 0; color < CHESS_N_COLORS; color++)
    for (ChessRole role = 0; role < CHESS_N_ROLES; role++)
      if (gtk_toggle_button_get_active (self->pieces[color][role]) &&
          !(chess_setup_pieces (&self->setup, color, role) & chess_bit (square)))
        {
          chosen_color = color;
          chosen_role = role;
        }
  chess_setup_put (&self->setup, square, chosen_color, chosen_role);
  show_change (self);
}

static void
change_turn_cb (ChessPositionEditor *self, GVariant *state)
{
  ChessSetup old = self->setup;

  if (g_str_equal (g_variant_get_string (state, NULL), "black") == (old.turn == CHESS_BLACK))
    return;
  chess_setup_pass (&self->setup);
  self->setup.halfmove_clock = old.halfmove_clock;
  self->setup.move_number = old.move_number;
  show_change (self);
}

static void
toggle_right_cb (ChessPositionEditor *self, GVariant *parameter, GSimpleAction *action)
{
  for (int right = 0; right < N_RIGHTS; right++)
    if (self->rights[right] == action)
      self->setup.castling ^= find_rook (&self->setup, right);
  show_change (self);
}

static void
clear_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_setup_init (&CHESS_POSITION_EDITOR (widget)->setup);
  show_change (CHESS_POSITION_EDITOR (widget));
}

static void
reset_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessPosition start;

  chess_position_init_standard (&start);
  CHESS_POSITION_EDITOR (widget)->setup = start.setup;
  show_change (CHESS_POSITION_EDITOR (widget));
}

static void
flip_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessBoard *board = CHESS_POSITION_EDITOR (widget)->board;

  chess_board_set_flipped (board, !chess_board_get_flipped (board));
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  char fen[CHESS_FEN_SIZE];

  chess_copy_text (widget, chess_setup_write_fen (&CHESS_POSITION_EDITOR (widget)->setup, fen));
}

static void
paste_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkEditable *text = gtk_editable_get_delegate (CHESS_POSITION_EDITOR (widget)->fen);

  gtk_editable_set_text (text, "");
  gtk_widget_activate_action (GTK_WIDGET (text), "clipboard.paste", NULL);
}

static void
hand_over (GtkWidget *widget, guint signal)
{
  ChessPosition position;

  if (chess_position_from_setup (&position, &CHESS_POSITION_EDITOR (widget)->setup, NULL))
    g_signal_emit (widget, signal, 0, &position);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  hand_over (widget, play_from_signal);
}

static void
study_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  hand_over (widget, study_signal);
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, closed_signal, 0);
}

static gboolean
chess_position_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_POSITION_EDITOR (widget)->board));
}

static void
chess_position_editor_class_init (ChessPositionEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chess_position_editor_grab_focus;
  widget_class->focus = chess_focus_children;

  play_from_signal = g_signal_new ("play-from", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  study_signal = g_signal_new ("study", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  closed_signal = g_signal_new ("closed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "editor.clear", NULL, clear_action);
  gtk_widget_class_install_action (widget_class, "editor.reset", NULL, reset_action);
  gtk_widget_class_install_action (widget_class, "editor.flip", NULL, flip_action);
  gtk_widget_class_install_action (widget_class, "editor.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "editor.paste", NULL, paste_action);
  gtk_widget_class_install_action (widget_class, "editor.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "editor.study", NULL, study_action);
  gtk_widget_class_install_action (widget_class, "screen.back", NULL, back_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "editor.flip",
                                       NULL);

  chess_viewer_class_set_template (widget_class, "position-editor");
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, board);
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, black_palette);
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, white_palette);
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, eraser);
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, fen);
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, play_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPositionEditor, study_button);
  gtk_widget_class_bind_template_callback (widget_class, square_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, fen_changed_cb);
}

static void
fill_palette (ChessPositionEditor *self, GtkBox *palette, ChessColor color)
{
  for (ChessRole role = 0; role < CHESS_N_ROLES; role++)
    {
      g_autoptr (GdkPaintable) picture = chess_piece_paintable_new (color, role);
      const char *name = chess_name_piece (color, role);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_image_new_from_paintable (picture),
                        "group", self->eraser, "tooltip-text", name, NULL);

      gtk_widget_add_css_class (button, "piece");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_box_prepend (palette, button);
      self->pieces[color][role] = GTK_TOGGLE_BUTTON (button);
    }
}

/* The controls show these actions' states, so showing a setup is never taken for an edit. */
static void
add_state_actions (ChessPositionEditor *self)
{
  static const char *const names[N_RIGHTS] = { "white-short", "white-long", "black-short",
                                               "black-long" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) turn =
      g_simple_action_new_stateful ("turn", G_VARIANT_TYPE_STRING, g_variant_new_string ("white"));

  self->turn = turn;
  g_signal_connect_object (turn, "activate", G_CALLBACK (change_turn_cb), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (turn));
  for (int right = 0; right < N_RIGHTS; right++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new_stateful (names[right], NULL, g_variant_new_boolean (FALSE));

      self->rights[right] = action;
      g_signal_connect_object (action, "activate", G_CALLBACK (toggle_right_cb), self,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "setup", G_ACTION_GROUP (group));
}

static void
chess_position_editor_init (ChessPositionEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_state_actions (self);
  chess_presenter_set_mode (self->presenter, CHESS_BOARD_PICK);
  fill_palette (self, self->white_palette, CHESS_WHITE);
  fill_palette (self, self->black_palette, CHESS_BLACK);
  gtk_toggle_button_set_active (self->pieces[CHESS_WHITE][CHESS_PAWN], TRUE);
}

GtkWidget *
chess_position_editor_new (const ChessSetup *setup)
{
  ChessPositionEditor *self = g_object_new (CHESS_TYPE_POSITION_EDITOR, NULL);
  ChessPosition start;

  chess_position_init_standard (&start);
  self->setup = setup != NULL ? *setup : start.setup;
  show_change (self);
  return GTK_WIDGET (self);
}

void
chess_position_editor_set_purpose (ChessPositionEditor *self, const char *caption)
{
  g_object_set (self->play_button, "caption", caption, NULL);
  gtk_widget_set_visible (self->study_button, FALSE);
}
