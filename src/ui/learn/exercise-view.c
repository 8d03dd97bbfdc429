#include "ui/learn/exercise-view.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "learn/script.h"
#include "ui/learn/puzzle-tools.h"
#include "ui/learn/star-row.h"
#include "ui/learn/step-player.h"
#include "ui/widgets/board-layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/speak-button.h"
#include "ui/widgets/style.h"
#include "words/names.h"

#define MAX_DOTS 12

struct _ChessExerciseView
{
  AdwBin parent_instance;

  GtkWidget *back_button, *rule_button;
  GtkLabel *title;
  GtkWidget *dots;
  ChessBoard *board;
  GtkAdjustment *scrolling;
  GtkImage *piece;
  GtkLabel *instruction;
  ChessSpeakButton *speak_button;
  GtkFlowBox *choices;
  ChessMessageLine *message;
  AdwBin *extra;
  GtkWidget *again_button, *replay_button, *hint_button, *skip_button, *continue_button;
  ChessStarRow *stars;

  ChessExerciseSession *session;
  ChessStepPlayer *player;
  GtkWidget *chosen; /* the choice that is being judged */
  gboolean answered;
  guint scroll_id;
};

G_DEFINE_FINAL_TYPE (ChessExerciseView, chess_exercise_view, ADW_TYPE_BIN)

static guint closed_signal;

static void
add_dot (ChessExerciseView *self, guint index, guint count)
{
  g_autofree char *name = g_strdup_printf (_ ("Step %u of %u"), index + 1, count);
  GtkWidget *dot = g_object_new (GTK_TYPE_BUTTON, "focusable", FALSE, "tooltip-text", name,
                                 "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (dot), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  chess_button_set_action (dot, "exercise.go(uint32 %u)", index);
  gtk_box_append (GTK_BOX (self->dots), dot);
}

/* A long lesson shows its dots a page at a time. */
static void
update_dots (ChessExerciseView *self)
{
  guint current = chess_exercise_session_get_index (self->session);
  GtkWidget *dot = gtk_widget_get_first_child (self->dots);

  for (guint i = 0; dot != NULL; i++, dot = gtk_widget_get_next_sibling (dot))
    {
      gtk_widget_set_visible (dot, i / MAX_DOTS == current / MAX_DOTS);
      gtk_widget_set_sensitive (dot, chess_exercise_session_can_start (self->session, i));
      chess_set_css_class (dot, "done", chess_exercise_session_is_done (self->session, i));
      chess_set_css_class (dot, "current", i == current);
    }
}

static void
choice_clicked_cb (GtkWidget *button)
{
  GtkFlowBoxChild *child = GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button));

  gtk_widget_activate_action (button, "exercise.choose", "i", gtk_flow_box_child_get_index (child));
}

static GtkWidget *
create_choice (gpointer item, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_label (gtk_string_object_get_string (item));

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (choice_clicked_cb), NULL);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void
show_choices (ChessExerciseView *self, const ChessRunner *runner)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  int count = chess_runner_count_choices (runner);

  for (int i = 0; i < count; i++)
    gtk_string_list_append (labels, chess_runner_get_choice (runner, i));
  gtk_flow_box_bind_model (self->choices, G_LIST_MODEL (labels), create_choice, NULL, NULL);
  gtk_flow_box_set_max_children_per_line (self->choices, MAX (count, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->choices), count > 0);
}

static void
show_piece (ChessExerciseView *self, const ChessRunner *runner)
{
  g_autoptr (GdkPaintable) picture = NULL;
  ChessColor color;
  ChessRole role;

  if (chess_runner_get_piece (runner, &color, &role))
    {
      picture = chess_piece_paintable_new (color, role);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->piece), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      chess_name_piece (color, role), -1);
    }
  gtk_image_set_from_paintable (self->piece, picture);
  gtk_widget_set_visible (GTK_WIDGET (self->piece), picture != NULL);
}

static void
update_buttons (ChessExerciseView *self, const ChessStep *step, gboolean done)
{
  gboolean check = step->skips != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.hint", !done && !check);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.again", !check);
  gtk_widget_set_visible (self->hint_button, !done && !check);
  gtk_widget_set_visible (self->rule_button, !step->is_retry && !step->is_puzzle);
  gtk_widget_set_visible (self->again_button, step->kind != CHESS_STEP_SHOW);
  gtk_widget_set_visible (self->replay_button, chess_step_has_film (step));
  gtk_widget_set_visible (self->skip_button, !done);
  chess_set_css_class (self->skip_button, "flat", !check);
  chess_set_css_class (self->continue_button, "beckons",
                       done && step->guidance != CHESS_GUIDANCE_NONE &&
                           step->kind != CHESS_STEP_SHOW);
  gtk_widget_set_visible (self->continue_button, done);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), done && chess_step_earns_stars (step));
  gtk_widget_set_can_target (GTK_WIDGET (self->choices), !done);
  gtk_widget_set_can_focus (GTK_WIDGET (self->choices), !done);
}

