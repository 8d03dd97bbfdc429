#include "ui/class/prompts.h"

#include <glib/gi18n.h>

#define MAX_FAULT_LINES 8

void
chess_ask_for_names (GtkWidget *owner, const char *heading, ChessTextFunc entered)
{
  ChessQuestion question = { heading, _ ("Type or paste one name on each line."), _ ("_Add") };

  chess_ask_for_lines (owner, &question, entered);
}

void
chess_report_added (GtkWidget *owner, guint count, const char *faults)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u learner was added.", "%u learners were added.", count), count);
  g_auto (GStrv) lines = g_strsplit (faults != NULL ? faults : "", "\n", MAX_FAULT_LINES + 1);
  g_autofree char *shown = NULL;

  if (g_strv_length (lines) > MAX_FAULT_LINES)
    {
      g_free (lines[MAX_FAULT_LINES]);
      lines[MAX_FAULT_LINES] = g_strdup ("…");
    }
  shown = g_strjoinv ("\n", lines);

  if (faults != NULL)
    chess_show_error (owner, text, shown);
  else
    chess_show_toast (owner, count > 0 ? text : _ ("There was nobody to add."));
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);
  chess_show_saved (window, error);
}

void
chess_save_bytes (GtkWidget *owner, GFile *file, GBytes *bytes)
{
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL, saved_cb,
                                       g_object_ref (gtk_widget_get_root (owner)));
}
