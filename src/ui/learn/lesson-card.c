#include "ui/learn/lesson-card.h"

#include <glib/gi18n.h>

#include "learn/remarks.h"
#include "ui/learn/picture.h"
#include "ui/learn/star-row.h"

struct _ChessLessonCard
{
  GtkButton parent_instance;

  GtkImage *picture;
  GtkWidget *tick;
  GtkLabel *title;
  ChessStarRow *stars;

  const ChessLesson *lesson;
};

G_DEFINE_FINAL_TYPE (ChessLessonCard, chess_lesson_card, GTK_TYPE_BUTTON)

static void
chess_lesson_card_class_init (ChessLessonCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHESS_TYPE_STAR_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/lesson-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLessonCard, picture);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonCard, tick);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonCard, title);
  gtk_widget_class_bind_template_child (widget_class, ChessLessonCard, stars);
}

static void
chess_lesson_card_init (ChessLessonCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
update (ChessLessonCard *self, ChessCourseProgress *progress)
{
  int stars = chess_course_progress_get_stars (progress, self->lesson);
  gboolean done = chess_course_progress_is_done (progress, self->lesson);
  g_autofree char *description = chess_describe_stars (stars);

  chess_star_row_set_stars (self->stars, stars);
  gtk_widget_set_visible (self->tick, done);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  done && stars == 0 ? _ ("Skipped") : description, -1);
}

GtkWidget *
chess_lesson_card_new (ChessCourseProgress *progress, const ChessLesson *lesson)
{
  ChessLessonCard *self = g_object_new (CHESS_TYPE_LESSON_CARD, NULL);
  const char *title = chess_lesson_translate (lesson->title);

  self->lesson = lesson;
  gtk_label_set_text (self->title, title);
  chess_show_lesson_picture (self->picture, lesson);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", lesson->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "learn.open");

  g_signal_connect_object (progress, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, progress);
  return GTK_WIDGET (self);
}
