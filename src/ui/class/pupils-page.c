#include "ui/class/pupils-page.h"

#include <glib/gi18n.h>

#include "class/collect.h"
#include "ui/class/meeting-page.h"
#include "ui/class/print-table.h"
#include "ui/class/prompts.h"
#include "ui/class/pupil-row.h"
#include "ui/class/pupil-view.h"
#include "ui/class/row-layout.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/screens.h"

struct _ChessPupilsPage
{
  AdwBin parent_instance;

  GtkMenuButton *add_button, *more_button;
  GMenuModel *add_menu, *more_menu;
  GtkLabel *trouble, *summary;
  GtkWidget *open, *begin, *empty, *table;
  AdwBin *headings;
  GtkScrollbar *scrollbar;
  GtkListBox *list;
  GtkFlowBox *legend;

  ChessSchool *school;
  ChessMeeting *meeting;
  ChessClass *class;
  ChessSkillColumns *columns;
};

G_DEFINE_FINAL_TYPE (ChessPupilsPage, chess_pupils_page, ADW_TYPE_BIN)

static void
update_summary (ChessPupilsPage *self)
{
  GListModel *pupils = chess_class_get_pupils (self->class);
  guint count = g_list_model_get_n_items (pupils), present = 0;
  gboolean open = chess_meeting_is_open (self->meeting);
  g_autofree char *summary = NULL;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (ChessPupil) pupil = g_list_model_get_item (pupils, i);

      present += chess_pupil_is_present (pupil);
    }
  if (open)
    /* Translators: how many pupils are in the room, and how many are in the class. */
    summary = g_strdup_printf (_ ("In the room: %u of %u"), present, count);
  gtk_label_set_label (self->summary, summary);
  gtk_widget_set_visible (self->open, !open && count > 0);
  gtk_widget_set_visible (self->begin, !open);
  gtk_widget_set_visible (self->empty, count == 0);
  gtk_widget_set_visible (self->table, count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pupils.print", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pupils.export", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pupils.delete", !open);
}

static void
update_trouble (ChessPupilsPage *self)
{
  g_autofree char *trouble = chess_class_dup_trouble (self->class);

  gtk_label_set_label (self->trouble, trouble);
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), trouble != NULL);
}

static void
pupils_changed_cb (ChessPupilsPage *self, guint position, guint removed)
{
  if (removed > 0)
    chess_skill_columns_set (self->columns, chess_report_get_columns (self->class));
  update_summary (self);
}

/* It keeps its place, as showing it in the middle of an allocation would move the table. */
static void
adjustment_changed_cb (GtkWidget *scrollbar, GtkAdjustment *adjustment)
{
  gtk_widget_set_child_visible (scrollbar, gtk_adjustment_get_upper (adjustment) >
                                               gtk_adjustment_get_page_size (adjustment));
}

static void
update_legend (GtkWidget *legend, ChessSkillColumns *columns)
{
  gtk_widget_set_visible (legend, chess_skill_columns_get (columns) != 0);
}

static GtkWidget *
create_row (gpointer pupil, gpointer data)
{
  ChessPupilsPage *self = data;

  /* Sorting makes a second row for the same pupil. */
  g_signal_handlers_disconnect_by_func (pupil, update_summary, self);
  g_signal_connect_object (pupil, "notify::present", G_CALLBACK (update_summary), self,
                           G_CONNECT_SWAPPED);
  return chess_pupil_row_new (self->meeting, pupil, self->columns);
}

static void
row_activated_cb (ChessPupilsPage *self, GtkListBoxRow *row)
{
  g_autoptr (ChessPupil) pupil = g_list_model_get_item (chess_class_get_pupils (self->class),
                                                        gtk_list_box_row_get_index (row));

  chess_push_screen (GTK_WIDGET (self), chess_pupil_view_new (self->class, pupil),
                     chess_class_get_name (self->class));
}

static void
open_cb (ChessPupilsPage *self)
{
  chess_open_meeting (GTK_WIDGET (self), self->school, self->meeting);
  gtk_widget_activate_action (GTK_WIDGET (self), "class.page", "s", "room");
}

static void
names_entered_cb (GtkWidget *widget, const char *text)
{
  ChessClass *class = CHESS_PUPILS_PAGE (widget)->class;
  guint count = chess_class_add_names (class, text);
  gboolean full =
      g_list_model_get_n_items (chess_class_get_pupils (class)) == CHESS_CLASS_MAX_PUPILS;

  chess_report_added (widget, count, full ? _ ("This class is full.") : NULL);
}

static void
add_names_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_ask_for_names (widget, _ ("Add Pupils"), names_entered_cb);
}

static void
collected_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autofree char *faults = NULL;
  guint count = chess_collect_finish (result, &faults);

  if (gtk_widget_get_mapped (window))
    chess_report_added (window, count, faults);
}

static void
folder_chosen_cb (GtkWidget *widget, GFile *folder)
{
  chess_collect_folder_async (CHESS_PUPILS_PAGE (widget)->class, folder, collected_cb,
                              g_object_ref (gtk_widget_get_root (widget)));
}

static void
add_folder_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_choose_folder (widget, _ ("Choose a Folder"), folder_chosen_cb);
}

