#include "ui/learn/path-view.h"

#include <glib/gi18n.h>

#include "ui/learn/lesson-card.h"
#include "ui/learn/picture.h"
#include "ui/widgets/focus.h"

struct _ChessPathView
{
  AdwBin parent_instance;

  GtkImage *picture;
  GtkLabel *caption, *title;
  GtkButton *continue_button;
  GtkWidget *practice_button, *placement_button;
  GtkBox *chapters;

  ChessCourseProgress *progress;
  GHashTable *cards; /* from each lesson to its card */
  GtkWidget *next_card;
};

G_DEFINE_FINAL_TYPE (ChessPathView, chess_path_view, ADW_TYPE_BIN)

enum
{
  PROP_PROGRESS = 1,
};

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

  for (guint i = 0; i < chapter->stops->len; i++)
    {
      const ChessLesson *lesson = ((ChessStop *) chapter->stops->pdata[i])->lesson;
      GtkWidget *card = chess_lesson_card_new (self->progress, lesson);

      gtk_flow_box_append (cards, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
      g_hash_table_insert (self->cards, (gpointer) lesson, card);
    }
  gtk_box_append (self->chapters, GTK_WIDGET (gtk_builder_get_object (builder, "chapter")));
}

static void
show_next (ChessPathView *self, const ChessLesson *next, gboolean begun)
{
  if (self->next_card != NULL)
    gtk_widget_remove_css_class (self->next_card, "next");
  self->next_card = g_hash_table_lookup (self->cards, next);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), next != NULL);
  if (next == NULL)
    {
      gtk_image_set_from_icon_name (self->picture, "ficheall-trophy-symbolic");
      gtk_label_set_text (self->title, _ ("You have done every lesson!"));
      gtk_button_set_label (self->continue_button, _ ("Choose an Opponent"));
      return;
    }

  gtk_widget_add_css_class (self->next_card, "next");
  chess_show_lesson_picture (self->picture, next);
  gtk_label_set_text (self->title, chess_lesson_translate (next->title));
  gtk_button_set_label (self->continue_button, begun ? _ ("Continue") : _ ("Start"));
}

/* Also whenever it comes into view, since practice falls due as time passes. */
static void
update (ChessPathView *self)
{
  ChessCourseProgress *progress = self->progress;
  const ChessLesson *next = chess_course_progress_get_next (progress);
  double fraction = chess_course_progress_get_fraction (progress);
  g_autoptr (GPtrArray) due =
      chess_course_progress_list_due (progress, g_get_real_time () / G_USEC_PER_SEC);

  show_next (self, next, fraction > 0 || chess_course_progress_find_step (progress, next) > 0);
  gtk_widget_set_visible (self->practice_button, due->len > 0);
  gtk_widget_set_visible (self->placement_button,
                          chess_course_progress_get_course (progress)->placement != NULL &&
                              fraction < 0.25);
}

static gboolean
has_text (ChessPathView *self, const char *text)
{
  return text != NULL;
}

static gboolean
chess_path_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHESS_PATH_VIEW (widget)->continue_button));
}

static void
chess_path_view_constructed (GObject *object)
{
  ChessPathView *self = CHESS_PATH_VIEW (object);
  const GPtrArray *chapters = chess_course_progress_get_course (self->progress)->chapters;

  G_OBJECT_CLASS (chess_path_view_parent_class)->constructed (object);

  for (guint i = 0; i < chapters->len; i++)
    add_chapter (self, chapters->pdata[i], i + 1);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

static void
chess_path_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_PATH_VIEW (object)->progress);
}

static void
chess_path_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_PATH_VIEW (object)->progress = g_value_dup_object (value);
}

static void
chess_path_view_finalize (GObject *object)
{
  g_object_unref (CHESS_PATH_VIEW (object)->progress);
  g_hash_table_unref (CHESS_PATH_VIEW (object)->cards);

  G_OBJECT_CLASS (chess_path_view_parent_class)->finalize (object);
}

static void
chess_path_view_class_init (ChessPathViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = chess_path_view_constructed;
  object_class->get_property = chess_path_view_get_property;
  object_class->set_property = chess_path_view_set_property;
  object_class->finalize = chess_path_view_finalize;
  widget_class->grab_focus = chess_path_view_grab_focus;
  widget_class->focus = chess_focus_children;

  g_object_class_install_property (
      object_class, PROP_PROGRESS,
      g_param_spec_object ("progress", NULL, NULL, CHESS_TYPE_COURSE_PROGRESS,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "pathview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/path-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, picture);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, caption);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, practice_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, placement_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPathView, chapters);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
}

static void
chess_path_view_init (ChessPathView *self)
{
  self->cards = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_path_view_new (ChessCourseProgress *progress)
{
  return g_object_new (CHESS_TYPE_PATH_VIEW, "progress", progress, NULL);
}
