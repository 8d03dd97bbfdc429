#include "ui/class/exercise-set-view.h"

#include <glib/gi18n.h>

#include "board/painter.h"
#include "learn/answer-key.h"
#include "learn/composer.h"
#include "ui/class/exercise-maker.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screens.h"

#define PICTURE_SIZE 88

struct _ChessExerciseSetView
{
  AdwBin parent_instance;

  GtkWidget *add;
  GtkListBox *list;

  ChessModel *model;
  ChessLessonFile *file;
  ChessLessonFile *saving; /* what takes its place once it is on the disk */
  ChessCourse *course;     /* NULL while it has no steps */
  GtkStringList *keys;     /* of its steps */
};

G_DEFINE_FINAL_TYPE (ChessExerciseSetView, chess_exercise_set_view, ADW_TYPE_BIN)

static ChessShelf *
get_shelf (ChessExerciseSetView *self)
{
  return chess_shelf_get_for_model (self->model);
}

static GString *
dup_text (ChessExerciseSetView *self)
{
  gsize length;
  const char *data = g_bytes_get_data (chess_lesson_file_get_bytes (self->file), &length);

  return g_string_new_len (data, (gssize) length);
}

/* Steps are only taken out, or added at the end. */
static void
read_file (ChessExerciseSetView *self)
{
  g_autoptr (GString) text = dup_text (self);
  guint position = 0;

  g_clear_pointer (&self->course, chess_course_free);
  self->course = chess_course_parse (text->str, text->len, NULL);

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->keys)); i > 0; i--)
    if (self->course == NULL ||
        chess_course_find_step (self->course, gtk_string_list_get_string (self->keys, i - 1)) ==
            NULL)
      gtk_string_list_remove (self->keys, i - 1);

  for (guint i = 0; self->course != NULL && i < self->course->lessons->len; i++)
    {
      const GPtrArray *steps = ((ChessLesson *) self->course->lessons->pdata[i])->steps;

      for (guint j = 0; j < steps->len; j++)
        if (gtk_string_list_get_string (self->keys, position++) == NULL)
          gtk_string_list_append (self->keys, ((ChessStep *) steps->pdata[j])->key);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->list), position > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "set.try", position > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "set.export", position > 0);
}

static void
changed_cb (GObject *shelf, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessExerciseSetView) self = data;
  g_autoptr (ChessLessonFile) file = g_steal_pointer (&self->saving);
  g_autoptr (GError) error = NULL;
  gboolean saved = chess_shelf_finish (CHESS_SHELF (shelf), result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (!saved)
    chess_show_error (GTK_WIDGET (self), _ ("Not Saved"), error->message);
  else if (g_set_object (&self->file, file))
    read_file (self);
}

/* A file must have a step, so one that has lost its last is taken off the shelf. */
static void
change (ChessExerciseSetView *self, const GString *text, gboolean is_empty)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);

  if (self->saving != NULL)
    return;

  self->saving = chess_lesson_file_new (chess_lesson_file_get_name (self->file), bytes, TRUE);
  (is_empty ? chess_shelf_remove_async : chess_shelf_save_async) (get_shelf (self), self->saving,
                                                                  changed_cb, g_object_ref (self));
}

static void
made_cb (ChessExerciseSetView *self, const char *step)
{
  g_autoptr (GString) text = dup_text (self);
  g_autoptr (GError) error = NULL;

  if (chess_compose_add (text, step, &error))
    change (self, text, FALSE);
  else
    chess_show_toast (GTK_WIDGET (self), error->message);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  GtkWidget *maker =
      chess_exercise_maker_new (chess_model_get_coach (CHESS_EXERCISE_SET_VIEW (widget)->model));

  g_signal_connect_object (maker, "made", G_CALLBACK (made_cb), widget, G_CONNECT_SWAPPED);
  chess_push_screen (widget, maker, _ ("New Exercise"));
}

static void
remove_step_action (GtkWidget *widget, const char *name, GVariant *key)
{
  ChessExerciseSetView *self = CHESS_EXERCISE_SET_VIEW (widget);
  g_autoptr (GString) text = dup_text (self);

  chess_compose_remove (
      text, chess_course_find_step (self->course, g_variant_get_string (key, NULL))->line);
  change (self, text, g_list_model_get_n_items (G_LIST_MODEL (self->keys)) == 1);
}

