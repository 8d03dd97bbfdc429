#include "ui/class/exercise-maker.h"

#include <glib/gi18n.h>

#include "core/fen.h"
#include "learn/composer.h"
#include "ui/viewer/position-editor.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/presenter.h"
#include "words/language.h"
#include "words/names.h"

#define KINGS "4k3/8/8/8/8/8/8/4K3 w"

struct _ChessExerciseMaker
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwBin *position;
  GtkWidget *answer, *board;
  ChessPresenter *presenter;
  GtkLabel *moves;
  GtkEditable *text;

  ChessCoach *coach;
  ChessComposition exercise;
  GCancellable *searching; /* any change to the exercise cancels it */
  char *step;              /* while the teacher is asked about a doubt */
};

G_DEFINE_FINAL_TYPE (ChessExerciseMaker, chess_exercise_maker, ADW_TYPE_BIN)

static guint made_signal;

/* A worker's own copy of the exercise, and what it found. */
typedef struct
{
  ChessComposition exercise;
  char *text, *doubt;
} Search;

static void
search_free (gpointer data)
{
  g_free (((Search *) data)->text);
  g_free (((Search *) data)->doubt);
  g_free (data);
}

static void
stop_search (ChessExerciseMaker *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
}

static void
start_search (ChessExerciseMaker *self, GTaskThreadFunc worker, GAsyncReadyCallback callback)
{
  Search search = { self->exercise, g_strdup (gtk_editable_get_text (self->text)) };
  g_autoptr (GTask) task = NULL;

  stop_search (self);
  search.exercise.text = search.text;
  self->searching = g_cancellable_new ();
  task = g_task_new (NULL, self->searching, callback, self);
  g_task_set_task_data (task, g_memdup2 (&search, sizeof search), search_free);
  g_task_run_in_thread (task, worker);
}

static void
show_answer (ChessExerciseMaker *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  ChessSetup setup = self->exercise.setup;
  ChessMove last = CHESS_NO_MOVE;
  int count = self->exercise.n_moves;

  stop_search (self);
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name =
          chess_name_move (&setup, self->exercise.moves[i], chess_language_get ()->figurines);

      g_string_append_printf (names, "%s%s", i == 0 ? "" : i % 2 == 0 ? ", " : " ", name);
      last = self->exercise.moves[i];
      chess_setup_play (&setup, last);
    }

  gtk_label_set_label (self->moves, names->str);
  gtk_widget_set_visible (GTK_WIDGET (self->moves), count > 0);
  chess_presenter_show_setup (self->presenter, &setup, last);
  chess_presenter_say (
      self->presenter, CHESS_MESSAGE_PLAIN,
      count % 2 == 0 ? _ ("Play the move that pupils should find.")
                     : _ ("Press Done, or play the other side’s reply for a longer exercise."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.undo", count > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "maker.done", count % 2 == 1);
}

static void
back_cb (GSimpleAction *action, GVariant *unused, gpointer data)
{
  ChessExerciseMaker *self = data;

  stop_search (self);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->position));
  gtk_widget_grab_focus (adw_bin_get_child (self->position));
  gtk_widget_insert_action_group (data, "screen", NULL);
}

static void
position_chosen_cb (ChessExerciseMaker *self, const ChessPosition *position)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  /* From the answer, Back leads to the position. */
  g_action_map_add_action_entries (G_ACTION_MAP (group), &(GActionEntry){ "back", back_cb }, 1,
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "screen", G_ACTION_GROUP (group));
  self->exercise = (ChessComposition){ position->setup, CHESS_NO_MOVE };
  chess_board_set_flipped (CHESS_BOARD (self->board), position->setup.turn == CHESS_BLACK);
  gtk_stack_set_visible_child (self->stack, self->answer);
  gtk_widget_grab_focus (self->board);
  show_answer (self);
}

static void
moved_cb (ChessExerciseMaker *self, guint move)
{
  if (self->exercise.n_moves == CHESS_COMPOSITION_MAX_MOVES)
    return;

  self->exercise.moves[self->exercise.n_moves++] = move;
  chess_presenter_play (self->presenter, move);
  show_answer (self);
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  CHESS_EXERCISE_MAKER (widget)->exercise.n_moves--;
  show_answer (CHESS_EXERCISE_MAKER (widget));
}

