#include "ui/profiles/learner-row.h"

#include <glib/gi18n.h>

#include "model/course-progress.h"
#include "store/learner-file.h"
#include "ui/profiles/avatar.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/dialogs.h"

struct _ChessLearnerRow
{
  GtkListBoxRow parent_instance;

  ChessAvatar *avatar;
  GtkLabel *count, *hard;
  GtkProgressBar *bar;
  GtkMenuButton *more;
  GMenuModel *menu;

  ChessModel *model;
  ChessLearner *learner;
  ChessCourseProgress *progress;
};

G_DEFINE_FINAL_TYPE (ChessLearnerRow, chess_learner_row, GTK_TYPE_LIST_BOX_ROW)

enum
{
  PROP_LEARNER = 1,
};

static const char *
get_name (GtkWidget *widget)
{
  return chess_learner_get_display_name (CHESS_LEARNER_ROW (widget)->learner);
}

static void
renamed_cb (GtkWidget *widget, const char *name)
{
  chess_learner_set_name (CHESS_LEARNER_ROW (widget)->learner, name);
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessQuestion question = { .heading = _ ("Learner’s Name"), .accept = _ ("_Save") };

  chess_ask_for_text (widget, &question, get_name (widget), CHESS_LEARNER_MAX_NAME, renamed_cb);
}

static void
delete_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessLearnerRow *self = CHESS_LEARNER_ROW (widget);

  if (accepted)
    chess_model_delete_learner (self->model, self->learner);
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* Translators: %s is a learner's name. */
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), get_name (widget));
  ChessQuestion question = {
    .heading = heading,
    .body = _ ("Their stars and games will be lost for ever."),
    .accept = _ ("_Delete"),
    .destructive = TRUE,
  };

  chess_ask (widget, &question, delete_answered_cb);
}

static void
exported_cb (GObject *learner, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  chess_learner_export_finish (CHESS_LEARNER (learner), result, &error);
  chess_show_saved (window, error);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_learner_export_async (CHESS_LEARNER_ROW (widget)->learner, file, exported_cb,
                              g_object_ref (gtk_widget_get_root (widget)));
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *file_name = g_strconcat (get_name (widget), "." CHESS_LEARNER_FILE_SUFFIX, NULL);

  chess_choose_file_to_save (widget, _ ("Save to a File…"), file_name, file_chosen_cb);
}

static char *
describe_hard (ChessCourseProgress *progress)
{
  g_autoptr (GPtrArray) hard = chess_course_progress_list_hard (progress);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < hard->len; i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? " · " : "",
                            chess_lesson_translate (((ChessLesson *) hard->pdata[i])->title));

  /* Translators: %s is a list of the titles of lessons. */
  return hard->len > 0 ? g_strdup_printf (_ ("Finds hard: %s"), titles->str) : g_strdup ("");
}

static void
progress_changed_cb (ChessLearnerRow *self)
{
  g_autofree char *count = chess_course_progress_dup_summary (self->progress);
  g_autofree char *hard = describe_hard (self->progress);
  g_autofree char *description = g_strjoin ("\n", count, hard, NULL);

  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->hard, hard);
  gtk_widget_set_visible (GTK_WIDGET (self->hard), *hard != '\0');
  gtk_progress_bar_set_fraction (self->bar, chess_course_progress_get_fraction (self->progress));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
show_look (ChessLearnerRow *self)
{
  chess_avatar_set_look (self->avatar,
                         chess_look_among (chess_model_get_learners (self->model), self->learner));
}

static void
learner_changed_cb (ChessLearnerRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  get_name (GTK_WIDGET (self)), -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_CHECKED,
                               chess_learner_is_current (self->learner), -1);
}

static void
chess_learner_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_LEARNER_ROW (object)->learner);
}

static void
chess_learner_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_LEARNER_ROW (object)->learner = g_value_dup_object (value);
}

static void
chess_learner_row_constructed (GObject *object)
{
  ChessLearnerRow *self = CHESS_LEARNER_ROW (object);

  G_OBJECT_CLASS (chess_learner_row_parent_class)->constructed (object);

  self->progress = chess_course_progress_new (self->learner);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (progress_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->learner, "notify", G_CALLBACK (learner_changed_cb), self,
                           G_CONNECT_SWAPPED);
  progress_changed_cb (self);
  learner_changed_cb (self);
}

static void
chess_learner_row_dispose (GObject *object)
{
  ChessLearnerRow *self = CHESS_LEARNER_ROW (object);

  g_clear_object (&self->progress);
  g_clear_object (&self->model);
  g_clear_object (&self->learner);

  G_OBJECT_CLASS (chess_learner_row_parent_class)->dispose (object);
}

static void
chess_learner_row_class_init (ChessLearnerRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = chess_learner_row_get_property;
  object_class->set_property = chess_learner_row_set_property;
  object_class->constructed = chess_learner_row_constructed;
  object_class->dispose = chess_learner_row_dispose;

  g_object_class_install_property (
      object_class, PROP_LEARNER,
      g_param_spec_object ("learner", NULL, NULL, CHESS_TYPE_LEARNER,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "learner.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "learner.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "learner.delete", NULL, delete_action);

  g_type_ensure (CHESS_TYPE_AVATAR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/profiles/learner-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, count);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, hard);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, bar);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, more);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, menu);
}

static void
chess_learner_row_init (ChessLearnerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_set_menu_lazily (self->more, self->menu);
}

GtkWidget *
chess_learner_row_new (ChessModel *model, ChessLearner *learner)
{
  ChessLearnerRow *self = g_object_new (CHESS_TYPE_LEARNER_ROW, "learner", learner, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (chess_model_get_learners (model), "items-changed",
                           G_CALLBACK (show_look), self, G_CONNECT_SWAPPED);
  show_look (self);
  return GTK_WIDGET (self);
}

ChessLearner *
chess_learner_row_get_learner (ChessLearnerRow *self)
{
  return self->learner;
}
