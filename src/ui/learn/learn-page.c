#include "ui/learn/learn-page.h"

#include <glib/gi18n.h>

#include "engine/opponents.h"
#include "model/play.h"
#include "model/puzzle-sessions.h"
#include "model/puzzle-source.h"
#include "model/shelf.h"
#include "model/stop-names.h"
#include "ui/learn/end-view.h"
#include "ui/learn/exercise-view.h"
#include "ui/learn/path-reminder.h"
#include "ui/learn/path-view.h"
#include "ui/learn/placement-view.h"
#include "ui/learn/shelf-view.h"
#include "ui/learn/small-game-view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/style.h"

/* The placement check ends early once this many of its steps have gone wrong. */
#define MAX_PLACEMENT_MISSES 4

struct _ChessLearnPage
{
  AdwBin parent_instance;

  ChessModel *model;
  ChessLearner *learner;
  ChessCourseProgress *progress;
  GtkWidget *path; /* slow to build, so kept while the course is open */

  /* While exercises are open. The stop is NULL for practice and the placement check. */
  ChessExerciseSession *session;
  const ChessStop *stop;

  ChessPathReminder *reminder; /* since the learner went to play an opponent */

  char *wanted_place; /* in the file that is loading; may be NULL */
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (ChessLearnPage, chess_learn_page, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
};

static void finished_cb (ChessLearnPage *self);

static const ChessCourse *
get_course (ChessLearnPage *self)
{
  return chess_course_progress_get_course (self->progress);
}

/* Takes @progress. */
static void
set_course (ChessLearnPage *self, ChessCourseProgress *progress)
{
  g_clear_object (&self->reminder);
  g_clear_object (&self->path);
  g_clear_object (&self->progress);
  self->progress = progress;
}

static void
stop_loading (ChessLearnPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->wanted_place, g_free);
}

static void
show_view (ChessLearnPage *self, GtkWidget *view)
{
  stop_loading (self);
  if (!chess_switch_view (ADW_BIN (self), view))
    return;

  g_clear_object (&self->session);
  self->stop = NULL;
}

static void
show_path (ChessLearnPage *self)
{
  if (self->path == NULL)
    {
      self->path = g_object_ref_sink (chess_path_view_new (self->progress));
      if (get_course (self) == chess_course_get_default ())
        chess_path_view_set_extra (CHESS_PATH_VIEW (self->path),
                                   chess_shelf_view_new (chess_shelf_get_for_model (self->model)));
    }
  show_view (self, self->path);
  chess_course_progress_set_place (self->progress, NULL);
  gtk_widget_grab_focus (self->path);
}

static gboolean
is_placing (ChessLearnPage *self)
{
  return self->session != NULL && get_course (self)->placement != NULL &&
         chess_exercise_session_get_lesson (self->session) == get_course (self)->placement;
}

/* The placement check may be left at any point, and what it has found so far counts. */
static void
go_back (ChessLearnPage *self)
{
  if (is_placing (self) && chess_exercise_session_get_summary (self->session).solved > 0)
    chess_exercise_session_finish (self->session);
  else
    {
      show_path (self);
      chess_path_view_reveal_current (CHESS_PATH_VIEW (self->path));
    }
}

static void
started_cb (ChessLearnPage *self, ChessExerciseSession *session)
{
  ChessExerciseSummary summary = chess_exercise_session_get_summary (session);

  if (is_placing (self) && summary.helped + summary.missed >= MAX_PLACEMENT_MISSES)
    chess_exercise_session_finish (session);
}

