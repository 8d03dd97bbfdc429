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
