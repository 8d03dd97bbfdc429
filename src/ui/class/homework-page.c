#include "ui/class/homework-page.h"

#include <glib/gi18n.h>

#include "class/homework-inbox.h"
#include "learn/composer.h"
#include "model/pgn-lesson.h"
#include "ui/class/exercise-set-view.h"
#include "ui/class/homework-form.h"
#include "ui/class/homework-view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screens.h"
#include "words/dates.h"

#define ITEM_KEY "chess-item"
#define MAX_NOTES 5

struct _ChessHomeworkPage
{
  AdwBin parent_instance;

  GtkLabel *trouble;
  GtkListBox *assignments, *files;

  ChessModel *model;
  ChessHomeworkDesk *desk;
};

G_DEFINE_FINAL_TYPE (ChessHomeworkPage, chess_homework_page, ADW_TYPE_BIN)

static const struct
{
  const char *action, *title;
} forms[] = {
  [CHESS_FORM_HOMEWORK] = { "homework.set", N_ ("Homework") },
  [CHESS_FORM_WORKSHEETS] = { "homework.worksheets", N_ ("Worksheets") },
  [CHESS_FORM_RULES] = { "homework.rules", N_ ("The Rules on One Page") },
  [CHESS_FORM_CERTIFICATES] = { "homework.certificates", N_ ("Certificates") },
};

static AdwActionRow *
create_row (gpointer item, const char *title)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 2, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  g_object_set_data_full (G_OBJECT (row), ITEM_KEY, g_object_ref (item), g_object_unref);
  return row;
}

static void
update_assignment_row (ChessHomeworkDesk *desk, AdwActionRow *row)
{
  ChessAssignment *assignment = g_object_get_data (G_OBJECT (row), ITEM_KEY);
  g_autoptr (GPtrArray) pupils = chess_homework_desk_list_pupils (desk, assignment);
  g_autofree char *date = chess_name_date (chess_assignment_get_time (assignment));
  g_autofree char *text = NULL;
  guint finished = 0;

  for (guint i = 0; i < pupils->len; i++)
    finished += chess_assignment_is_finished (assignment, chess_pupil_get_id (pupils->pdata[i]),
                                              chess_pupil_get_dossier (pupils->pdata[i]).attempts);

  /* Translators: the date of some homework, and how many of its pupils have done it. */
  text = g_strdup_printf (_ ("%s · Finished: %u of %u"), date, finished, pupils->len);
  adw_action_row_set_subtitle (row, text);
}

static GtkWidget *
create_assignment_row (gpointer assignment, gpointer desk)
{
  g_autofree char *title = chess_assignment_dup_title (assignment);
  AdwActionRow *row = create_row (assignment, title);

  /* Not while it is out of sight, since a class's work may be pouring in. */
  g_signal_connect_object (row, "map", G_CALLBACK (update_assignment_row), desk, G_CONNECT_SWAPPED);
  return GTK_WIDGET (row);
}

static GtkWidget *
create_file_row (gpointer file, gpointer unused)
{
  return GTK_WIDGET (create_row (file, chess_lesson_file_get_title (file)));
}

static void
update (ChessHomeworkPage *self)
{
  const char *trouble = chess_homework_desk_get_trouble (self->desk);
  GtkListBoxRow *row;

  gtk_label_set_label (self->trouble, trouble);
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), trouble != NULL);
  for (int i = 0; gtk_widget_get_mapped (GTK_WIDGET (self)) &&
                  (row = gtk_list_box_get_row_at_index (self->assignments, i)) != NULL;
       i++)
    update_assignment_row (self->desk, ADW_ACTION_ROW (row));
}

static void
hide_if_empty (GtkWidget *list)
{
  gtk_widget_set_visible (list, gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), 0) != NULL);
}

static void
bind_list (GtkListBox *list, GListModel *model, GtkListBoxCreateWidgetFunc create, gpointer data)
{
  gtk_list_box_bind_model (list, model, create, g_object_ref (data), g_object_unref);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (hide_if_empty), list,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  hide_if_empty (GTK_WIDGET (list));
}

static void
assignment_activated_cb (ChessHomeworkPage *self, GObject *row)
{
  chess_push_screen (
      GTK_WIDGET (self),
      chess_homework_view_new (self->model, self->desk, g_object_get_data (row, ITEM_KEY)),
      _ ("Homework"));
}

static void
show_file (ChessHomeworkPage *self, ChessLessonFile *file)
{
  chess_push_screen (GTK_WIDGET (self), chess_exercise_set_view_new (self->model, file),
                     chess_lesson_file_get_title (file));
}

static void
file_activated_cb (ChessHomeworkPage *self, GObject *row)
{
  show_file (self, g_object_get_data (row, ITEM_KEY));
}

static void
form_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessHomeworkPage *self = CHESS_HOMEWORK_PAGE (widget);

  for (ChessFormPurpose purpose = 0; purpose < G_N_ELEMENTS (forms); purpose++)
    if (g_str_equal (name, forms[purpose].action))
      chess_push_screen (widget, chess_homework_form_new (self->model, self->desk, purpose, NULL),
                         _ (forms[purpose].title));
}

