#include "ui/class/homework-form.h"

#include <glib/gi18n.h>

#include "model/puzzle-source.h"
#include "model/shelf.h"
#include "ui/rules/worksheet.h"
#include "ui/widgets/dialogs.h"

#define CHOICE_KEY "chess-choice"

struct _ChessHomeworkForm
{
  GtkBox parent_instance;

  AdwPreferencesGroup *files, *work, *chapters, *pupils;
  AdwExpanderRow *puzzles;
  GtkSpinButton *count;
  GtkCheckButton *everyone;
  GtkLabel *summary;
  GtkWidget *save, *print, *set;

  ChessModel *model;
  ChessHomeworkDesk *desk;
  ChessFormPurpose purpose;
  ChessAssignment *given; /* may be NULL */

  /* Of check buttons, each of which holds its ChessHomeworkTask or its ChessPupil. */
  GPtrArray *task_checks, *pupil_checks;
};

G_DEFINE_FINAL_TYPE (ChessHomeworkForm, chess_homework_form, GTK_TYPE_BOX)

static GPtrArray *
list_chosen (const GPtrArray *checks)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < checks->len; i++)
    if (gtk_check_button_get_active (checks->pdata[i]))
      g_ptr_array_add (chosen, g_object_get_data (checks->pdata[i], CHOICE_KEY));
  return chosen;
}

static ChessAssignment *
dup_assignment (ChessHomeworkForm *self)
{
  g_autoptr (GPtrArray) tasks = list_chosen (self->task_checks);
  ChessAssignment *assignment =
      self->given != NULL ? g_object_ref (self->given) : chess_assignment_new ();

  for (guint i = 0; i < tasks->len; i++)
    {
      const ChessHomeworkTask *task = tasks->pdata[i];

      chess_assignment_add_task (
          assignment, task->lessons != NULL
                          ? chess_homework_task_ref (task)
                          : chess_homework_task_new_for_puzzles (
                                task->skill, gtk_spin_button_get_value_as_int (self->count)));
    }

  return assignment;
}

static void
update (ChessHomeworkForm *self)
{
  g_autoptr (ChessAssignment) assignment = dup_assignment (self);
  g_autoptr (GPtrArray) pupils = list_chosen (self->pupil_checks);
  g_autofree char *title = chess_assignment_dup_title (assignment);
  gboolean ready = self->purpose > CHESS_FORM_WORKSHEETS || *title != '\0';

  gtk_check_button_set_active (self->everyone, pupils->len == self->pupil_checks->len);
  gtk_label_set_label (self->summary,
                       ready ? title : _ ("Tick some lessons, puzzles or exercises."));
  gtk_widget_set_visible (GTK_WIDGET (self->summary), self->purpose <= CHESS_FORM_WORKSHEETS);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "form.save", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "form.print", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "form.set",
                                 ready && (pupils->len > 0 || self->pupil_checks->len == 0));
}

static GtkWidget *
create_row (const char *title, GtkWidget *check)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  return GTK_WIDGET (row);
}

/* Takes @choice. */
static GtkWidget *
add_check (ChessHomeworkForm *self,
           GPtrArray *checks,
           gpointer choice,
           GDestroyNotify free_choice,
           gboolean active)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", active, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set_data_full (G_OBJECT (check), CHOICE_KEY, choice, free_choice);
  g_signal_connect_object (check, "toggled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (checks, check);
  return check;
}

/* Takes @task, and adds it to an expander or a group unless it is NULL. */
static void
offer (ChessHomeworkForm *self, gpointer parent, ChessHomeworkTask *task)
{
  GtkWidget *row;

  if (task == NULL)
    return;

  row = create_row (
      chess_homework_task_get_title (task),
      add_check (self, self->task_checks, task, (GDestroyNotify) chess_homework_task_unref, FALSE));
  if (ADW_IS_EXPANDER_ROW (parent))
    adw_expander_row_add_row (parent, row);
  else
    adw_preferences_group_add (parent, row);
}

static void
offer_chapter (ChessHomeworkForm *self, const ChessCourseChapter *chapter)
{
  g_autofree char *title = g_markup_escape_text (chess_lesson_translate (chapter->title), -1);
  GtkWidget *expander = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);

  adw_preferences_group_add (self->chapters, expander);
  for (guint i = 0; i < chapter->stops->len; i++)
    offer (self, expander,
           chess_homework_task_new_for_lesson (((ChessStop *) chapter->stops->pdata[i])->id));
}

