#include "ui/learn/lesson-view.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "ui/learn/lesson-layout.h"
#include "ui/learn/rating.h"
#include "ui/learn/step-player.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fair-play.h"
#include "ui/widgets/focus.h"
#include "words/names.h"

#define MAX_DOTS 12

struct _ChessLessonView
{
  GtkWidget parent_instance;

  GtkWidget *header, *panel;
  GtkLabel *title;
  GtkBox *dots;
  GtkWidget *rule_button;
  ChessBoard *board;
  GtkScrolledWindow *words;
  GtkImage *piece;
  GtkLabel *instruction;
  GtkFlowBox *choices;
  ChessMessageLine *message;
  GtkWidget *hint_button, *skip_button, *continue_button;
  ChessRating *rating;

  ChessStepPlayer *player;
  GPtrArray *steps;
  int *stars;
  guint index;
  int slips; /* in earlier tries at this step, which were not finished */
  gboolean done;
  gboolean answered;
};

G_DEFINE_FINAL_TYPE (ChessLessonView, chess_lesson_view, GTK_TYPE_WIDGET)

static guint step_shown_signal, step_done_signal, finished_signal;

static const ChessStep *
get_step (ChessLessonView *self)
{
  return self->steps->pdata[self->index];
}

static const ChessRunner *
get_runner (ChessLessonView *self)
{
  return chess_step_player_get_runner (self->player);
}

static GtkWidget *
dot_new (ChessLessonView *self, guint index)
{
  g_autofree char *name = g_strdup_printf (_ ("Step %u of %u"), index + 1, self->steps->len);
  GtkWidget *dot = g_object_new (GTK_TYPE_BUTTON, "focusable", FALSE, "tooltip-text", name,
                                 "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (dot), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  chess_button_set_action (dot, "lesson.go(uint32 %u)", index);
  if (self->stars[index] > 0)
    gtk_widget_add_css_class (dot, "done");
  if (index == self->index)
    gtk_widget_add_css_class (dot, "current");
  return dot;
}

/* A long lesson shows its dots a page at a time. */
static void
update_dots (ChessLessonView *self)
{
  guint first = self->index - self->index % MAX_DOTS;
  GtkWidget *dot;

  while ((dot = gtk_widget_get_first_child (GTK_WIDGET (self->dots))) != NULL)
    gtk_box_remove (self->dots, dot);
  for (guint i = first; i < MIN (first + MAX_DOTS, self->steps->len); i++)
    gtk_box_append (self->dots, dot_new (self, i));
}

static void
fill_choices (ChessLessonView *self)
{
  int count = chess_runner_count_choices (get_runner (self));
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->choices))) != NULL)
    gtk_flow_box_remove (self->choices, child);

  for (int i = 0; i < count; i++)
    {
      GtkWidget *button =
          gtk_button_new_with_label (chess_runner_get_choice (get_runner (self), i));

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
      chess_button_set_action (button, "lesson.choose(%d)", i);
      gtk_flow_box_append (self->choices, button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
    }
  gtk_flow_box_set_max_children_per_line (self->choices, MAX (count, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->choices), count > 0);
}

/* Returns the name of the piece that is to be placed next, or NULL. */
static const char *
update_piece (ChessLessonView *self)
{
  g_autoptr (GdkPaintable) picture = NULL;
  ChessColor color;
  ChessRole role;

  if (chess_runner_get_piece (get_runner (self), &color, &role))
    picture = chess_piece_paintable_new (color, role);
  gtk_image_set_from_paintable (self->piece, picture);
  gtk_widget_set_visible (GTK_WIDGET (self->piece), picture != NULL);
  if (picture == NULL)
    return NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->piece), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  chess_name_piece (color, role), -1);
  return chess_name_piece (color, role);
}

static void
update_buttons (ChessLessonView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean exercise = get_step (self)->kind != CHESS_STEP_SHOW;
  gboolean check = get_step (self)->skips != NULL;

  gtk_widget_action_set_enabled (widget, "lesson.hint", !self->done && !check);
  gtk_widget_action_set_enabled (widget, "lesson.again", !check);
  gtk_widget_set_visible (self->hint_button, !self->done && !check);
  gtk_widget_set_visible (self->skip_button, !self->done && check);
  gtk_widget_set_visible (self->continue_button, self->done);
  gtk_widget_set_visible (GTK_WIDGET (self->rating), self->done && exercise);
  gtk_widget_set_can_target (GTK_WIDGET (self->choices), !self->done);
  gtk_widget_set_can_focus (GTK_WIDGET (self->choices), !self->done);
}

