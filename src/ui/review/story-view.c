#include "ui/review/story-view.h"

#include <glib/gi18n.h>

#include "learn/course.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/speak-button.h"
#include "words/advice/story.h"
#include "words/names.h"
#include "words/skills.h"

struct _ChessStoryView
{
  AdwBin parent_instance;

  GtkLabel *player;
  GtkFlowBox *cards;
  GtkWidget *strength_card, *strength_button;
  GtkLabel *strength;
  GtkWidget *weakness_card, *lesson_button;
  GtkLabel *skill, *weakness;
  ChessSpeakButton *strength_speaker, *weakness_speaker;
};

G_DEFINE_FINAL_TYPE (ChessStoryView, chess_story_view, ADW_TYPE_BIN)

static void
chess_story_view_class_init (ChessStoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/review/story-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, player);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, cards);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, strength_card);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, strength_button);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, strength);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, weakness_card);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, skill);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, weakness);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, strength_speaker);
  gtk_widget_class_bind_template_child (widget_class, ChessStoryView, weakness_speaker);
}

static void
chess_story_view_init (ChessStoryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_story_view_new (ChessGameReview *review, ChessColor side)
{
  ChessStoryView *self = g_object_new (CHESS_TYPE_STORY_VIEW, NULL);
  ChessStory story = chess_game_review_tell (review, side);
  const ChessLesson *lesson = chess_course_find_skill (chess_course_get_default (), story.skill);
  const char *weakness = story.n_errors > 0 ? chess_describe_weakness (&story)
                                            : _ ("The coach found no errors this time.");

  gtk_label_set_text (self->player, chess_name_color (side));
  gtk_widget_set_visible (GTK_WIDGET (self->player), chess_game_review_has_both_sides (review));

  gtk_label_set_text (self->strength, chess_describe_strength (&story));
  gtk_widget_set_visible (self->strength_card, story.strength != CHESS_STRENGTH_NONE);
  gtk_widget_set_visible (self->strength_button, story.strength_ply >= 0);
  chess_button_set_action (self->strength_button, "review.show-move(%d)", story.strength_ply);

  gtk_label_set_text (self->weakness, weakness);
  gtk_widget_set_visible (self->weakness_card, weakness != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->skill), lesson != NULL);
  gtk_widget_set_visible (self->lesson_button, lesson != NULL);
  if (lesson != NULL)
    {
      gtk_label_set_text (self->skill, chess_name_skill (story.skill));
      chess_button_set_action (self->lesson_button, "win.open-lesson::%s", lesson->id);
    }

  chess_speak_button_set_labels (self->strength_speaker, self->strength_button, self->strength,
                                 NULL);
  chess_speak_button_set_labels (self->weakness_speaker, self->lesson_button, self->skill,
                                 self->weakness, NULL);

  if (story.strength == CHESS_STRENGTH_NONE || weakness == NULL)
    gtk_flow_box_set_max_children_per_line (self->cards, 1);

  /* Tab would stop dead at a card that had nothing to take the focus. */
  gtk_widget_set_focusable (self->strength_card, story.strength_ply < 0);
  gtk_widget_set_focusable (self->weakness_card, lesson == NULL);
  return GTK_WIDGET (self);
}
