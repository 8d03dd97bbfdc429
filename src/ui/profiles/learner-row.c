#include "ui/profiles/learner-row.h"

#include <glib/gi18n.h>

#include "store/transfer.h"
#include "ui/learn/standing.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/session.h"

struct _ChessLearnerRow
{
  GtkListBoxRow parent_instance;

  AdwAvatar *avatar;
  GtkLabel *name, *count, *hard;
  GtkWidget *tick;
  GtkProgressBar *progress;

  char *id;
};

G_DEFINE_FINAL_TYPE (ChessLearnerRow, chess_learner_row, GTK_TYPE_LIST_BOX_ROW)

static void
renamed_cb (GtkWidget *widget, const char *name)
{
  chess_session_rename_learner (chess_session_get (), CHESS_LEARNER_ROW (widget)->id, name);
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessQuestion question = { .heading = _ ("Learner’s Name"), .accept = _ ("_Save") };

  chess_ask_for_text (widget, &question, gtk_label_get_text (CHESS_LEARNER_ROW (widget)->name),
                      CHESS_LEARNER_MAX_NAME, renamed_cb);
}

static void
delete_answered_cb (GtkWidget *widget, gboolean accepted)
{
  if (accepted)
    chess_session_delete_learner (chess_session_get (), CHESS_LEARNER_ROW (widget)->id);
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* Translators: %s is a learner's name. */
  g_autofree char *heading =
      g_strdup_printf (_ ("Delete “%s”?"), gtk_label_get_text (CHESS_LEARNER_ROW (widget)->name));
  ChessQuestion question = {
    .heading = heading,
    .body = _ ("Their stars and games will be lost for ever."),
    .accept = _ ("_Delete"),
    .destructive = TRUE,
  };

  chess_ask (widget, &question, delete_answered_cb);
}

static void
exported_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessProfile) learner = chess_store_read_finish (CHESS_STORE (store), result, &error);

  if (!gtk_widget_get_mapped (window))
    return;

  if (learner != NULL)
    chess_show_toast (window, _ ("Saved"));
  else
    chess_show_error (window, _ ("Not Saved"), error->message);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_store_export_learner_async (chess_session_get_store (chess_session_get ()),
                                    CHESS_LEARNER_ROW (widget)->id, file, exported_cb,
                                    g_object_ref (gtk_widget_get_root (widget)));
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *file_name = g_strconcat (gtk_label_get_text (CHESS_LEARNER_ROW (widget)->name),
                                            "." CHESS_LEARNER_FILE_SUFFIX, NULL);

  chess_choose_file_to_save (widget, _ ("Save to a File…"), file_name, file_chosen_cb);
}

static void
chess_learner_row_finalize (GObject *object)
{
  g_free (CHESS_LEARNER_ROW (object)->id);

  G_OBJECT_CLASS (chess_learner_row_parent_class)->finalize (object);
}

static void
chess_learner_row_class_init (ChessLearnerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_learner_row_finalize;

  gtk_widget_class_install_action (widget_class, "learner.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "learner.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "learner.delete", NULL, delete_action);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/profiles/learner-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, name);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, count);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, hard);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, tick);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnerRow, progress);
}

static void
chess_learner_row_init (ChessLearnerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_hard (const ChessStanding *standing)
{
  g_autoptr (GPtrArray) hard = chess_standing_list_hard (standing);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < hard->len; i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? " · " : "",
                            chess_lesson_translate (((ChessLesson *) hard->pdata[i])->title));

  /* Translators: %s is a list of the titles of lessons. */
  return hard->len > 0 ? g_strdup_printf (_ ("Finds hard: %s"), titles->str) : g_strdup ("");
}

GtkWidget *
chess_learner_row_new (const ChessProfile *learner)
{
  ChessLearnerRow *self = g_object_new (CHESS_TYPE_LEARNER_ROW, NULL);
  ChessStanding standing = { chess_course_get_default (), learner };
  gboolean current = learner == chess_session_get_learner (chess_session_get ());
  const char *name = chess_name_learner (learner);
  double fraction;
  g_autofree char *count = chess_standing_describe (&standing, &fraction);
  g_autofree char *hard = describe_hard (&standing);
  g_autofree char *description = g_strjoin ("\n", count, hard, NULL);

  self->id = g_strdup (learner->id);
  adw_avatar_set_text (self->avatar, name);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->hard, hard);
  gtk_widget_set_visible (GTK_WIDGET (self->hard), *hard != '\0');
  gtk_widget_set_visible (self->tick, current);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_CHECKED, current, -1);
  return GTK_WIDGET (self);
}

const char *
chess_learner_row_get_id (ChessLearnerRow *self)
{
  return self->id;
}