/* Someone who cannot read needs to hear the answers to choose from, too. */
static void
set_spoken_text (ChessExerciseView *self, const ChessRunner *runner, const char *text)
{
  g_autoptr (GString) spoken = g_string_new (text);

  for (int i = 0; i < chess_runner_count_choices (runner); i++)
    g_string_append_printf (spoken, "\n%s.", chess_runner_get_choice (runner, i));
  chess_speak_button_set_text (self->speak_button, spoken->str);
  if (!self->answered)
    chess_speak_button_renew (self->speak_button);
}

/* The board, which keeps the focus, reads out @report and what the learner is now asked. */
static void
shown_cb (ChessExerciseView *self, const char *report, const ChessFeedback *feedback)
{
  const ChessRunner *runner = chess_exercise_session_get_runner (self->session);
  g_autofree char *text = chess_runner_dup_text (runner);
  gboolean repeated =
      feedback != NULL && g_str_equal (text, gtk_label_get_text (self->instruction));
  g_autofree char *speech = chess_runner_dup_speech (runner, report, repeated ? NULL : text);
  int stars = chess_runner_get_stars (runner);

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  self->answered = feedback != NULL;
  if (feedback == NULL)
    {
      gtk_adjustment_set_value (self->scrolling, 0);
      show_choices (self, runner);
    }
  else if (self->chosen != NULL)
    {
      gtk_widget_add_css_class (self->chosen, stars > 0 ? "right" : "wrong");
      gtk_widget_set_sensitive (self->chosen, stars > 0);
    }
  self->chosen = NULL;

  gtk_label_set_text (self->instruction, text);
  set_spoken_text (self, runner, text);
  show_piece (self, runner);
  update_dots (self);
  update_buttons (self, chess_exercise_session_get_step (self->session), stars > 0);
  chess_star_row_set_stars (self->stars, stars);
  if (feedback != NULL && feedback->kind == CHESS_FEEDBACK_RIGHT)
    chess_star_row_celebrate (self->stars);
  chess_step_player_announce (self->player, speech);
}

/* Where the words do not all fit, a new message is what has yet to be read. */
static void
scroll_cb (gpointer data)
{
  ChessExerciseView *self = data;

  self->scroll_id = 0;
  if (self->answered || gtk_widget_has_css_class (GTK_WIDGET (self->message), "caution"))
    gtk_adjustment_set_value (self->scrolling, gtk_adjustment_get_upper (self->scrolling));
}

/* Later, as the viewport has just placed the words and would not move them again. */
static void
words_resized_cb (ChessExerciseView *self)
{
  if (self->scroll_id == 0 && self->player != NULL)
    self->scroll_id = g_idle_add_once (scroll_cb, self);
}

static void
go_action (GtkWidget *widget, const char *name, GVariant *index)
{
  ChessExerciseSession *session = CHESS_EXERCISE_VIEW (widget)->session;

  if (chess_exercise_session_can_start (session, g_variant_get_uint32 (index)))
    chess_exercise_session_start (session, g_variant_get_uint32 (index));
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessExerciseSession *session = CHESS_EXERCISE_VIEW (widget)->session;

  if (chess_exercise_session_get_index (session) > 0)
    chess_exercise_session_start (session, chess_exercise_session_get_index (session) - 1);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_exercise_session_next (CHESS_EXERCISE_VIEW (widget)->session);
}

static void
again_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessExerciseSession *session = CHESS_EXERCISE_VIEW (widget)->session;

  chess_exercise_session_start (session, chess_exercise_session_get_index (session));
}

static void
replay_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_step_player_replay (CHESS_EXERCISE_VIEW (widget)->player);
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_step_player_submit (CHESS_EXERCISE_VIEW (widget)->player,
                            (ChessAnswer){ CHESS_ANSWER_HINT });
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessExerciseView *self = CHESS_EXERCISE_VIEW (widget);
  int choice = g_variant_get_int32 (parameter);

  if (!chess_exercise_session_is_ready (self->session))
    return;

  chess_step_player_submit (self->player, (ChessAnswer){ CHESS_ANSWER_CHOICE, .choice = choice });
  self->chosen = GTK_WIDGET (gtk_flow_box_get_child_at_index (self->choices, choice));
}

static void
close_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, closed_signal, 0);
}