static void
try_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessExerciseSetView *self = CHESS_EXERCISE_SET_VIEW (widget);
  g_autoptr (GFile) location = chess_shelf_locate (get_shelf (self), self->file);
  g_autofree char *uri = g_file_get_uri (location);

  gtk_widget_activate_action (widget, "win.open-uri", "s", uri);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  chess_save_bytes (widget, file,
                    chess_lesson_file_get_bytes (CHESS_EXERCISE_SET_VIEW (widget)->file));
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  g_autofree char *file =
      g_filename_display_name (chess_lesson_file_get_name (CHESS_EXERCISE_SET_VIEW (widget)->file));

  chess_choose_file_to_save (widget, _ ("Save to a File…"), file, file_chosen_cb);
}

static void
removed_cb (GObject *shelf, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;

  if (!chess_shelf_finish (CHESS_SHELF (shelf), result, &error))
    chess_show_saved (window, error);
}

static void
remove_answered_cb (GtkWidget *widget, gboolean accepted)
{
  ChessExerciseSetView *self = CHESS_EXERCISE_SET_VIEW (widget);

  if (!accepted)
    return;

  chess_shelf_remove_async (get_shelf (self), self->file, removed_cb,
                            g_object_ref (gtk_widget_get_root (widget)));
  gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  ChessQuestion question = {
    _ ("Remove This Set?"),
    _ ("It is deleted from this computer. Homework that has it stays as it is."), _ ("_Remove"),
    .destructive = TRUE
  };

  chess_ask (widget, &question, remove_answered_cb);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const ChessSetup *setup = &((const ChessStep *) data)->start.setup;

  chess_paint_board (cr, setup, NULL, setup->turn == CHESS_BLACK, MIN (width, height));
}

static GtkWidget *
create_remove_button (const ChessStep *step)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "valign", GTK_ALIGN_CENTER,
                    "has-frame", FALSE, "tooltip-text", _ ("Remove This Exercise"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove This Exercise"), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", step->key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "set.remove-step");
  return button;
}

static GtkWidget *
create_row (gpointer key, gpointer data)
{
  ChessExerciseSetView *self = data;
  const ChessStep *step = chess_course_find_step (self->course, gtk_string_object_get_string (key));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                    PICTURE_SIZE, "valign", GTK_ALIGN_CENTER, "margin-top", 8, "margin-bottom", 8,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  /* Only an answer that is written down needs no search. */
  g_autofree char *answer = step->moves->len > 0 ? chess_step_dup_answer (step) : NULL;

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, chess_step_ref (step),
                                  (GDestroyNotify) chess_step_unref);
  adw_action_row_add_prefix (row, picture);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), chess_lesson_translate (step->text));
  adw_action_row_set_subtitle (row, answer != NULL ? answer : "");
  if (chess_lesson_file_is_own (self->file))
    adw_action_row_add_suffix (row, create_remove_button (step));
  return GTK_WIDGET (row);
}

static void
chess_exercise_set_view_finalize (GObject *object)
{
  ChessExerciseSetView *self = CHESS_EXERCISE_SET_VIEW (object);

  g_object_unref (self->keys);
  g_clear_pointer (&self->course, chess_course_free);
  g_object_unref (self->file);
  g_object_unref (self->model);

  G_OBJECT_CLASS (chess_exercise_set_view_parent_class)->finalize (object);
}

static void
chess_exercise_set_view_class_init (ChessExerciseSetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chess_exercise_set_view_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/class/exercise-set-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseSetView, add);
  gtk_widget_class_bind_template_child (widget_class, ChessExerciseSetView, list);

  gtk_widget_class_install_action (widget_class, "set.add", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "set.remove-step", "s", remove_step_action);
  gtk_widget_class_install_action (widget_class, "set.try", NULL, try_action);
  gtk_widget_class_install_action (widget_class, "set.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "set.remove", NULL, remove_action);
}

static void
chess_exercise_set_view_init (ChessExerciseSetView *self)
{
  self->keys = gtk_string_list_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->keys), create_row, self, NULL);
}

GtkWidget *
chess_exercise_set_view_new (ChessModel *model, ChessLessonFile *file)
{
  ChessExerciseSetView *self = g_object_new (CHESS_TYPE_EXERCISE_SET_VIEW, NULL);

  self->model = g_object_ref (model);
  self->file = g_object_ref (file);
  gtk_widget_set_visible (self->add, chess_lesson_file_is_own (file));
  read_file (self);
  return GTK_WIDGET (self);
}