/* Takes @session. */
static void
start_session (ChessLearnPage *self,
               ChessExerciseSession *session,
               const ChessStop *stop,
               guint index)
{
  GtkWidget *view = chess_exercise_view_new (session, _ ("All Lessons"));

  g_signal_connect_object (view, "closed", G_CALLBACK (go_back), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "started", G_CALLBACK (started_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (finished_cb), self, G_CONNECT_SWAPPED);
  show_view (self, view);
  self->session = session;
  self->stop = stop;
  chess_exercise_session_start (session, index);
}

static ChessExerciseSession *
create_lesson_session (ChessLearnPage *self, const ChessLesson *lesson)
{
  /* A try that is still open has to be in the record before the new session reads it. */
  show_view (self, NULL);
  return chess_exercise_session_new_for_lesson (self->model, self->progress, lesson);
}

static void
resume_lesson (ChessLearnPage *self, const ChessLesson *lesson, guint index)
{
  ChessExerciseSession *session = create_lesson_session (self, lesson);

  chess_exercise_session_recall (session, index);
  start_session (self, session, chess_course_find_stop (get_course (self), lesson->id), index);
}

static void
open_lesson (ChessLearnPage *self, const ChessLesson *lesson)
{
  ChessExerciseSession *session = create_lesson_session (self, lesson);

  start_session (self, session, chess_course_find_stop (get_course (self), lesson->id),
                 chess_course_progress_find_step (self->progress, lesson));
}

static void
open_puzzles (ChessLearnPage *self, const ChessStop *stop)
{
  const char *title = chess_name_stop (stop);

  show_view (self, NULL);
  chess_course_progress_set_place (self->progress, NULL);
  start_session (self,
                 stop->kind == CHESS_STOP_TEST
                     ? chess_exercise_session_new_for_test (self->model, title, stop->skills,
                                                            stop->taught, stop->count)
                     : chess_exercise_session_new_for_puzzle_set (self->model, title, stop->skills,
                                                                  stop->taught, stop->count),
                 stop, 0);
}

static void
open_small_game (ChessLearnPage *self, const ChessStop *stop)
{
  g_autoptr (ChessSmallGame) game = chess_small_game_new (self->progress, stop, g_random_int ());

  show_view (self, chess_small_game_view_new (game, self->learner));
  self->stop = stop;
  chess_course_progress_set_place (self->progress, NULL);
  chess_small_game_start (game);
}

/* The game is played on the Play page, and the path waits here. */
static void
open_opponent (ChessLearnPage *self, const ChessStop *stop)
{
  g_autoptr (GError) error = NULL;

  show_path (self);
  g_clear_object (&self->reminder);
  self->reminder = chess_path_reminder_new (GTK_WIDGET (self), self->progress, stop);
  if (!chess_play_opponent (self->model, stop->opponent, &error))
    chess_show_toast (GTK_WIDGET (self), error->message);
  else if (stop->opponent == CHESS_OPPONENT_RANDOM)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.rules-beside-board", NULL);
}

/* NULL shows the path. */
static void
open_stop (ChessLearnPage *self, const ChessStop *stop)
{
  if (stop == NULL)
    show_path (self);
  else if (stop->kind == CHESS_STOP_LESSON)
    open_lesson (self, stop->lesson);
  else if (stop->kind == CHESS_STOP_GAME)
    open_small_game (self, stop);
  else if (stop->kind == CHESS_STOP_OPPONENT)
    open_opponent (self, stop);
  else
    open_puzzles (self, stop);
}

/* A stop, or the placement check. */
static void
open_id (ChessLearnPage *self, const char *id)
{
  const ChessLesson *lesson = chess_course_find_lesson (get_course (self), id);

  if (lesson != NULL)
    open_lesson (self, lesson);
  else
    open_stop (self, chess_course_find_stop (get_course (self), id));
}

static void
practise (ChessLearnPage *self)
{
  ChessExerciseSession *session =
      chess_exercise_session_new_for_practice (self->model, self->progress);

  if (session != NULL)
    start_session (self, session, NULL, 0);
  else
    show_path (self);
}

/* A place that the course no longer has gives way to the path. */
static void
go_to_place (ChessLearnPage *self, const char *place)
{
  const ChessStep *step = place != NULL ? chess_course_find_step (get_course (self), place) : NULL;

  if (step != NULL)
    {
      g_autofree char *id = g_strndup (place, strcspn (place, "/"));
      const ChessLesson *lesson = chess_course_find_lesson (get_course (self), id);
      guint index = 0;

      g_ptr_array_find (lesson->steps, step, &index);
      resume_lesson (self, lesson, index);
    }
  else if (g_strcmp0 (place, CHESS_PLACE_PRACTICE) == 0)
    practise (self);
  else
    show_path (self);
}

static void
close_file (ChessLearnPage *self)
{
  if (get_course (self) != chess_course_get_default ())
    set_course (self, chess_course_progress_new (self->learner));
}

static void
file_loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessLearnPage *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  ChessCourse *course = chess_shelf_open_finish (CHESS_SHELF (source), result, &file, &error);
  g_autofree char *wanted = NULL;
  const char *place;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (course == NULL)
    {
      show_path (self);
      chess_show_error (GTK_WIDGET (self), _ ("Could Not Open the File"), error->message);
      return;
    }

  set_course (self, chess_course_progress_new_for_file (self->learner, course, file));
  wanted = g_steal_pointer (&self->wanted_place);
  if (wanted != NULL)
    go_to_place (self, wanted);
  else if (chess_course_progress_get_place (self->progress, &place))
    go_to_place (self, place);
  else
    open_stop (self, course->stops->len == 1 ? course->stops->pdata[0] : NULL);
}