/* Ahead of the board, which would take Enter for its squares. */
static gboolean
enter_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  ChessExerciseView *self = CHESS_EXERCISE_VIEW (widget);

  return gtk_widget_get_visible (self->continue_button) &&
         gtk_widget_get_state_flags (GTK_WIDGET (self->board)) & GTK_STATE_FLAG_FOCUS_WITHIN &&
         gtk_widget_activate_action (widget, "exercise.next", NULL);
}

static gboolean
chess_exercise_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_EXERCISE_VIEW (widget)->board));
}

/* Leaving the window ends the try, even if something still holds the view. */
static void
chess_exercise_view_unroot (GtkWidget *widget)
{
  chess_exercise_session_stop (CHESS_EXERCISE_VIEW (widget)->session);

  GTK_WIDGET_CLASS (chess_exercise_view_parent_class)->unroot (widget);
}

static void
chess_exercise_view_dispose (GObject *object)
{
  ChessExerciseView *self = CHESS_EXERCISE_VIEW (object);

  g_clear_handle_id (&self->scroll_id, g_source_remove);
  g_clear_object (&self->player);
  gtk_widget_dispose_template (GTK_WIDGET (self), CHESS_TYPE_EXERCISE_VIEW);

  G_OBJECT_CLASS (chess_exercise_view_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "exercise.go", "u", go_action);
  gtk_widget_class_install_action (klass, "exercise.previous", NULL, previous_action);
  gtk_widget_class_install_action (klass, "exercise.next", NULL, next_action);
  gtk_widget_class_install_action (klass, "exercise.again", NULL, again_action);
  gtk_widget_class_install_action (klass, "exercise.replay", NULL, replay_action);
  gtk_widget_class_install_action (klass, "exercise.hint", NULL, hint_action);
  gtk_widget_class_install_action (klass, "exercise.choose", "i", choose_action);
  gtk_widget_class_install_action (klass, "exercise.close", NULL, close_action);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_Page_Up, 0, "exercise.previous", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Page_Down, 0, "exercise.next", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_z, GDK_CONTROL_MASK, "exercise.again", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_h, GDK_CONTROL_MASK, "exercise.hint", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Escape, 0, "exercise.close", NULL);
}

static void
chess_exercise_view_class_init (ChessExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_exercise_view_dispose;
  widget_class->grab_focus = chess_exercise_view_grab_focus;
  widget_class->focus = chess_focus_children;
  widget_class->unroot = chess_exercise_view_unroot;
  install_actions (widget_class);

  closed_signal = g_signal_new ("closed", CHESS_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  chess_load_style ("/io/github/ficheall/Ficheall/learn/exercise-view.css");
  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_BOARD_LAYOUT);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  g_type_ensure (CHESS_TYPE_STAR_ROW);
  gtk_widget_class_set_css_name (widget_class, "exerciseview");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/learn/exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, back_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, rule_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, dots);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, scrolling);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, piece);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, instruction);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, speak_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, choices);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, message);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, extra);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, again_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, replay_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, hint_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, skip_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseView, stars);
  gtk_widget_class_bind_template_callback (widget_class, words_resized_cb);
}

static void
chess_exercise_view_init (ChessExerciseView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (enter_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
chess_exercise_view_new (ChessExerciseSession *session, const char *back_label)
{
  ChessExerciseView *self = g_object_new (CHESS_TYPE_EXERCISE_VIEW, NULL);
  const ChessLesson *lesson = chess_exercise_session_get_lesson (session);
  guint count = chess_exercise_session_count_steps (session);

  self->session = g_object_ref (session);
  self->player = chess_step_player_new (session, self->board, self->message);
  g_signal_connect_swapped (self->player, "shown", G_CALLBACK (shown_cb), self);
  g_object_bind_property (session, "title", self->title, "label", G_BINDING_SYNC_CREATE);

  gtk_widget_set_visible (self->back_button, back_label != NULL);
  gtk_widget_set_tooltip_text (self->back_button, back_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->back_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  back_label, -1);
  if (lesson != NULL && lesson->topic != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->rule_button), "s", lesson->topic);
  if (lesson == NULL)
    chess_exercise_view_set_extra (self, chess_puzzle_tools_new (session));
  for (guint i = 0; i < count; i++)
    add_dot (self, i, count);
  return GTK_WIDGET (self);
}

void
chess_exercise_view_set_extra (ChessExerciseView *self, GtkWidget *widget)
{
  g_return_if_fail (CHESS_IS_EXERCISE_VIEW (self));

  adw_bin_set_child (self->extra, widget);
  gtk_widget_set_visible (GTK_WIDGET (self->extra), widget != NULL);
}
