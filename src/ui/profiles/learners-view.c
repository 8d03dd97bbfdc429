#include "ui/profiles/learners-view.h"

#include <glib/gi18n.h>

#include "store/learner-file.h"
#include "ui/profiles/learner-row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/session.h"

struct _ChessLearnersView
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkWidget *add_button;
};

G_DEFINE_FINAL_TYPE (ChessLearnersView, chess_learners_view, ADW_TYPE_BIN)

static void
fill (ChessLearnersView *self)
{
  GPtrArray *learners = chess_session_get_learners (chess_session_get ());
  GtkListBoxRow *row;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (self->add_button);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < learners->len; i++)
    gtk_list_box_append (self->list, chess_learner_row_new (learners->pdata[i]));
}

static void
row_activated_cb (ChessLearnersView *self, ChessLearnerRow *row)
{
  const char *id = chess_learner_row_get_id (row);

  if (g_str_equal (id, chess_session_get_learner_id (chess_session_get ())))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else
    chess_session_switch_learner (chess_session_get (), id);
}

static void
named_cb (GtkWidget *widget, const char *name)
{
  chess_session_add_learner (chess_session_get (), name);
}

static void
add_cb (GtkWidget *self)
{
  ChessQuestion question = { .heading = _ ("Learner’s Name"), .accept = _ ("_Save") };

  chess_ask_for_text (self, &question, NULL, CHESS_LEARNER_MAX_NAME, named_cb);
}

static void
imported_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  gboolean imported = chess_session_import_learner_finish (CHESS_SESSION (session), result, &error);

  if (!gtk_widget_get_mapped (window))
    return;

  if (imported)
    chess_show_toast (window, _ ("The learner’s stars and games are here now."));
  else
    chess_show_error (window, _ ("Could Not Open the File"), error->message);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_session_import_learner_async (chess_session_get (), file, imported_cb,
                                      g_object_ref (gtk_widget_get_root (widget)));
}

static void
import_cb (GtkWidget *self)
{
  chess_choose_file_to_open (self, _ ("Add from a File…"), CHESS_LEARNER_FILE_SUFFIX,
                             file_chosen_cb);
}

static void
chess_learners_view_class_init (ChessLearnersViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/profiles/learners-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLearnersView, list);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnersView, add_button);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, import_cb);
}

static void
chess_learners_view_init (ChessLearnersView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (chess_session_get (), "learners-changed", G_CALLBACK (fill), self,
                           G_CONNECT_SWAPPED);
  fill (self);
}

GtkWidget *
chess_learners_view_new (void)
{
  return g_object_new (CHESS_TYPE_LEARNERS_VIEW, NULL);
}
