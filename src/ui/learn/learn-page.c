#include "ui/learn/learn-page.h"

#include <glib/gi18n.h>

#include "ui/learn/end-view.h"
#include "ui/learn/lesson-view.h"
#include "ui/learn/path-view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/session.h"
#include "ui/widgets/style.h"

/* The place of someone who is practising. Any other place is a step's key, which has a slash. */
#define PRACTICE "practice"

struct _ChessLearnPage
{
  AdwBin parent_instance;

  GtkStack *views;
  ChessPathView *path;
  ChessLessonView *lesson_view;
  ChessEndView *end;
  GtkWidget *waiting;

  const ChessLesson *lesson; /* the one that is open; NULL in practice */

  /* A teacher's file, while one is open. */
  ChessCourse *file_course;
  char *file_uri, *file_name;

  GFile *wanted_file; /* while it loads */
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (ChessLearnPage, chess_learn_page, ADW_TYPE_BIN)

static ChessStanding
get_standing (ChessLearnPage *self)
{
  return (ChessStanding){ self->file_course ? self->file_course : chess_course_get_default (),
                          chess_session_get_learner (chess_session_get ()), self->file_name };
}

static void
set_place (ChessLearnPage *self, const char *place)
{
  chess_session_set_place (chess_session_get (), self->file_uri, place);
}

static void
record (ChessLearnPage *self, const char *key, int stars, int slips)
{
  ChessStanding standing = get_standing (self);
  g_autofree char *stored = chess_standing_dup_key (&standing, key);

  chess_session_record_step (chess_session_get (), stored, stars, slips);
}

static void
stop_loading (ChessLearnPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->wanted_file);
}

static void
show_view (ChessLearnPage *self, gpointer view)
{
  stop_loading (self);
  gtk_stack_set_visible_child (self->views, view);
  chess_lesson_view_stop (self->lesson_view);
}

static void
show_path (ChessLearnPage *self)
{
  ChessStanding standing = get_standing (self);

  chess_path_view_show (self->path, &standing);
  show_view (self, self->path);
  set_place (self, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->path));
}

static void
open_step (ChessLearnPage *self, const ChessLesson *lesson, guint index)
{
  ChessStanding standing = get_standing (self);

  show_view (self, self->lesson_view);
  self->lesson = lesson;
  chess_lesson_view_start (self->lesson_view, chess_lesson_translate (lesson->title), lesson->topic,
                           lesson->steps, index, &standing);
}

/* Opens it at the first step that is not done. NULL shows the path. */
static void
open_lesson (ChessLearnPage *self, const ChessLesson *lesson)
{
  ChessStanding standing = get_standing (self);

  if (lesson != NULL)
    open_step (self, lesson, chess_standing_find_step (&standing, lesson));
  else
    show_path (self);
}

static void
practise (ChessLearnPage *self)
{
  ChessStanding standing = get_standing (self);
  g_autoptr (GPtrArray) due = chess_standing_list_due (&standing);

  if (due->len == 0)
    {
      show_path (self);
      return;
    }

  show_view (self, self->lesson_view);
  self->lesson = NULL;
  chess_lesson_view_start (self->lesson_view, _ ("Practise"), NULL, due, 0, NULL);
}

/* A place that the course no longer has gives way to the path. */
static void
go_to_place (ChessLearnPage *self, const char *place)
{
  const ChessCourse *course = get_standing (self).course;
  const ChessStep *step = place != NULL ? chess_course_find_step (course, place) : NULL;

  if (step != NULL)
    {
      g_autofree char *id = g_strndup (place, strcspn (place, "/"));
      const ChessLesson *lesson = chess_course_find_lesson (course, id);
      guint index = 0;

      g_ptr_array_find (lesson->steps, step, &index);
      open_step (self, lesson, index);
    }
  else if (g_strcmp0 (place, PRACTICE) == 0)
    practise (self);
  else
    show_path (self);
}

static void
close_file (ChessLearnPage *self)
{
  if (self->file_course == NULL)
    return;

  chess_lesson_view_stop (self->lesson_view);
  chess_path_view_clear (self->path);
  g_clear_pointer (&self->file_course, chess_course_free);
  g_clear_pointer (&self->file_uri, g_free);
  g_clear_pointer (&self->file_name, g_free);
}

static void
file_loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessLearnPage *self = data;
  g_autoptr (GError) error = NULL;
  ChessCourse *course = chess_course_load_finish (result, &error);
  g_autofree char *name = NULL;
  const ChessProfile *learner;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (course == NULL)
    {
      show_path (self);
      chess_show_error (GTK_WIDGET (self), _ ("Could Not Open the File"), error->message);
      return;
    }

  close_file (self);
  name = g_file_get_basename (self->wanted_file);
  self->file_course = course;
  self->file_uri = g_file_get_uri (self->wanted_file);
  self->file_name = g_filename_display_name (name);

  learner = get_standing (self).learner;
  if (g_strcmp0 (learner->place_uri, self->file_uri) == 0)
    go_to_place (self, learner->place);
  else
    open_lesson (self, course->lessons->len == 1 ? course->lessons->pdata[0] : NULL);
}

static void
step_shown_cb (ChessLearnPage *self, const ChessStep *step)
{
  set_place (self, self->lesson != NULL ? step->key : PRACTICE);
}

static void
step_done_cb (ChessLearnPage *self, const ChessStep *step, int stars, int slips)
{
  record (self, step->key, stars, slips);
}

