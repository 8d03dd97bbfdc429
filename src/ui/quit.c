#include "ui/quit.h"

#include <glib/gi18n.h>

#include "ui/lobby/multiplayer.h"
#include "ui/widgets/dialogs.h"

static void ask_about_unsaved_work (ChessWindow *window, const char *cause);

static gboolean
is_open (ChessWindow *window)
{
  return gtk_widget_get_visible (GTK_WIDGET (window));
}

static void
saved_elsewhere_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (chess_model_save_elsewhere_finish (CHESS_MODEL (model), result, &error))
    gtk_window_destroy (GTK_WINDOW (window));
  else if (is_open (window))
    ask_about_unsaved_work (window, error->message);
}

static void
folder_chosen_cb (GtkWidget *window, GFile *folder)
{
  chess_model_save_elsewhere_async (chess_window_get_model (CHESS_WINDOW (window)), folder,
                                    saved_elsewhere_cb, g_object_ref (window));
}

static void
destroy_cb (gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  gtk_window_destroy (window);
}

/* The window has to outlive the dialog that is being answered. */
static void
unsaved_answered_cb (GtkWidget *window, gboolean save)
{
  if (save)
    chess_choose_folder (window, _ ("Choose a Folder for the Unsaved Work"), folder_chosen_cb);
  else
    g_idle_add_once (destroy_cb, g_object_ref (window));
}

static void
ask_about_unsaved_work (ChessWindow *window, const char *cause)
{
  g_autofree char *body = g_strjoin (
      "\n\n",
      _ ("If you quit now, it will be lost. You can save it in another folder, and bring it back later in Learners with “Add from a File…”."),
      cause, NULL);
  ChessQuestion question = {
    .heading = _ ("Some Work Is Not Saved"),
    .body = body,
    .accept = _ ("_Save Elsewhere…"),
  };

  chess_ask_or_discard (GTK_WIDGET (window), &question, _ ("_Quit Anyway"), unsaved_answered_cb);
}

static void
flushed_cb (GObject *model, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessWindow) window = data;
  g_autofree char *problem = chess_model_dup_problem (CHESS_MODEL (model));

  if (chess_model_flush_finish (CHESS_MODEL (model), result))
    gtk_window_destroy (GTK_WINDOW (window));
  else if (is_open (window))
    {
      gtk_widget_set_sensitive (GTK_WIDGET (window), TRUE);
      chess_window_show_start (window);
      ask_about_unsaved_work (window, problem);
    }
}

/* A page records what is open as it goes, so the pages go first. */
static void
save_and_quit (ChessWindow *window)
{
  gtk_widget_set_sensitive (GTK_WIDGET (window), FALSE);
  chess_shell_drop_pages (chess_window_get_shell (window));
  chess_model_flush_async (chess_window_get_model (window), flushed_cb, g_object_ref (window));
}

static void
leave_answered_cb (GtkWidget *window, gboolean accepted)
{
  if (accepted)
    save_and_quit (CHESS_WINDOW (window));
}

void
chess_quit (ChessWindow *window)
{
  g_autofree char *warning = chess_multiplayer_dup_quit_warning (chess_window_get_model (window));
  ChessQuestion question = {
    .heading = _ ("Quit Ficheall?"),
    .body = warning,
    .accept = _ ("_Quit"),
    .destructive = TRUE,
  };

  /* It is insensitive while the disk is waited for. */
  if (!gtk_widget_get_sensitive (GTK_WIDGET (window)))
    return;

  if (warning != NULL)
    chess_ask (GTK_WIDGET (window), &question, leave_answered_cb);
  else
    save_and_quit (window);
}