static void
offer_work (ChessHomeworkForm *self)
{
  GListModel *files = chess_shelf_get_files (chess_shelf_get_for_model (self->model));
  const GPtrArray *chapters = chess_course_get_default ()->chapters;
  ChessSkill themes[CHESS_N_SKILLS];
  int n_themes = chess_sort_puzzle_themes (
      chess_list_puzzle_themes (chess_model_get_puzzles (self->model)), themes);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (ChessLessonFile) file = g_list_model_get_item (files, i);

      offer (self, self->files, chess_homework_task_new_for_file (file));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->files), self->task_checks->len > 0);

  offer (self, self->puzzles, chess_homework_task_new_for_puzzles (CHESS_SKILL_NONE, 1));
  for (int i = 0; i < n_themes; i++)
    offer (self, self->puzzles, chess_homework_task_new_for_puzzles (themes[i], 1));
  for (guint i = 0; i < chapters->len; i++)
    offer_chapter (self, chapters->pdata[i]);
}

/* It also follows the pupils' own ticks, and then has nothing to pass on. */
static void
everyone_toggled_cb (ChessHomeworkForm *self)
{
  g_autoptr (GPtrArray) pupils = list_chosen (self->pupil_checks);
  gboolean active = gtk_check_button_get_active (self->everyone);

  if (active == (pupils->len == self->pupil_checks->len))
    return;

  for (guint i = 0; i < self->pupil_checks->len; i++)
    gtk_check_button_set_active (self->pupil_checks->pdata[i], active);
}

static void
offer_pupils (ChessHomeworkForm *self)
{
  GListModel *pupils = chess_class_get_pupils (chess_homework_desk_get_class (self->desk));

  self->everyone = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_object (self->everyone, "toggled", G_CALLBACK (everyone_toggled_cb), self,
                           G_CONNECT_SWAPPED);
  adw_preferences_group_add (self->pupils,
                             create_row (_ ("Everyone"), GTK_WIDGET (self->everyone)));
  for (guint i = 0; i < g_list_model_get_n_items (pupils); i++)
    {
      ChessPupil *pupil = g_list_model_get_item (pupils, i);
      GtkWidget *check = add_check (
          self, self->pupil_checks, pupil, g_object_unref,
          self->given == NULL || chess_assignment_is_for (self->given, chess_pupil_get_id (pupil)));

      adw_preferences_group_add (self->pupils, create_row (chess_pupil_get_name (pupil), check));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->pupils),
                          self->pupil_checks->len > 0 || self->purpose > CHESS_FORM_WORKSHEETS);
  if (self->purpose != CHESS_FORM_HOMEWORK)
    adw_preferences_group_set_description (
        self->pupils,
        _ ("Each gets a copy in their own language. Tick nobody for one copy with no name."));
}

static void
set_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessHomeworkForm *self = CHESS_HOMEWORK_FORM (widget);
  g_autoptr (ChessAssignment) assignment = dup_assignment (self);
  g_autoptr (GPtrArray) pupils = list_chosen (self->pupil_checks);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; pupils->len < self->pupil_checks->len && i < pupils->len; i++)
    chess_assignment_add_pupil (assignment, chess_pupil_get_id (pupils->pdata[i]));

  if (chess_homework_desk_add (self->desk, assignment, &error))
    gtk_widget_activate_action (widget, "win.back", NULL);
  else
    chess_show_toast (widget, error->message);
}

/* @pupil may be NULL. */
static void
add_copy (ChessHomeworkForm *self,
          ChessHandout *handout,
          ChessWorksheet *worksheet,
          ChessPupil *pupil)
{
  ChessDossier dossier;

  if (pupil != NULL)
    {
      dossier = chess_pupil_get_dossier (pupil);
      chess_handout_address (handout, chess_pupil_get_name (pupil),
                             chess_pupil_get_language (pupil));
    }

  if (self->purpose == CHESS_FORM_RULES)
    chess_handout_add_summary (handout);
  else if (self->purpose == CHESS_FORM_CERTIFICATES)
    chess_handout_add_certificate (
        handout, chess_class_get_name (chess_homework_desk_get_class (self->desk)),
        pupil != NULL ? &dossier : NULL, g_get_real_time () / G_USEC_PER_SEC);
  else
    chess_handout_add_worksheet (handout, worksheet);
}