static void
add_speech (GString *speech, const char *text)
{
  if (text != NULL && *text != '\0')
    g_string_append_printf (speech, "%s%s", speech->len > 0 ? "\n" : "", text);
}

/* Otherwise someone who cannot see the stars would have to try every square. */
static void
add_stars (ChessLessonView *self, GString *speech)
{
  g_autoptr (GArray) marks = chess_runner_dup_marks (get_runner (self));

  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, ChessMark, i).shape == CHESS_MARK_STAR)
      {
        add_speech (speech, _ ("Star"));
        add_speech (speech, chess_square_name (g_array_index (marks, ChessMark, i).from));
      }
}

/* Brings the words and buttons up to date. The board, which keeps the focus, reads out @speech and
 * what the learner is now asked. */
static void
update (ChessLessonView *self, GString *speech)
{
  g_autofree char *text = chess_runner_dup_text (get_runner (self));
  int stars = chess_runner_get_stars (get_runner (self));
  g_autofree char *rating = chess_describe_stars (stars);

  self->done = stars > 0;
  self->stars[self->index] = MAX (self->stars[self->index], stars);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  chess_rating_set_stars (self->rating, stars);
  update_buttons (self);
  update_dots (self);

  if (!g_str_equal (text, gtk_label_get_text (self->instruction)))
    add_speech (speech, text);
  gtk_label_set_text (self->instruction, text);
  add_speech (speech, update_piece (self));
  add_stars (self, speech);
  for (int i = 0; !self->done && i < chess_runner_count_choices (get_runner (self)); i++)
    add_speech (speech, chess_runner_get_choice (get_runner (self), i));
  if (self->done && get_step (self)->kind != CHESS_STEP_SHOW)
    add_speech (speech, rating);
  if (self->done)
    add_speech (speech, _ ("Press Enter to continue."));
  chess_board_announce (self->board, speech->str);
}

static void
report_done (ChessLessonView *self)
{
  g_signal_emit (self, step_done_signal, 0, get_step (self),
                 chess_runner_get_stars (get_runner (self)),
                 self->slips + chess_runner_count_slips (get_runner (self)));
}

static void
show_step (ChessLessonView *self, guint index)
{
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autofree char *opening = NULL;
  const ChessStep *step = self->steps->pdata[index];

  self->index = index;
  self->slips = 0;
  self->answered = FALSE;
  chess_step_player_start (self->player, step);
  if (step->start.last_move != CHESS_NO_MOVE)
    opening = chess_describe_move (&step->before, step->start.last_move);
  add_speech (speech, chess_step_player_get_report (self->player));
  add_speech (speech, opening);

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_label_set_text (self->instruction, "");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->words), 0);
  fill_choices (self);
  update (self, speech);

  g_signal_emit (self, step_shown_signal, 0, step);
  if (self->done)
    report_done (self);
}

static void
answered_cb (ChessLessonView *self, int kind, int choice)
{
  g_autoptr (GString) speech = g_string_new (chess_step_player_get_report (self->player));

  self->answered = TRUE;
  update (self, speech);
  if (choice >= 0)
    {
      GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->choices, choice);

      gtk_widget_add_css_class (GTK_WIDGET (child), self->done ? "right" : "wrong");
      gtk_widget_set_sensitive (GTK_WIDGET (child), self->done);
    }

  if (kind == CHESS_FEEDBACK_RIGHT)
    {
      chess_rating_celebrate (self->rating);
      report_done (self);
    }
}

/* Where the words do not all fit, a new message is what has yet to be read. */
static void
words_resized_cb (ChessLessonView *self, GtkAdjustment *adjustment)
{
  if (self->answered)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static void
go_action (GtkWidget *widget, const char *name, GVariant *index)
{
  ChessLessonView *self = CHESS_LESSON_VIEW (widget);

  if (g_variant_get_uint32 (index) < self->steps->len)
    show_step (self, g_variant_get_uint32 (index));
}

static void
previous_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessLessonView *self = CHESS_LESSON_VIEW (widget);

  if (self->index > 0)
    show_step (self, self->index - 1);
}

static void
next_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessLessonView *self = CHESS_LESSON_VIEW (widget);

  if (self->index + 1 < self->steps->len)
    show_step (self, self->index + 1);
  else
    g_signal_emit (self, finished_signal, 0);
}

