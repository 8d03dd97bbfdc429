#include "ui/puzzles/puzzle-importer.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"

struct _ChessPuzzleImporter
{
  AdwBin parent_instance;

  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *add_button, *cancel_button;

  ChessPuzzleAdder *adder;
};

G_DEFINE_FINAL_TYPE (ChessPuzzleImporter, chess_puzzle_importer, ADW_TYPE_BIN)

static void
update (ChessPuzzleImporter *self)
{
  g_autofree char *status = chess_puzzle_adder_dup_status (self->adder);
  gboolean running = chess_puzzle_adder_is_running (self->adder);
  gboolean focused = gtk_widget_is_focus (running ? self->add_button : self->cancel_button);

  gtk_label_set_text (self->status, status);
  gtk_progress_bar_set_fraction (self->progress, chess_puzzle_adder_get_fraction (self->adder));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), running);
  if (focused)
    gtk_widget_grab_focus (running ? self->cancel_button : self->add_button);
}

static void
chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_puzzle_adder_start (CHESS_PUZZLE_IMPORTER (widget)->adder, file);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_choose_file_to_open (widget, _ ("Add Lichess’s Puzzle File…"), NULL, chosen_cb);
}

static void
cancel_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_puzzle_adder_cancel (CHESS_PUZZLE_IMPORTER (widget)->adder);
}

static void
chess_puzzle_importer_dispose (GObject *object)
{
  g_clear_object (&CHESS_PUZZLE_IMPORTER (object)->adder);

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
chess_puzzle_importer_set_adder (ChessPuzzleImporter *self, ChessPuzzleAdder *adder)
{
  g_return_if_fail (self->adder == NULL);

  self->adder = g_object_ref (adder);
  g_signal_connect_object (adder, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
