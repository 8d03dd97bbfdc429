#include "model/puzzle-adder.h"

#include <glib/gi18n.h>

#include "model/puzzle-result.h"

struct _ChessPuzzleAdder
{
  GObject parent_instance;

  ChessPuzzleSet *puzzles;

  GCancellable *adding; /* while a file is read */
  double fraction;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (ChessPuzzleAdder, chess_puzzle_adder, G_TYPE_OBJECT)

static guint changed_signal, finished_signal;

static void
chess_puzzle_adder_finalize (GObject *object)
{
  ChessPuzzleAdder *self = CHESS_PUZZLE_ADDER (object);

  g_cancellable_cancel (self->adding);
  g_clear_object (&self->adding);
  g_object_unref (self->puzzles);

  G_OBJECT_CLASS (chess_puzzle_adder_parent_class)->finalize (object);
}

static void
chess_puzzle_adder_class_init (ChessPuzzleAdderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_puzzle_adder_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_PUZZLE_ADDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", CHESS_TYPE_PUZZLE_ADDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
chess_puzzle_adder_init (ChessPuzzleAdder *self)
{
}

ChessPuzzleAdder *
chess_puzzle_adder_new (ChessPuzzleSet *puzzles)
{
  ChessPuzzleAdder *self = g_object_new (CHESS_TYPE_PUZZLE_ADDER, NULL);

  self->puzzles = g_object_ref (puzzles);
  return self;
}

static void
progress_cb (double fraction, guint n_rows, gpointer data)
{
  ChessPuzzleAdder *self = data;

  self->fraction = fraction;
  self->n_rows = n_rows;
  g_signal_emit (self, changed_signal, 0);
}

static void
added_cb (GObject *puzzles, GAsyncResult *result, gpointer data)
{
  ChessPuzzleAdder *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  ChessPuzzleReport report;

  if (chess_puzzle_set_add_finish (CHESS_PUZZLE_SET (puzzles), result, &report, &error))
    text = chess_describe_puzzle_report (&report);
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  g_clear_object (&self->adding);
  g_signal_emit (self, changed_signal, 0);
  if (error != NULL)
    g_signal_emit (self, finished_signal, 0, _ ("Could Not Add the Puzzles"), error->message);
  else
    g_signal_emit (self, finished_signal, 0,
                   report.n_bad > 0 ? _ ("Some Rows Could Not Be Read") : NULL, text);
}

void
chess_puzzle_adder_start (ChessPuzzleAdder *self, GFile *file)
{
  g_cancellable_cancel (self->adding);
  g_clear_object (&self->adding);
  self->adding = g_cancellable_new ();
  chess_puzzle_set_add_async (self->puzzles, file, self->adding, progress_cb, self, added_cb, self);
  progress_cb (0, 0, self);
}

void
chess_puzzle_adder_cancel (ChessPuzzleAdder *self)
{
  g_cancellable_cancel (self->adding);
  g_clear_object (&self->adding);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
chess_puzzle_adder_is_running (ChessPuzzleAdder *self)
{
  return self->adding != NULL;
}

double
chess_puzzle_adder_get_fraction (ChessPuzzleAdder *self)
{
  return self->fraction;
}

char *
chess_puzzle_adder_dup_status (ChessPuzzleAdder *self)
{
  if (self->adding != NULL)
    return g_strdup_printf (_ ("Reading puzzles: %u"), self->n_rows);
  return g_strdup_printf (_ ("Puzzles on this computer: %u"),
                          chess_puzzle_set_count (self->puzzles, CHESS_SKILL_NONE));
}