/* @source is a GFile or a ChessLessonFile. */
static void
load (ChessLearnPage *self, gpointer source, const char *place)
{
  char *wanted = g_strdup (place);

  show_view (self,
             g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign", GTK_ALIGN_CENTER, "valign",
                           GTK_ALIGN_CENTER, "width-request", 32, "height-request", 32, NULL));
  self->wanted_place = wanted;
  self->loading = g_cancellable_new ();
  chess_shelf_open_async (chess_shelf_get_for_model (self->model), source, self->loading,
                          file_loaded_cb, self);
}

/* NULL unless the learner is running through Today, and the open stop is one of its tasks. */
static ChessPlan *
find_running_plan (ChessLearnPage *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (ChessPlan) plan = NULL;

  if (self->stop != NULL && G_IS_ACTION_GROUP (window) &&
      g_action_group_get_action_enabled (G_ACTION_GROUP (window), "continue-today"))
    plan = chess_plan_new_for_learner (self->learner);
  if (plan == NULL || !chess_stop_ends_task (self->stop, self->progress, plan))
    return NULL;
  return g_steal_pointer (&plan);
}

static GtkWidget *
create_end_view (ChessLearnPage *self)
{
  ChessExerciseSummary summary = chess_exercise_session_get_summary (self->session);
  g_autoptr (ChessLessonEnd) end = chess_lesson_end_reach (self->progress, self->stop, &summary);
  g_autoptr (ChessPlan) plan = end->again ? NULL : find_running_plan (self);

  return chess_end_view_new (self->model, end, plan);
}

static void
finished_cb (ChessLearnPage *self)
{
  chess_course_progress_set_place (self->progress, NULL);
  if (is_placing (self))
    {
      guint n_known = chess_course_progress_apply_placement (self->progress);

      show_view (self, chess_placement_view_new (self->progress, n_known));
    }
  else
    show_view (self, create_end_view (self));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const ChessStop *next = chess_course_progress_get_next (CHESS_LEARN_PAGE (widget)->progress);
  g_autoptr (ChessPlan) plan = find_running_plan (CHESS_LEARN_PAGE (widget));

  if (plan != NULL)
    gtk_widget_activate_action (widget, "win.continue-today", NULL);
  else if (next != NULL)
    open_stop (CHESS_LEARN_PAGE (widget), next);
  else
    gtk_widget_activate_action (widget, "win.new-game", NULL);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *id)
{
  open_id (CHESS_LEARN_PAGE (widget), g_variant_get_string (id, NULL));
}