static ChessPrintout
create_printout (ChessHomeworkForm *self)
{
  ChessHandout *handout =
      chess_handout_new (chess_class_get_name (chess_homework_desk_get_class (self->desk)));
  g_autoptr (ChessAssignment) assignment = dup_assignment (self);
  g_autoptr (ChessWorksheet) worksheet =
      chess_worksheet_new (assignment, chess_model_get_puzzles (self->model));
  g_autoptr (GPtrArray) pupils = list_chosen (self->pupil_checks);

  for (guint i = 0; i < MAX (pupils->len, 1); i++)
    add_copy (self, handout, worksheet, i < pupils->len ? pupils->pdata[i] : NULL);

  chess_handout_address (handout, NULL, "");
  if (self->purpose == CHESS_FORM_WORKSHEETS)
    chess_handout_add_answers (handout, worksheet);
  return chess_handout_finish (handout);
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_print (GTK_WINDOW (gtk_widget_get_root (widget)),
               create_printout (CHESS_HOMEWORK_FORM (widget)));
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  chess_save_pdf_finish (result, &error);
  chess_show_saved (window, error);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_save_pdf_async (file, create_printout (CHESS_HOMEWORK_FORM (widget)), saved_cb,
                        g_object_ref (gtk_widget_get_root (widget)));
}

static void
save_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessClass *class = chess_homework_desk_get_class (CHESS_HOMEWORK_FORM (widget)->desk);
  g_autofree char *file = g_strconcat (chess_class_get_name (class), ".pdf", NULL);

  chess_choose_file_to_save (widget, _ ("Save as PDF"), file, file_chosen_cb);
}

static void
chess_homework_form_finalize (GObject *object)
{
  ChessHomeworkForm *self = CHESS_HOMEWORK_FORM (object);

  g_ptr_array_unref (self->task_checks);
  g_ptr_array_unref (self->pupil_checks);
  g_clear_object (&self->given);
  g_object_unref (self->desk);
  g_object_unref (self->model);

  G_OBJECT_CLASS (chess_homework_form_parent_class)->finalize (object);
}

static void
chess_homework_form_class_init (ChessHomeworkFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_homework_form_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/homework-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, files);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, work);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, chapters);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, pupils);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, puzzles);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, count);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, summary);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, save);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, print);
  gtk_widget_class_bind_template_child (widget_class, ChessHomeworkForm, set);

  gtk_widget_class_install_action (widget_class, "form.set", NULL, set_action);
  gtk_widget_class_install_action (widget_class, "form.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "form.save", NULL, save_action);
}

static void
chess_homework_form_init (ChessHomeworkForm *self)
{
  self->task_checks = g_ptr_array_new ();
  self->pupil_checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_homework_form_new (ChessModel *model,
                         ChessHomeworkDesk *desk,
                         ChessFormPurpose purpose,
                         ChessAssignment *work)
{
  ChessHomeworkForm *self = g_object_new (CHESS_TYPE_HOMEWORK_FORM, NULL);
  gboolean asks_for_work = purpose <= CHESS_FORM_WORKSHEETS && work == NULL;

  self->model = g_object_ref (model);
  self->desk = g_object_ref (desk);
  self->purpose = purpose;
  g_set_object (&self->given, work);

  gtk_widget_set_visible (GTK_WIDGET (self->files), asks_for_work);
  gtk_widget_set_visible (GTK_WIDGET (self->work), asks_for_work);
  gtk_widget_set_visible (GTK_WIDGET (self->chapters), asks_for_work);
  gtk_widget_set_visible (self->set, purpose == CHESS_FORM_HOMEWORK);
  gtk_widget_set_visible (self->save, purpose != CHESS_FORM_HOMEWORK);
  gtk_widget_set_visible (self->print, purpose != CHESS_FORM_HOMEWORK);

  if (asks_for_work)
    offer_work (self);
  offer_pupils (self);
  update (self);
  return GTK_WIDGET (self);
}
