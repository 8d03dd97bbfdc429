#include "ui/class/class-screen.h"

#include <glib/gi18n.h>

#include "class/collect.h"
#include "ui/class/class-view.h"
#include "ui/class/meeting-page.h"
#include "ui/class/prompts.h"
#include "ui/nearby/nearby-page.h"
#include "ui/widgets/screens.h"
#include "ui/widgets/style.h"

#define ITEM_KEY "chess-item"

struct _ChessClassScreen
{
  AdwBin parent_instance;

  GtkWidget *content;
  GtkListBox *enrolments, *meetings;

  ChessSchool *school;
  guint enter_id;
};

G_DEFINE_FINAL_TYPE (ChessClassScreen, chess_class_screen, ADW_TYPE_BIN)

static void
show_meeting (ChessClassScreen *self, ChessMeeting *meeting)
{
  chess_push_screen (GTK_WIDGET (self), chess_class_view_new_for_teacher (self->school, meeting),
                     chess_class_get_name (chess_meeting_get_class (meeting)));
}

static void
show_enrolment (ChessClassScreen *self, ChessEnrolment *enrolment)
{
  chess_push_screen (GTK_WIDGET (self), chess_class_view_new_for_pupil (self->school, enrolment),
                     chess_enrolment_get_name (enrolment));
}

static void
row_activated_cb (ChessClassScreen *self, GObject *row)
{
  gpointer item = g_object_get_data (row, ITEM_KEY);

  if (CHESS_IS_MEETING (item))
    show_meeting (self, item);
  else
    show_enrolment (self, item);
}

static void
rejoin_cb (ChessClassScreen *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW);
  ChessEnrolment *enrolment = g_object_get_data (G_OBJECT (row), ITEM_KEY);

  if (chess_rejoin_class (GTK_WIDGET (self), self->school, enrolment))
    show_enrolment (self, enrolment);
}

static AdwActionRow *
create_row (ChessClassScreen *self, gpointer item, gpointer named)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (row), ITEM_KEY, g_object_ref (item), g_object_unref);
  g_object_bind_property (named, "name", row, "title", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (row, "activated", G_CALLBACK (row_activated_cb), self,
                           G_CONNECT_SWAPPED);
  return row;
}

static GtkWidget *
create_enrolment_row (gpointer enrolment, gpointer self)
{
  AdwActionRow *row = create_row (self, enrolment, enrolment);
  GtkWidget *rejoin =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Rejoin"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (rejoin, "suggested-action");
  g_object_bind_property (enrolment, "present", rejoin, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (rejoin, "clicked", G_CALLBACK (rejoin_cb), self, G_CONNECT_SWAPPED);
  adw_action_row_add_suffix (row, rejoin);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  return GTK_WIDGET (row);
}

static void
count_pupils_cb (AdwActionRow *row, guint position, guint removed, guint added, GListModel *pupils)
{
  guint count = g_list_model_get_n_items (pupils);
  g_autofree char *text = g_strdup_printf (ngettext ("%u pupil", "%u pupils", count), count);

  adw_action_row_set_subtitle (row, text);
}

static GtkWidget *
create_meeting_row (gpointer meeting, gpointer self)
{
  ChessClass *class = chess_meeting_get_class (meeting);
  AdwActionRow *row = create_row (self, meeting, class);

  g_signal_connect_object (chess_class_get_pupils (class), "items-changed",
                           G_CALLBACK (count_pupils_cb), row, G_CONNECT_SWAPPED);
  count_pupils_cb (row, 0, 0, 0, chess_class_get_pupils (class));
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  return GTK_WIDGET (row);
}

static void
join_cb (ChessClassScreen *self)
{
  chess_push_screen (GTK_WIDGET (self),
                     chess_nearby_page_new_for_pupil (chess_school_get_session (self->school)),
                     _ ("Join a Class"));
}

static void
class_named_cb (GtkWidget *widget, const char *name)
{
  ChessClassScreen *self = CHESS_CLASS_SCREEN (widget);

  show_meeting (self, chess_school_add_class (self->school, name));
}

static void
new_class_cb (ChessClassScreen *self)
{
  ChessQuestion question = { _ ("New Class"), _ ("Pupils will see this name when they join."),
                             _ ("_Create") };

  chess_ask_for_text (GTK_WIDGET (self), &question, NULL, CHESS_ROOM_MAX_NAME, class_named_cb);
}

/* Naming the first learner of a computer rebuilds the window, so the toast goes to that. */
static void
names_entered_cb (GtkWidget *widget, const char *text)
{
  ChessModel *model = chess_school_get_model (CHESS_CLASS_SCREEN (widget)->school);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  chess_report_added (window, chess_add_learners_by_name (model, text), NULL);
}

static void
add_learners_cb (ChessClassScreen *self)
{
  chess_ask_for_names (GTK_WIDGET (self), _ ("Add Learners"), names_entered_cb);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *faults = NULL;

  chess_collect_finish (result, &faults);
  if (faults != NULL)
    error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, faults);
  chess_show_saved (window, error);
}