static ChessLessonFile *
create_set (ChessShelf *shelf, const char *title, const GString *text)
{
  g_autofree char *name = chess_shelf_choose_name (shelf, title);
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);

  return chess_lesson_file_new (name, bytes, TRUE);
}

static void
named_cb (GtkWidget *widget, const char *title)
{
  ChessHomeworkPage *self = CHESS_HOMEWORK_PAGE (widget);
  g_autoptr (GString) text = chess_compose_lesson (title);
  g_autoptr (ChessLessonFile) file =
      create_set (chess_shelf_get_for_model (self->model), title, text);

  show_file (self, file);
}

static void
new_set_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = { _ ("Name the Set"), _ ("Pupils will see this name."), _ ("_Add") };

  chess_ask_for_text (widget, &question, NULL, CHESS_SHELF_MAX_TITLE, named_cb);
}

static void
imported_cb (GObject *shelf, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  chess_shelf_finish (CHESS_SHELF (shelf), result, &error);
  chess_show_saved (window, error);
}

static void
show_notes (GtkWidget *window, const ChessPgnLesson *lesson)
{
  g_autofree char *heading = g_strdup_printf (_ ("Exercises made: %u"), lesson->n_steps);
  g_autofree char *notes =
      g_strchomp (g_strconcat (lesson->faults->str, lesson->doubts->str, NULL));
  g_auto (GStrv) lines = g_strsplit (notes, "\n", MAX_NOTES + 1);
  g_autofree char *body = NULL;

  if (g_strv_length (lines) > MAX_NOTES)
    {
      g_free (lines[MAX_NOTES]);
      lines[MAX_NOTES] = g_strdup ("…");
    }

  body = g_strjoinv ("\n\n", lines);
  if (*body != '\0')
    chess_show_error (window, heading, body);
}

/* The page may be gone by now, so the file has carried the shelf. */
static void
converted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (ChessShelf) shelf = g_object_steal_data (source, ITEM_KEY);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChessPgnLesson) lesson = chess_pgn_lesson_load_finish (result, &error);
  g_autoptr (ChessLessonFile) file = NULL;

  if (!gtk_widget_get_mapped (window))
    return;
  if (lesson == NULL)
    {
      chess_show_error (window, _ ("Could Not Open the File"), error->message);
      return;
    }

  show_notes (window, lesson);
  if (lesson->n_steps == 0)
    return;

  file = create_set (shelf, lesson->title, lesson->text);
  chess_shelf_save_async (shelf, file, imported_cb, g_steal_pointer (&window));
}

static void
pgn_chosen_cb (GtkWidget *widget, GFile *chosen)
{
  g_autoptr (GFile) file = g_file_dup (chosen);

  g_object_set_data (
      G_OBJECT (file), ITEM_KEY,
      g_object_ref (chess_shelf_get_for_model (CHESS_HOMEWORK_PAGE (widget)->model)));
  chess_pgn_lesson_load_async (file, converted_cb, g_object_ref (gtk_widget_get_root (widget)));
}

static void
import_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_choose_file_to_open (widget, _ ("Open a PGN File"), "pgn", pgn_chosen_cb);
}

static void
chess_homework_page_finalize (GObject *object)
{
  g_object_unref (CHESS_HOMEWORK_PAGE (object)->desk);
  g_object_unref (CHESS_HOMEWORK_PAGE (object)->model);

  G_OBJECT_CLASS (chess_homework_page_parent_class)->finalize (object);
}

static void
chess_homework_page_class_init (ChessHomeworkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_homework_page_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/homework-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkPage, assignments);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkPage, files);
  gtk_widget_class_bind_template_callback (widget_class, assignment_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, file_activated_cb);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    gtk_widget_class_install_action (widget_class, forms[i].action, NULL, form_action);
  gtk_widget_class_install_action (widget_class, "homework.new-set", NULL, new_set_action);
  gtk_widget_class_install_action (widget_class, "homework.import", NULL, import_action);
}

static void
chess_homework_page_init (ChessHomeworkPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_homework_page_new (ChessSchool *school, ChessMeeting *meeting)
{
  ChessHomeworkPage *self = g_object_new (CHESS_TYPE_HOMEWORK_PAGE, NULL);

  self->model = g_object_ref (chess_school_get_model (school));
  self->desk = g_object_ref (chess_homework_desk_get_for_meeting (meeting));
  bind_list (self->assignments, chess_homework_desk_get_assignments (self->desk),
             create_assignment_row, self->desk);
  bind_list (self->files, chess_shelf_get_files (chess_shelf_get_for_model (self->model)),
             create_file_row, self->desk);
  g_signal_connect_object (self->desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
chess_homework_serve_teacher (ChessSchool *school, ChessMeeting *meeting)
{
  chess_homework_desk_get_for_meeting (meeting);
}

void
chess_homework_serve_pupil (ChessSchool *school, ChessEnrolment *enrolment)
{
  chess_homework_inbox_serve (enrolment);
}
