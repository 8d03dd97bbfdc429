#include "ui/learn/path-view.h"

#include <glib/gi18n.h>

#include "ui/learn/lesson-card.h"
#include "ui/learn/picture.h"
#include "ui/widgets/focus.h"

struct _ChessPathView
{
  AdwBin parent_instance;

  GtkWidget *file_bar;
  GtkLabel *file_name;
  GtkImage *picture;
  GtkLabel *caption, *title, *count;
  GtkProgressBar *progress;
  GtkButton *continue_button;
  GtkWidget *practice_button, *placement_button;
  GtkBox *chapters;

  const ChessCourse *course;
  GPtrArray *cards; /* one for each lesson, in order */
};

G_DEFINE_FINAL_TYPE (ChessPathView, chess_path_view, ADW_TYPE_BIN)

static void
add_chapter (ChessPathView *self, const ChessCourseChapter *chapter, guint number)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/ficheall/Ficheall/learn/chapter.ui");
  GtkFlowBox *cards = GTK_FLOW_BOX (gtk_builder_get_object (builder, "cards"));
  g_autofree char *numeral = g_strdup_printf ("%u", number);

  g_object_set (gtk_builder_get_object (builder, "heading"), "visible", chapter->title != NULL,
                NULL);
  g_object_set (gtk_builder_get_object (builder, "number"), "label", numeral, NULL);
  if (chapter->title != NULL)
    g_object_set (gtk_builder_get_object (builder, "title"), "label",
                  chess_lesson_translate (chapter->title), NULL);

  for (guint i = 0; i < chapter->lessons->len; i++)
    {
      GtkWidget *card = chess_lesson_card_new (chapter->lessons->pdata[i]);

      gtk_flow_box_append (cards, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
      g_ptr_array_add (self->cards, card);
    }
  gtk_box_append (self->chapters, GTK_WIDGET (gtk_builder_get_object (builder, "chapter")));
}

static void
show_next (ChessPathView *self, const ChessLesson *next, gboolean begun)
{
  gtk_widget_set_visible (GTK_WIDGET (self->caption), next != NULL);
  if (next == NULL)
    {
      gtk_image_set_from_icon_name (self->picture, "ficheall-trophy-symbolic");
      gtk_label_set_text (self->title, _ ("You have done every lesson!"));
      gtk_button_set_label (self->continue_button, _ ("Choose an Opponent"));
      return;
    }

  chess_show_lesson_picture (self->picture, next);
  gtk_label_set_text (self->title, chess_lesson_translate (next->title));
  gtk_button_set_label (self->continue_button, begun ? _ ("Continue") : _ ("Start"));
}

static gboolean
chess_path_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_PATH_VIEW (widget)->continue_button));
}

static void
chess_path_view_finalize (GObject *object)
{
  g_ptr_array_unref (CHESS_PATH_VIEW (object)->cards);

  G_OBJECT_CLASS (chess_path_view_parent_class)->finalize (object);
}

static void
chess_path_view_class_init (ChessPathViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_path_view_finalize;
  widget_class->grab_focus = chess_path_view_grab_focus;
  widget_class->focus = chess_focus_children;

  gtk_widget_class_set_css_name (widget_class, "pathview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/path-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, file_bar);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, file_name);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, picture);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, caption);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, count);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, progress);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, practice_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, placement_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, chapters);
}

static void
chess_path_view_init (ChessPathView *self)
{
  self->cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chess_path_view_show (ChessPathView *self, const ChessStanding *standing)
{
  const ChessCourse *course = standing->course;
  const ChessLesson *next = chess_standing_get_next (standing);
  g_autoptr (GPtrArray) due = chess_standing_list_due (standing);
  double fraction;
  g_autofree char *count = chess_standing_describe (standing, &fraction);

  if (course != self->course)
    {
      chess_path_view_clear (self);
      self->course = course;
      for (guint i = 0; i < course->chapters->len; i++)
        add_chapter (self, course->chapters->pdata[i], i + 1);
    }
  for (guint i = 0; i < self->cards->len; i++)
    chess_lesson_card_update (self->cards->pdata[i], standing, course->lessons->pdata[i] == next);

  show_next (self, next, fraction > 0 || chess_standing_find_step (standing, next) > 0);
  gtk_label_set_text (self->count, count);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (self->practice_button, due->len > 0);
  gtk_widget_set_visible (self->placement_button, course->placement != NULL && fraction < 0.25);
  gtk_widget_set_visible (self->file_bar, standing->file_name != NULL);
  gtk_label_set_text (self->file_name, standing->file_name != NULL ? standing->file_name : "");
}

void
chess_path_view_clear (ChessPathView *self)
{
  GtkWidget *chapter;

  while ((chapter = gtk_widget_get_first_child (GTK_WIDGET (self->chapters))) != NULL)
    gtk_box_remove (self->chapters, chapter);
  g_ptr_array_set_size (self->cards, 0);
  self->course = NULL;
}