/* Marks the lessons that the placement check lets the learner skip, and says how many they are. */
static char *
skip_lessons (ChessLearnPage *self)
{
  g_autoptr (GPtrArray) known = chess_course_list_skippable (
      get_standing (self).course, chess_lesson_view_get_stars (self->lesson_view));

  for (guint i = 0; i < known->len; i++)
    record (self, ((const ChessLesson *) known->pdata[i])->id, 1, 0);
  return g_strdup_printf (_ ("Lessons that you can skip: %u"), known->len);
}

static void
finished_cb (ChessLearnPage *self)
{
  ChessStanding standing = get_standing (self);
  const ChessLesson *lesson = self->lesson;
  ChessLessonEnd end = { _ ("Well done!"), _ ("Practise") };
  g_autofree char *skipped = NULL;

  if (lesson != NULL && lesson == standing.course->placement)
    {
      skipped = skip_lessons (self);
      end.text = skipped;
    }
  else if (lesson != NULL)
    {
      end.text = chess_lesson_translate (lesson->title);
      end.stars = chess_standing_rate (&standing, lesson);
      end.first_game = lesson->leads_to_game;

      /* Some steps were passed over. */
      if (end.stars == 0)
        {
          open_lesson (self, lesson);
          return;
        }
    }

  end.next = chess_standing_get_next (&standing);
  show_view (self, self->end);
  set_place (self, NULL);
  chess_end_view_show (self->end, &end);
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChessStanding standing = get_standing (CHESS_LEARN_PAGE (widget));
  const ChessLesson *next = chess_standing_get_next (&standing);

  if (next != NULL)
    open_lesson (CHESS_LEARN_PAGE (widget), next);
  else
    gtk_widget_activate_action (widget, "win.new-game", NULL);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *id)
{
  ChessLearnPage *self = CHESS_LEARN_PAGE (widget);

  open_lesson (
      self, chess_course_find_lesson (get_standing (self).course, g_variant_get_string (id, NULL)));
}

static void
check_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  open_lesson (CHESS_LEARN_PAGE (widget),
               get_standing (CHESS_LEARN_PAGE (widget)).course->placement);
}

static void
practise_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  practise (CHESS_LEARN_PAGE (widget));
}

static void
show_path_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_path (CHESS_LEARN_PAGE (widget));
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_learn_page_open_file (CHESS_LEARN_PAGE (widget), file);
}

static void
choose_file_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  chess_choose_file_to_open (widget, _ ("Open Lesson File…"), "lesson", file_chosen_cb);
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
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (CHESS_LEARN_PAGE (widget)->views));
}

static void
chess_learn_page_dispose (GObject *object)
{
  stop_loading (CHESS_LEARN_PAGE (object));
  close_file (CHESS_LEARN_PAGE (object));

  G_OBJECT_CLASS (chess_learn_page_parent_class)->dispose (object);
}

static void
chess_learn_page_class_init (ChessLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chess_learn_page_dispose;
  widget_class->grab_focus = chess_learn_page_grab_focus;
  widget_class->focus = chess_focus_children;

  gtk_widget_class_install_action (widget_class, "learn.continue", NULL, continue_action);
  gtk_widget_class_install_action (widget_class, "learn.open", "s", open_action);
  gtk_widget_class_install_action (widget_class, "learn.check", NULL, check_action);
  gtk_widget_class_install_action (widget_class, "learn.practise", NULL, practise_action);
  gtk_widget_class_install_action (widget_class, "learn.show-path", NULL, show_path_action);
  gtk_widget_class_install_action (widget_class, "learn.choose-file", NULL, choose_file_action);
  gtk_widget_class_install_action (widget_class, "learn.close-file", NULL, close_file_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "learn.show-path", NULL);

  chess_load_style ("/io/github/ficheall/Ficheall/learn/learn.css");
  g_type_ensure (CHESS_TYPE_END_VIEW);
  g_type_ensure (CHESS_TYPE_LESSON_VIEW);
  g_type_ensure (CHESS_TYPE_PATH_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/learn/learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessLearnPage, views);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnPage, path);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnPage, lesson_view);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnPage, end);
  gtk_widget_class_bind_template_child (widget_class, ChessLearnPage, waiting);
  gtk_widget_class_bind_template_callback (widget_class, step_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_done_cb);
  gtk_widget_class_bind_template_callback (widget_class, finished_cb);
}

static void
chess_learn_page_init (ChessLearnPage *self)
{
  const ChessProfile *learner = chess_session_get_learner (chess_session_get ());

  gtk_widget_init_template (GTK_WIDGET (self));
  if (learner->place_uri != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (learner->place_uri);

      chess_learn_page_open_file (self, file);
    }
  else
    go_to_place (self, learner->place);
}

void
chess_learn_page_open_lesson (ChessLearnPage *self, const char *id)
{
  g_return_if_fail (CHESS_IS_LEARN_PAGE (self));

  close_file (self);
  open_lesson (self, chess_course_find_lesson (chess_course_get_default (), id));
}

void
chess_learn_page_continue (ChessLearnPage *self)
{
  ChessStanding standing;

  g_return_if_fail (CHESS_IS_LEARN_PAGE (self));

  standing = get_standing (self);
  if (standing.learner->place == NULL && self->loading == NULL)
    open_lesson (self, chess_standing_get_next (&standing));
}

void
chess_learn_page_open_file (ChessLearnPage *self, GFile *file)
{
  g_return_if_fail (CHESS_IS_LEARN_PAGE (self));
  g_return_if_fail (G_IS_FILE (file));

  show_view (self, self->waiting);
  self->wanted_file = g_object_ref (file);
  self->loading = g_cancellable_new ();
  chess_course_load_async (file, self->loading, file_loaded_cb, self);
}
