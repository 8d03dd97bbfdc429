#include "ui/puzzles/puzzle-importer.h"

#include <glib/gi18n.h>

#include "model/puzzle-result.h"
#include "ui/widgets/dialogs.h"

struct _ChessPuzzleImporter
{
  AdwBin parent_instance;

  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *add_button, *cancel_button;

  ChessPuzzleSet *puzzles;
  GCancellable *adding;
};

G_DEFINE_FINAL_TYPE (ChessPuzzleImporter, chess_puzzle_importer, ADW_TYPE_BIN)

static void
show_count (ChessPuzzleImporter *self)
{
  g_autofree char *text = g_strdup_printf (
      _ ("Puzzles on this computer: %u"), chess_puzzle_set_count (self->puzzles, CHESS_SKILL_NONE));

  gtk_label_set_text (self->status, text);
}

static void
stop (ChessPuzzleImporter *self)
{
  gboolean focused = gtk_widget_is_focus (self->cancel_button);

  g_cancellable_cancel (self->adding);
  g_clear_object (&self->adding);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  show_count (self);
  if (focused)
    gtk_widget_grab_focus (self->add_button);
}

static void
progress_cb (double fraction, guint n_rows, gpointer data)
{
  ChessPuzzleImporter *self = data;
  g_autofree char *text = g_strdup_printf (_ ("Reading puzzles: %u"), n_rows);

  gtk_label_set_text (self->status, text);
  gtk_progress_bar_set_fraction (self->progress, fraction);
}

static void
added_cb (GObject *puzzles, GAsyncResult *result, gpointer data)
{
  ChessPuzzleImporter *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  ChessPuzzleReport report;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  if (chess_puzzle_set_add_finish (CHESS_PUZZLE_SET (puzzles), result, &report, &error))
    text = chess_describe_puzzle_report (&report);
  stop (self);
  if (error != NULL)
    chess_show_error (GTK_WIDGET (self), _ ("Could Not Add the Puzzles"), error->message);
  else if (report.n_bad > 0)
    chess_show_error (GTK_WIDGET (self), _ ("Some Rows Could Not Be Read"), text);
  else
    chess_show_toast (GTK_WIDGET (self), text);
}

static void
chosen_cb (GtkWidget *widget, GFile *file)
{
  ChessPuzzleImporter *self = CHESS_PUZZLE_IMPORTER (widget);

  stop (self);
  self->adding = g_cancellable_new ();
  progress_cb (0, 0, self);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
  gtk_widget_grab_focus (self->cancel_button);
  chess_puzzle_set_add_async (self->puzzles, file, self->adding, progress_cb, self, added_cb, self);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_choose_file_to_open (widget, _ ("Add Lichess’s Puzzle File…"), NULL, chosen_cb);
}

static void
cancel_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  stop (CHESS_PUZZLE_IMPORTER (widget));
}

static void
chess_puzzle_importer_dispose (GObject *object)
{
  ChessPuzzleImporter *self = CHESS_PUZZLE_IMPORTER (object);

  g_cancellable_cancel (self->adding);
  g_clear_object (&self->adding);
  g_clear_object (&self->puzzles);

  G_OBJECT_CLASS (chess_puzzle_importer_parent_class)->dispose (object);
}

static void
chess_puzzle_importer_class_init (ChessPuzzleImporterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_puzzle_importer_dispose;

  gtk_widget_class_install_action (widget_class, "importer.choose", NULL, choose_action);
  gtk_widget_class_install_action (widget_class, "importer.cancel", NULL, cancel_action);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/puzzles/puzzle-importer.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleImporter, status);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleImporter, progress);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleImporter, add_button);
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleImporter, cancel_button);
}

static void
chess_puzzle_importer_init (ChessPuzzleImporter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chess_puzzle_importer_set_puzzles (ChessPuzzleImporter *self, ChessPuzzleSet *puzzles)
{
  g_set_object (&self->puzzles, puzzles);
  show_count (self);
}