static void
find_worker (GTask *task, gpointer source, gpointer search, GCancellable *cancellable)
{
  g_task_return_boolean (task, chess_composition_find_answer (&((Search *) search)->exercise));
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  ChessExerciseMaker *self = data;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      self->exercise = ((Search *) g_task_get_task_data (G_TASK (result)))->exercise;
      show_answer (self);
    }
  else if (error == NULL)
    chess_presenter_say (
        self->presenter, CHESS_MESSAGE_WARNING,
        _ ("No quick checkmate or gain was found. Change the position, or play the answer yourself."));
}

static void
find_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessExerciseMaker *self = CHESS_EXERCISE_MAKER (widget);
  g_autoptr (GError) error = NULL;

  if (chess_coach_check (self->coach, NULL, &error))
    start_search (self, find_worker, found_cb);
  else
    chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, error->message);
}

static void
check_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  GError *error = NULL;
  char *step = chess_composition_write (&search->exercise, &error);

  search->doubt = chess_composition_dup_doubt (&search->exercise);
  if (step != NULL)
    g_task_return_pointer (task, step, g_free);
  else
    g_task_return_error (task, error);
}

static void
doubt_answered_cb (GtkWidget *widget, gboolean accepted)
{
  g_autofree char *step = g_steal_pointer (&CHESS_EXERCISE_MAKER (widget)->step);

  if (!accepted)
    return;

  g_signal_emit (widget, made_signal, 0, step);
  gtk_widget_insert_action_group (widget, "screen", NULL);
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  char *step = g_task_propagate_pointer (G_TASK (result), &error);
  const Search *search = g_task_get_task_data (G_TASK (result));
  ChessExerciseMaker *self = data;

  if (step == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        chess_presenter_say (self->presenter, CHESS_MESSAGE_WARNING, error->message);
      return;
    }

  g_free (self->step);
  self->step = step;

  /* A doubt is advice on a position, which fair play may forbid. */
  if (search->doubt != NULL && chess_coach_check (self->coach, NULL, NULL))
    chess_ask (data, &(ChessQuestion){ _ ("Keep This Answer?"), search->doubt, _ ("_Save") },
               doubt_answered_cb);
  else
    doubt_answered_cb (data, TRUE);
}

static void
done_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  start_search (CHESS_EXERCISE_MAKER (widget), check_worker, checked_cb);
}

static void
chess_exercise_maker_dispose (GObject *object)
{
  ChessExerciseMaker *self = CHESS_EXERCISE_MAKER (object);

  stop_search (self);
  g_clear_object (&self->coach);
  g_clear_pointer (&self->step, g_free);

  G_OBJECT_CLASS (chess_exercise_maker_parent_class)->dispose (object);
}

static void
chess_exercise_maker_class_init (ChessExerciseMakerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_exercise_maker_dispose;

  made_signal = g_signal_new ("made", CHESS_TYPE_EXERCISE_MAKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  /* It brings the types and the style of a page around a board. */
  g_type_class_unref (g_type_class_ref (CHESS_TYPE_POSITION_EDITOR));
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/exercise-maker.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseMaker, stack);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseMaker, position);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseMaker, answer);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseMaker, board);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseMaker, presenter);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseMaker, moves);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseMaker, text);
  gtk_widget_class_bind_template_callback (widget_class, moved_cb);

  gtk_widget_class_install_action (widget_class, "maker.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "maker.find", NULL, find_action);
  gtk_widget_class_install_action (widget_class, "maker.done", NULL, done_action);
}

static void
chess_exercise_maker_init (ChessExerciseMaker *self)
{
  GtkWidget *editor;
  ChessSetup kings;

  gtk_widget_init_template (GTK_WIDGET (self));
  chess_setup_parse_fen (&kings, KINGS, FALSE, NULL);
  editor = chess_position_editor_new (&kings);
  chess_position_editor_set_purpose (CHESS_POSITION_EDITOR (editor), _ ("Give the Answer"));
  g_signal_connect_object (editor, "play-from", G_CALLBACK (position_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->position, editor);
}

GtkWidget *
chess_exercise_maker_new (ChessCoach *coach)
{
  ChessExerciseMaker *self = g_object_new (CHESS_TYPE_EXERCISE_MAKER, NULL);

  self->coach = g_object_ref (coach);
  return GTK_WIDGET (self);
}
