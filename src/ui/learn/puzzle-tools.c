#include "ui/learn/puzzle-tools.h"

#include "core/fen.h"
#include "core/outcome.h"
#include "learn/puzzle-step.h"

struct _ChessPuzzleTools
{
  AdwBin parent_instance;

  GtkWidget *play_button;

  ChessExerciseSession *session;
};

G_DEFINE_FINAL_TYPE (ChessPuzzleTools, chess_puzzle_tools, ADW_TYPE_BIN)

static void
update (ChessPuzzleTools *self)
{
  const ChessRunner *runner = chess_exercise_session_get_runner (self->session);
  gboolean solved = runner != NULL && chess_exercise_session_get_step (self->session)->is_puzzle &&
                    chess_runner_get_stars (runner) > 0;

  gtk_widget_set_visible (GTK_WIDGET (self), solved);
  if (solved)
    {
      ChessPosition end = { chess_runner_get_scene (runner)->setup };

      gtk_widget_set_visible (self->play_button,
                              chess_position_get_outcome (&end).ending == CHESS_ENDING_NONE);
    }
}

static void
play_on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const ChessRunner *runner =
      chess_exercise_session_get_runner (CHESS_PUZZLE_TOOLS (widget)->session);
  char fen[CHESS_FEN_SIZE];

  if (runner != NULL)
    gtk_widget_activate_action (
        widget, "win.play-on", "s",
        chess_setup_write_fen (&chess_runner_get_scene (runner)->setup, fen));
}

static void
study_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const ChessStep *step = chess_exercise_session_get_step (CHESS_PUZZLE_TOOLS (widget)->session);
  g_autofree char *moves = chess_puzzle_step_dup_moves (step);
  char fen[CHESS_FEN_SIZE];

  gtk_widget_activate_action (widget, "win.study", "(ss)",
                              chess_setup_write_fen (&step->before, fen), moves);
}

static void
chess_puzzle_tools_dispose (GObject *object)
{
  g_clear_object (&CHESS_PUZZLE_TOOLS (object)->session);

  G_OBJECT_CLASS (chess_puzzle_tools_parent_class)->dispose (object);
}

static void
chess_puzzle_tools_class_init (ChessPuzzleToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_puzzle_tools_dispose;

  gtk_widget_class_install_action (widget_class, "tools.play-on", NULL, play_on_action);
  gtk_widget_class_install_action (widget_class, "tools.study", NULL, study_action);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/learn/puzzle-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessPuzzleTools, play_button);
}

static void
chess_puzzle_tools_init (ChessPuzzleTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_puzzle_tools_new (ChessExerciseSession *session)
{
  ChessPuzzleTools *self = g_object_new (CHESS_TYPE_PUZZLE_TOOLS, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "answered", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
