#include "ui/learn/end-view.h"

#include <glib/gi18n.h>

#include "board/sound.h"
#include "learn/drill.h"
#include "model/puzzle-picker.h"
#include "model/stop-names.h"
#include "ui/learn/star-row.h"
#include "ui/today/name-prompt.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/picture.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/speak-button.h"

struct _ChessEndView
{
  AdwBin parent_instance;

  ChessStarRow *stars;
  GtkLabel *heading, *text;
  GtkImage *picture;
  GtkLabel *caption, *next_title;
  GtkButton *next_button;
  GtkWidget *round_button, *more_button;
  AdwBin *name_holder;
  ChessConfetti *confetti;
  ChessSpeakButton *speak_button;
};

G_DEFINE_FINAL_TYPE (ChessEndView, chess_end_view, ADW_TYPE_BIN)

static gboolean
chess_end_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_END_VIEW (widget)->next_button));
}

static void
chess_end_view_class_init (ChessEndViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chess_end_view_grab_focus;
  widget_class->focus = chess_focus_children;

  g_type_ensure (CHESS_TYPE_CONFETTI);
  g_type_ensure (CHESS_TYPE_STAR_ROW);
  gtk_widget_class_set_css_name (widget_class, "endview");
  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/end-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, stars);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, text);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, picture);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, caption);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, next_title);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, round_button);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, more_button);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, name_holder);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, confetti);
  gtk_widget_class_bind_template_child (widget_class, ChessEndView, speak_button);
}

static void
chess_end_view_init (ChessEndView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer_stop (ChessEndView *self, const ChessStop *stop, gboolean again)
{
  GtkActionable *button = GTK_ACTIONABLE (self->next_button);

  chess_show_stop_picture (self->picture, stop);
  gtk_label_set_text (self->caption, stop->lesson != NULL && !again ? _ ("Next Lesson")
                                                                    : chess_name_stop_kind (stop));
  gtk_label_set_text (self->next_title, chess_name_stop (stop));
  gtk_button_set_label (self->next_button, again ? _ ("Try Again") : _ ("Continue"));
  gtk_actionable_set_action_target (button, "s", stop->id);
  gtk_actionable_set_action_name (button, "learn.open");
}

static void
offer_game (ChessEndView *self, gboolean first)
{
  GtkActionable *button = GTK_ACTIONABLE (self->next_button);

  gtk_image_set_from_icon_name (self->picture, "ficheall-trophy-symbolic");
  gtk_label_set_text (self->next_title, _ ("Ready for a real game?"));
  gtk_button_set_label (self->next_button, first ? _ ("Start") : _ ("Choose an Opponent"));
  gtk_actionable_set_action_name (button, first ? "win.play-random" : "win.new-game");
}

static void
offer_plan (ChessEndView *self, const ChessPlan *plan)
{
  GtkActionable *button = GTK_ACTIONABLE (self->next_button);
  int next = chess_plan_find_next (plan);
  const ChessTask *task = next >= 0 ? chess_plan_get_task (plan, next) : NULL;

  if (task != NULL && task->kind == CHESS_TASK_STOP)
    chess_show_stop_picture (self->picture, task->stop);
  else if (task != NULL && task->kind == CHESS_TASK_GAME)
    chess_show_portrait (self->picture, &(ChessSeat){ CHESS_SEAT_LEVEL, task->opponent },
                         CHESS_BLACK);
  else
    gtk_image_set_from_icon_name (self->picture, task != NULL ? "ficheall-coach-thinking"
                                                              : "ficheall-coach-happy");
  gtk_label_set_text (self->caption, task != NULL ? task->reason : NULL);
  gtk_label_set_text (self->next_title,
                      task != NULL ? chess_task_get_title (task) : _ ("That is all for today!"));
  gtk_button_set_label (self->next_button, _ ("Continue"));
  gtk_actionable_set_action_name (button, "win.continue-today");
}

/* More Like This stands for the first drill, so any others are named. */
static void
add_drills (ChessEndView *self, guint methods)
{
  GtkWidget *last = self->more_button;

  for (int method = g_bit_nth_lsf (methods, -1); method > 0;
       method = g_bit_nth_lsf (methods, method))
    {
      GtkWidget *button = gtk_button_new_with_label (chess_drill_get_title (method));

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                    GTK_JUSTIFY_CENTER, NULL);
      gtk_widget_add_css_class (button, "pill");
      gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
      chess_button_set_action (button, "win.drill(%d)", method);
      gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (last)), button, last);
      last = button;
    }
}

/* A drill of each ending that @lesson teaches, or else puzzles, if its skill is in @themes. */
static void
offer_more (ChessEndView *self, const ChessLesson *lesson, ChessSkillSet themes)
{
  guint drills = chess_lesson_get_drills (lesson);
  int method = g_bit_nth_lsf (drills, -1);
  ChessSkill skill = chess_skill_set_get_main (lesson->skills & themes);

  if (method > 0)
    chess_button_set_action (self->more_button, "win.drill(%d)", method);
  else if (skill != CHESS_SKILL_NONE)
    chess_button_set_action (self->more_button, "win.puzzles(('%s', uint32 0))",
                             chess_skill_to_string (skill));
  gtk_widget_set_visible (self->more_button, method > 0 || skill != CHESS_SKILL_NONE);
  add_drills (self, drills & (drills - 1));
}

static void
celebrate_cb (ChessEndView *self)
{
  g_signal_handlers_disconnect_by_func (self, celebrate_cb, NULL);
  chess_star_row_celebrate (self->stars);
  chess_confetti_throw (self->confetti);
  chess_sound_play (CHESS_SOUND_END);
}

GtkWidget *
chess_end_view_new (ChessModel *model, const ChessLessonEnd *end, const ChessPlan *plan)
{
  ChessEndView *self = g_object_new (CHESS_TYPE_END_VIEW, NULL);

  gtk_label_set_text (self->heading, end->heading);
  gtk_label_set_text (self->text, end->text);
  chess_star_row_set_stars (self->stars, end->stars);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), end->stars > 0);
  if (end->stars > 0)
    g_signal_connect_after (self, "map", G_CALLBACK (celebrate_cb), NULL);

  if (plan != NULL)
    offer_plan (self, plan);
  else if (end->first_game || end->next == NULL)
    offer_game (self, end->first_game);
  else
    offer_stop (self, end->next, end->again);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), *gtk_label_get_text (self->caption) != '\0');

  gtk_widget_set_visible (self->round_button, end->way_round != NULL);
  if (end->way_round != NULL)
    chess_button_set_action (self->round_button, "learn.open::%s", end->way_round->id);
  if (end->lesson != NULL)
    offer_more (self, end->lesson, chess_list_puzzle_themes (chess_model_get_puzzles (model)));
  if (end->asks_name)
    adw_bin_set_child (self->name_holder, chess_name_prompt_new (chess_model_get_learner (model)));

  chess_speak_button_set_labels (self->speak_button, GTK_WIDGET (self->next_button), self->heading,
                                 self->text, self->caption, self->next_title, NULL);
  return GTK_WIDGET (self);
}
