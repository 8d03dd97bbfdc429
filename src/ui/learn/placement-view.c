#include "ui/learn/placement-view.h"

#include <glib/gi18n.h>

#include "model/stop-names.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/picture.h"
#include "ui/widgets/speak-button.h"

struct _ChessPlacementView
{
  AdwBin parent_instance;

  GtkLabel *heading, *count;
  GtkWidget *gap, *continue_button;
  GtkImage *gap_picture;
  GtkLabel *gap_caption, *gap_title;
  GtkWidget *opponent, *play_button;
  GtkImage *opponent_picture;
  GtkLabel *opponent_title;
  GtkListBox *chapters;
  ChessSpeakButton *speak_button;
};

G_DEFINE_FINAL_TYPE (ChessPlacementView, chess_placement_view, ADW_TYPE_BIN)

static gboolean
chess_placement_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CHESS_PLACEMENT_VIEW (widget)->continue_button) ||
         gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
chess_placement_view_class_init (ChessPlacementViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chess_placement_view_grab_focus;
  widget_class->focus = chess_focus_children;

  g_type_ensure (CHESS_TYPE_SPEAK_BUTTON);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/learn/placement-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, heading);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, count);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, gap);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, continue_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, gap_picture);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, gap_caption);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, gap_title);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, opponent);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, play_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, opponent_picture);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, opponent_title);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, chapters);
  gtk_widget_class_bind_template_child (widget_class, ChessPlacementView, speak_button);
}

static void
chess_placement_view_init (ChessPlacementView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer (
    const ChessStop *stop, GtkWidget *card, GtkImage *picture, GtkLabel *title, GtkWidget *button)
{
  gtk_widget_set_visible (card, stop != NULL);
  if (stop == NULL)
    return;

  chess_show_stop_picture (picture, stop);
  gtk_label_set_text (title, chess_name_stop (stop));
  chess_button_set_action (button, "learn.open::%s", stop->id);
}

/* A chapter of which nothing is known is left out. */
static void
add_chapter (ChessPlacementView *self, const ChessCourseChapter *chapter, const ChessTrack *track)
{
  g_autoptr (GString) known = g_string_new (NULL);
  gboolean all = TRUE;
  GtkWidget *row;

  for (guint i = 0; i < chapter->stops->len; i++)
    {
      const ChessStop *stop = chapter->stops->pdata[i];

      if (stop->lesson != NULL && chess_stop_is_passed (stop, track))
        g_string_append_printf (known, "%s%s", known->len > 0 ? " · " : "", chess_name_stop (stop));
      else if (stop->lesson != NULL)
        all = FALSE;
    }
  if (known->len == 0)
    return;

  row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_object_set (row, "title", chapter->title != NULL ? chess_lesson_translate (chapter->title) : "",
                "subtitle", all ? _ ("You know all of it.") : known->str, NULL);
  if (all)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                             "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                             NULL));
  gtk_list_box_append (self->chapters, row);
  gtk_widget_set_visible (GTK_WIDGET (self->chapters), TRUE);
}

GtkWidget *
chess_placement_view_new (ChessCourseProgress *progress, guint n_known)
{
  ChessPlacementView *self = g_object_new (CHESS_TYPE_PLACEMENT_VIEW, NULL);
  const GPtrArray *chapters = chess_course_progress_get_course (progress)->chapters;
  g_autofree char *count = g_strdup_printf (_ ("Lessons that you can skip: %u"), n_known);
  ChessTrack track = chess_course_progress_get_track (progress);

  gtk_label_set_text (self->count, count);
  offer (chess_course_progress_get_next (progress), self->gap, self->gap_picture, self->gap_title,
         self->continue_button);
  offer (chess_course_progress_suggest_opponent (progress), self->opponent, self->opponent_picture,
         self->opponent_title, self->play_button);
  for (guint i = 0; i < chapters->len; i++)
    add_chapter (self, chapters->pdata[i], &track);
  chess_speak_button_set_labels (self->speak_button, self->continue_button, self->heading,
                                 self->count, self->gap_caption, self->gap_title, NULL);
  return GTK_WIDGET (self);
}