static void
folder_chosen_cb (GtkWidget *widget, GFile *folder)
{
  chess_collect_save_async (chess_school_get_model (CHESS_CLASS_SCREEN (widget)->school), folder,
                            saved_cb, g_object_ref (gtk_widget_get_root (widget)));
}

static void
save_cb (ChessClassScreen *self)
{
  chess_choose_folder (GTK_WIDGET (self), _ ("Choose a Folder"), folder_chosen_cb);
}

static void
enter_open_room (gpointer data)
{
  ChessClassScreen *self = data;

  self->enter_id = 0;
  if (chess_school_get_enrolment (self->school) != NULL)
    show_enrolment (self, chess_school_get_enrolment (self->school));
  else if (chess_school_get_meeting (self->school) != NULL)
    show_meeting (self, chess_school_get_meeting (self->school));
}

/* Until then there was only the scrolled window for the focus to rest on. */
static void
loaded_cb (ChessClassScreen *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root != NULL && gtk_root_get_focus (root) == adw_bin_get_child (ADW_BIN (self)))
    gtk_widget_child_focus (self->content, GTK_DIR_TAB_FORWARD);
}

static void
chess_class_screen_dispose (GObject *object)
{
  ChessClassScreen *self = CHESS_CLASS_SCREEN (object);

  g_clear_handle_id (&self->enter_id, g_source_remove);
  g_clear_object (&self->school);

  G_OBJECT_CLASS (chess_class_screen_parent_class)->dispose (object);
}

static void
chess_class_screen_class_init (ChessClassScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_class_screen_dispose;

  chess_load_style ("/io/github/ficheall/Ficheall/class/class.css");
  gtk_widget_class_set_css_name (widget_class, "classscreen");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/class-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessClassScreen, content);
  gtk_widget_class_bind_template_child (widget_class, ChessClassScreen, enrolments);
  gtk_widget_class_bind_template_child (widget_class, ChessClassScreen, meetings);
  gtk_widget_class_bind_template_callback (widget_class, join_cb);
  gtk_widget_class_bind_template_callback (widget_class, new_class_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_learners_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
chess_class_screen_init (ChessClassScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_class_screen_new (ChessSchool *school)
{
  ChessClassScreen *self = g_object_new (CHESS_TYPE_CLASS_SCREEN, NULL);

  self->school = g_object_ref (school);
  chess_school_load (school);
  g_object_bind_property (school, "loaded", self->content, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->content, "notify::visible", G_CALLBACK (loaded_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_bind_model (self->enrolments, chess_school_get_enrolments (school),
                           create_enrolment_row, self, NULL);
  gtk_list_box_bind_model (self->meetings, chess_school_get_meetings (school), create_meeting_row,
                           self, NULL);

  /* Once it is in the window, and before it is drawn. */
  self->enter_id = g_idle_add_once (enter_open_room, self);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, self->enter_id), G_PRIORITY_HIGH);
  return GTK_WIDGET (self);
}
