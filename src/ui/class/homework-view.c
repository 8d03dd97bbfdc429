#include "ui/class/homework-view.h"

#include <glib/gi18n.h>

#include "ui/class/homework-form.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screens.h"

#define PUPIL_KEY "chess-pupil"
#define TICK_KEY "chess-tick"

struct _ChessHomeworkView
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkListBox *pupils;

  ChessModel *model;
  ChessHomeworkDesk *desk;
  ChessAssignment *assignment;
};

G_DEFINE_FINAL_TYPE (ChessHomeworkView, chess_homework_view, ADW_TYPE_BIN)

static char *
describe_work (ChessAssignment *assignment, ChessPupil *pupil)
{
  const GPtrArray *tasks = chess_assignment_get_tasks (assignment);
  gint64 since = chess_assignment_get_received (assignment, chess_pupil_get_id (pupil));
  GString *text = g_string_new (since == 0 ? _ ("Gets it when next in the room") : NULL);

  for (guint i = 0; since != 0 && i < tasks->len; i++)
    {
      const ChessHomeworkTask *task = tasks->pdata[i];
      ChessHomeworkResult result = chess_homework_task_mark (
          task, chess_pupil_get_dossier (pupil).attempts, since, G_MAXINT64);

      /* Translators: a part of some homework, and how many of its exercises a pupil has solved. */
      g_string_append_printf (text, _ ("%s: %d of %d (with no help: %d)"),
                              chess_homework_task_get_title (task), result.solved, task->goal,
                              result.unaided);
      g_string_append_c (text, '\n');
    }

  return g_strchomp (g_string_free (text, FALSE));
}

static void
update (ChessHomeworkView *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->pupils, i)) != NULL; i++)
    {
      ChessPupil *pupil = g_object_get_data (G_OBJECT (row), PUPIL_KEY);
      g_autofree char *text = describe_work (self->assignment, pupil);

      adw_action_row_set_subtitle (ADW_ACTION_ROW (row), text);
      gtk_widget_set_visible (
          g_object_get_data (G_OBJECT (row), TICK_KEY),
          chess_assignment_is_finished (self->assignment, chess_pupil_get_id (pupil),
                                        chess_pupil_get_dossier (pupil).attempts));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->pupils),
                          gtk_list_box_get_row_at_index (self->pupils, 0) != NULL);
}

static GtkWidget *
create_row (gpointer pupil, gpointer unused)
{
  GObject *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *tick = gtk_image_new_from_icon_name ("object-select-symbolic");

  gtk_widget_add_css_class (tick, "success");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tick), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Done"),
                                  -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), tick);
  g_object_bind_property (pupil, "name", row, "title", G_BINDING_SYNC_CREATE);
  g_object_set_data_full (row, PUPIL_KEY, g_object_ref (pupil), g_object_unref);
  g_object_set_data (row, TICK_KEY, tick);
  return GTK_WIDGET (row);
}

static gboolean
is_set_for (gpointer pupil, gpointer assignment)
{
  return chess_assignment_is_for (assignment, chess_pupil_get_id (pupil));
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessHomeworkView *self = CHESS_HOMEWORK_VIEW (widget);

  chess_push_screen (
      widget,
      chess_homework_form_new (self->model, self->desk, CHESS_FORM_WORKSHEETS, self->assignment),
      _ ("Worksheets"));
}

static void
remove_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessHomeworkView *self = CHESS_HOMEWORK_VIEW (widget);

  if (!accepted)
    return;

  chess_homework_desk_remove (self->desk, self->assignment);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = { _ ("Remove This Homework?"),
                             _ ("Pupils keep the work that they have done."), _ ("_Remove"),
                             .destructive = TRUE };

  chess_ask (widget, &question, remove_answered_cb);
}

static void
chess_homework_view_finalize (GObject *object)
{
  ChessHomeworkView *self = CHESS_HOMEWORK_VIEW (object);

  g_object_unref (self->assignment);
  g_object_unref (self->desk);
  g_object_unref (self->model);

  G_OBJECT_CLASS (chess_homework_view_parent_class)->finalize (object);
}

static void
chess_homework_view_class_init (ChessHomeworkViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_homework_view_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/homework-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkView, title);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkView, pupils);

  gtk_widget_class_install_action (widget_class, "assignment.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "assignment.remove", NULL, remove_action);
}

static void
chess_homework_view_init (ChessHomeworkView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_homework_view_new (ChessModel *model, ChessHomeworkDesk *desk, ChessAssignment *assignment)
{
  ChessHomeworkView *self = g_object_new (CHESS_TYPE_HOMEWORK_VIEW, NULL);
  g_autofree char *title = chess_assignment_dup_title (assignment);
  g_autoptr (GtkFilterListModel) pupils = gtk_filter_list_model_new (
      g_object_ref (chess_class_get_pupils (chess_homework_desk_get_class (desk))),
      GTK_FILTER (gtk_custom_filter_new (is_set_for, g_object_ref (assignment), g_object_unref)));

  self->model = g_object_ref (model);
  self->desk = g_object_ref (desk);
  self->assignment = g_object_ref (assignment);

  gtk_label_set_label (self->title, title);
  gtk_list_box_bind_model (self->pupils, G_LIST_MODEL (pupils), create_row, NULL, NULL);
  g_signal_connect_object (pupils, "items-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