static void
check_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const ChessLesson *placement = get_course (CHESS_LEARN_PAGE (widget))->placement;

  if (placement != NULL)
    open_lesson (CHESS_LEARN_PAGE (widget), placement);
}

static void
practise_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  practise (CHESS_LEARN_PAGE (widget));
}

static void
show_path_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  go_back (CHESS_LEARN_PAGE (widget));
}

static void
close_file_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  close_file (CHESS_LEARN_PAGE (widget));
  show_path (CHESS_LEARN_PAGE (widget));
}

static gboolean
chess_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (widget)));
}

static void
chess_learn_page_constructed (GObject *object)
{
  ChessLearnPage *self = CHESS_LEARN_PAGE (object);
  const char *place;

  G_OBJECT_CLASS (chess_learn_page_parent_class)->constructed (object);

  self->learner = g_object_ref (chess_model_get_learner (self->model));
  set_course (self, chess_course_progress_new (self->learner));
  if (chess_course_progress_get_place (self->progress, &place))
    go_to_place (self, place);
  else
    {
      g_autoptr (GFile) file =
          g_file_new_for_uri (chess_learner_get_profile (self->learner)->place_uri);

      load (self, file, chess_learner_get_profile (self->learner)->place);
    }
}

static void
chess_learn_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_LEARN_PAGE (object)->model = g_value_dup_object (value);
}

static void
chess_learn_page_dispose (GObject *object)
{
  ChessLearnPage *self = CHESS_LEARN_PAGE (object);

  show_view (self, NULL);
  set_course (self, NULL);
  g_clear_object (&self->learner);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (chess_learn_page_parent_class)->dispose (object);
}

static void
chess_learn_page_class_init (ChessLearnPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = chess_learn_page_constructed;
  object_class->set_property = chess_learn_page_set_property;
  object_class->dispose = chess_learn_page_dispose;
  widget_class->grab_focus = chess_learn_page_grab_focus;
  widget_class->focus = chess_focus_children;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, CHESS_TYPE_MODEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "learn.continue", NULL, continue_action);
  gtk_widget_class_install_action (widget_class, "learn.open", "s", open_action);
  gtk_widget_class_install_action (widget_class, "learn.check", NULL, check_action);
  gtk_widget_class_install_action (widget_class, "learn.practise", NULL, practise_action);
  gtk_widget_class_install_action (widget_class, "learn.show-path", NULL, show_path_action);
  gtk_widget_class_install_action (widget_class, "learn.close-file", NULL, close_file_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "learn.show-path", NULL);

  chess_load_style ("/io/github/ficheall/Ficheall/learn/learn.css");
}

static void
chess_learn_page_init (ChessLearnPage *self)
{
}

void
chess_learn_page_open_lesson (ChessLearnPage *self, const char *id)
{
  g_return_if_fail (CHESS_IS_LEARN_PAGE (self));

  close_file (self);
  open_id (self, id);
}

void
chess_learn_page_continue (ChessLearnPage *self)
{
  g_return_if_fail (CHESS_IS_LEARN_PAGE (self));

  if (self->session == NULL && self->loading == NULL &&
      !CHESS_IS_SMALL_GAME_VIEW (adw_bin_get_child (ADW_BIN (self))))
    open_stop (self, chess_course_progress_get_next (self->progress));
}

void
chess_learn_page_open_file (ChessLearnPage *self, GFile *file)
{
  g_return_if_fail (CHESS_IS_LEARN_PAGE (self));
  g_return_if_fail (G_IS_FILE (file));

  load (self, file, NULL);
}

void
chess_learn_page_open_step (ChessLearnPage *self, ChessLessonFile *file, const char *key)
{
  g_return_if_fail (CHESS_IS_LEARN_PAGE (self));

  if (file != NULL)
    {
      load (self, file, key);
      return;
    }

  close_file (self);
  go_to_place (self, key);
}