static void
add_learners_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessPupilsPage *self = CHESS_PUPILS_PAGE (widget);

  chess_collect_learners_async (self->class, chess_school_get_model (self->school), collected_cb,
                                g_object_ref (gtk_widget_get_root (widget)));
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  chess_print (GTK_WINDOW (gtk_widget_get_root (widget)),
               chess_printout_of_class (CHESS_PUPILS_PAGE (widget)->class));
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  char *text = chess_report_print_csv (CHESS_PUPILS_PAGE (widget)->class);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  chess_save_bytes (widget, file, bytes);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  g_autofree char *file =
      g_strconcat (chess_class_get_name (CHESS_PUPILS_PAGE (widget)->class), ".csv", NULL);

  chess_choose_file_to_save (widget, _ ("Save for a Spreadsheet"), file, file_chosen_cb);
}

/* The screen's title is the old name, and the list of classes shows the new one. */
static void
renamed_cb (GtkWidget *widget, const char *name)
{
  chess_class_set_name (CHESS_PUPILS_PAGE (widget)->class, name);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
rename_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = { _ ("Rename Class"), _ ("Pupils will see this name when they join."),
                             _ ("_Rename") };

  chess_ask_for_text (widget, &question, chess_class_get_name (CHESS_PUPILS_PAGE (widget)->class),
                      CHESS_ROOM_MAX_NAME, renamed_cb);
}

static void
delete_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessPupilsPage *self = CHESS_PUPILS_PAGE (widget);

  if (!accepted)
    return;

  chess_school_delete_class (self->school, self->meeting);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = {
    _ ("Delete This Class?"),
    _ ("All that you have of its pupils is deleted for good. They keep their own work."),
    _ ("_Delete"), .destructive = TRUE
  };

  chess_ask (widget, &question, delete_answered_cb);
}

static GtkWidget *
create_key (ChessGrade grade)
{
  GtkWidget *key = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_box_append (GTK_BOX (key), chess_grade_mark_new (grade));
  gtk_box_append (GTK_BOX (key), gtk_label_new (chess_name_grade (grade)));
  return key;
}

static void
chess_pupils_page_dispose (GObject *object)
{
  ChessPupilsPage *self = CHESS_PUPILS_PAGE (object);

  g_clear_object (&self->columns);
  g_clear_object (&self->class);
  g_clear_object (&self->meeting);
  g_clear_object (&self->school);

  G_OBJECT_CLASS (chess_pupils_page_parent_class)->dispose (object);
}

static void
chess_pupils_page_class_init (ChessPupilsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_pupils_page_dispose;

  g_type_ensure (CHESS_TYPE_ROW_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "pupilspage");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/class/pupils-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, open);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, begin);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, table);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, headings);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, list);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, legend);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, add_menu);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPupilsPage, more_menu);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_install_action (widget_class, "pupils.add-names", NULL, add_names_action);
  gtk_widget_class_install_action (widget_class, "pupils.add-folder", NULL, add_folder_action);
  gtk_widget_class_install_action (widget_class, "pupils.add-learners", NULL, add_learners_action);
  gtk_widget_class_install_action (widget_class, "pupils.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "pupils.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "pupils.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "pupils.delete", NULL, delete_action);
}

static void
chess_pupils_page_init (ChessPupilsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_set_menu_lazily (self->add_button, self->add_menu);
  chess_set_menu_lazily (self->more_button, self->more_menu);

  self->columns = chess_skill_columns_new ();
  adw_bin_set_child (self->headings, chess_skill_strip_new_headings (self->columns));
  gtk_scrollbar_set_adjustment (self->scrollbar, GTK_ADJUSTMENT (self->columns));
  gtk_widget_set_direction (GTK_WIDGET (self->scrollbar), GTK_TEXT_DIR_LTR);
  g_signal_connect_object (self->columns, "changed", G_CALLBACK (adjustment_changed_cb),
                           self->scrollbar, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->columns, "changed", G_CALLBACK (update_legend), self->legend,
                           G_CONNECT_SWAPPED);
  update_legend (GTK_WIDGET (self->legend), self->columns);
  for (ChessGrade grade = CHESS_GRADE_LEARNING; grade < CHESS_N_GRADES; grade++)
    gtk_flow_box_append (self->legend, create_key (grade));
}

GtkWidget *
chess_pupils_page_new (ChessSchool *school, ChessMeeting *meeting)
{
  ChessPupilsPage *self = g_object_new (CHESS_TYPE_PUPILS_PAGE, NULL);
  GListModel *pupils = chess_class_get_pupils (chess_meeting_get_class (meeting));

  self->school = g_object_ref (school);
  self->meeting = g_object_ref (meeting);
  self->class = g_object_ref (chess_meeting_get_class (meeting));
  gtk_list_box_bind_model (self->list, pupils, create_row, self, NULL);
  g_signal_connect_object (pupils, "items-changed", G_CALLBACK (pupils_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (meeting, "notify::open", G_CALLBACK (update_summary), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->class, "notify::trouble", G_CALLBACK (update_trouble), self,
                           G_CONNECT_SWAPPED);
  update_summary (self);
  update_trouble (self);
  return GTK_WIDGET (self);
}