static void
again_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessLessonView *self = CHESS_LESSON_VIEW (widget);
  int slips = self->done ? 0 : self->slips + chess_runner_count_slips (get_runner (self));

  show_step (self, self->index);
  self->slips = slips;
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (chess_fair_play_check (widget))
    chess_step_player_submit (CHESS_LESSON_VIEW (widget)->player,
                              (ChessAnswer){ CHESS_ANSWER_HINT });
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *choice)
{
  chess_step_player_submit (
      CHESS_LESSON_VIEW (widget)->player,
      (ChessAnswer){ CHESS_ANSWER_CHOICE, .choice = g_variant_get_int32 (choice) });
}

/* Ahead of the board, which would take Enter for its squares. */
static gboolean
enter_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  ChessLessonView *self = CHESS_LESSON_VIEW (widget);

  return self->done && gtk_widget_get_focus_child (widget) == GTK_WIDGET (self->board) &&
         gtk_widget_activate_action (widget, "lesson.next", NULL);
}

static gboolean
chess_lesson_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_LESSON_VIEW (widget)->board));
}

static void
chess_lesson_view_dispose (GObject *object)
{
  ChessLessonView *self = CHESS_LESSON_VIEW (object);

  if (self->player != NULL)
    chess_lesson_view_stop (self);
  g_clear_object (&self->player);
  gtk_widget_dispose_template (GTK_WIDGET (self), CHESS_TYPE_LESSON_VIEW);

  G_OBJECT_CLASS (chess_lesson_view_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "lesson.go", "u", go_action);
  gtk_widget_class_install_action (klass, "lesson.previous", NULL, previous_action);
  gtk_widget_class_install_action (klass, "lesson.next", NULL, next_action);
  gtk_widget_class_install_action (klass, "lesson.again", NULL, again_action);
  gtk_widget_class_install_action (klass, "lesson.hint", NULL, hint_action);
  gtk_widget_class_install_action (klass, "lesson.choose", "i", choose_action);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_Page_Up, 0, "lesson.previous", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Page_Down, 0, "lesson.next", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_z, GDK_CONTROL_MASK, "lesson.again", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_h, GDK_CONTROL_MASK, "lesson.hint", NULL);
}

static void
chess_lesson_view_class_init (ChessLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_lesson_view_dispose;
  widget_class->grab_focus = chess_lesson_view_grab_focus;
  widget_class->focus = chess_focus_children;
  install_actions (widget_class);

  step_shown_signal = g_signal_new ("step-shown", CHESS_TYPE_LESSON_VIEW, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  step_done_signal =
      g_signal_new ("step-done", CHESS_TYPE_LESSON_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_INT);
  finished_signal = g_signal_new ("finished", CHESS_TYPE_LESSON_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (CHESS_TYPE_BOARD);
  g_type_ensure (CHESS_TYPE_MESSAGE_LINE);
  g_type_ensure (CHESS_TYPE_RATING);
  gtk_widget_class_set_css_name (widget_class, "lessonview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, header);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, panel);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, dots);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, rule_button);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, board);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, words);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, piece);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, instruction);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, choices);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, message);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, hint_button);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, skip_button);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonView, rating);
}

static void
chess_lesson_view_init (ChessLessonView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), chess_lesson_layout_new ());

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (enter_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->words), "changed",
                           G_CALLBACK (words_resized_cb), self, G_CONNECT_SWAPPED);

  self->player = chess_step_player_new (self->board, self->message);
  g_signal_connect_swapped (self->player, "answered", G_CALLBACK (answered_cb), self);
}

void
chess_lesson_view_start (ChessLessonView *self,
                         const char *title,
                         const char *topic,
                         GPtrArray *steps,
                         guint first,
                         const ChessStanding *standing)
{
  chess_lesson_view_stop (self);
  self->steps = g_ptr_array_ref (steps);
  self->stars = g_new0 (int, steps->len);
  for (guint i = 0; standing != NULL && i < steps->len; i++)
    self->stars[i] =
        chess_standing_get_progress (standing, ((ChessStep *) steps->pdata[i])->key)->stars;

  gtk_label_set_text (self->title, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->rule_button), "s",
                                    topic != NULL ? topic : "learning");
  show_step (self, first);
}

void
chess_lesson_view_stop (ChessLessonView *self)
{
  chess_step_player_stop (self->player);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_clear_pointer (&self->stars, g_free);
}

const int *
chess_lesson_view_get_stars (ChessLessonView *self)
{
  return self->stars;
}
