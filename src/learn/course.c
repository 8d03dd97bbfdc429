/* Loads a course, and finds things in it. */

#include "learn/course.h"

#include <glib/gi18n.h>

#include "learn/question.h"
#include "learn/reader.h"
#include "learn/solution.h"
#include "lesson-resources.h"

#define RESOURCE_PATH "/io/github/ficheall/Ficheall/lessons/"

/* The positions that proving one file may visit. */
#define FILE_BUDGET 50000000

G_DEFINE_QUARK (chess - course - error - quark, chess_course_error)

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Our files, in the order of their names, read as one. The tests prove them, so no start has to. */
static ChessCourse *
read_default (void)
{
  GResource *resource = chess_lessons_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, RESOURCE_PATH, 0, NULL);
  g_autoptr (GPtrArray) sections = NULL;
  g_autoptr (GError) error = NULL;
  ChessCourse *course;

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name; name++)
    {
      g_autofree char *path = g_strconcat (RESOURCE_PATH, *name, NULL);
      g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, 0, NULL);
      GPtrArray *more =
          chess_sections_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);

      g_assert_no_error (error);
      if (sections)
        g_ptr_array_extend_and_steal (sections, more);
      else
        sections = more;
    }

  course = chess_read_course (sections, G_MAXINT, &error);
  g_assert_no_error (error);
  return course;
}

const ChessCourse *
chess_course_get_default (void)
{
  static ChessCourse *course;

  if (g_once_init_enter (&course))
    g_once_init_leave (&course, read_default ());
  return course;
}

static void
prepare_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, chess_course_get_default () != NULL);
}

void
chess_course_prepare_default (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_source_tag (task, chess_course_prepare_default);
  g_task_run_in_thread (task, prepare_worker);
}

static gboolean
prove_lesson (const ChessLesson *lesson, int *budget, GError **error)
{
  for (guint i = 0; lesson && i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];
      g_auto (GStrv) solution = chess_step_solve (step, budget);

      if (*budget < 0)
        return chess_reader_fail (
            error, CHESS_COURSE_ERROR_TOO_LARGE, step->line,
            _ ("This step takes too long to check. Use fewer pieces, or split the file."));
      if (!solution || (step->question != CHESS_ASK_NOTHING && !chess_question_get_right (step)))
        return chess_reader_fail (error, CHESS_COURSE_ERROR_UNSOLVABLE, step->line,
                                  _ ("No way was found to solve this step."));
    }
  return TRUE;
}

ChessCourse *
chess_course_new_from_data (const char *data, gsize length, GError **error)
{
  g_autoptr (GPtrArray) sections = chess_sections_parse (data, length, error);
  g_autoptr (ChessCourse) self =
      sections ? chess_read_course (sections, CHESS_COURSE_MAX_STEPS, error) : NULL;
  int budget = FILE_BUDGET;

  if (!self || !prove_lesson (self->placement, &budget, error))
    return NULL;
  for (guint i = 0; i < self->lessons->len; i++)
    if (!prove_lesson (self->lessons->pdata[i], &budget, error))
      return NULL;
  return g_steal_pointer (&self);
}

ChessCourse *
chess_course_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  gsize room = CHESS_COURSE_MAX_BYTES + 1, length;
  char *data = g_malloc (room);
  ChessCourse *self = NULL;

  if (stream &&
      g_input_stream_read_all (G_INPUT_STREAM (stream), data, room, &length, cancellable, error))
    self = chess_course_new_from_data (data, length, error);
  g_free (data);
  return self;
}

void
chess_course_free (ChessCourse *self)
{
  g_ptr_array_unref (self->chapters);
  g_ptr_array_unref (self->stops);
  g_ptr_array_unref (self->lessons);
  g_clear_pointer (&self->placement, chess_lesson_free);
  g_free (self);
}

const ChessLesson *
chess_course_find_lesson (const ChessCourse *self, const char *id)
{
  for (guint i = 0; i < self->lessons->len; i++)
    {
      const ChessLesson *lesson = self->lessons->pdata[i];

      if (g_str_equal (lesson->id, id))
        return lesson;
    }
  return self->placement && g_str_equal (self->placement->id, id) ? self->placement : NULL;
}

const ChessStep *
chess_course_find_step (const ChessCourse *self, const char *key)
{
  g_auto (GStrv) ids = g_strsplit (key, "/", 2);
  const ChessLesson *lesson =
      g_strv_length (ids) == 2 ? chess_course_find_lesson (self, ids[0]) : NULL;

  return lesson ? chess_lesson_find_step (lesson, ids[1]) : NULL;
}

const ChessStop *
chess_course_find_stop (const ChessCourse *self, const char *id)
{
  for (guint i = 0; i < self->stops->len; i++)
    {
      const ChessStop *stop = self->stops->pdata[i];

      if (g_str_equal (stop->id, id))
        return stop;
    }
  return NULL;
}

const ChessLesson *
chess_course_find_topic (const ChessCourse *self, const char *topic)
{
  for (guint i = 0; i < self->lessons->len; i++)
    {
      const ChessLesson *lesson = self->lessons->pdata[i];

      if (g_strcmp0 (lesson->topic, topic) == 0)
        return lesson;
    }
  return NULL;
}

const ChessLesson *
chess_course_find_skill (const ChessCourse *self, ChessSkill skill)
{
  for (guint i = 0; i < self->lessons->len; i++)
    {
      const ChessLesson *lesson = self->lessons->pdata[i];

      if (chess_skill_set_has (lesson->skills, skill))
        return lesson;
    }
  return NULL;
}

static gboolean
is_skippable (const ChessLesson *placement, const ChessLesson *lesson, const int *stars)
{
  gboolean named = FALSE;

  for (guint i = 0; i < placement->steps->len; i++)
    {
      const ChessStep *step = placement->steps->pdata[i];

      if (!g_strv_contains ((const char *const *) step->skips, lesson->id))
        continue;
      if (stars[i] < 3)
        return FALSE;
      named = TRUE;
    }
  return named;
}

GPtrArray *
chess_course_list_skippable (const ChessCourse *self, const int *stars)
{
  GPtrArray *lessons = g_ptr_array_new ();

  for (guint i = 0; self->placement && i < self->lessons->len; i++)
    if (is_skippable (self->placement, self->lessons->pdata[i], stars))
      g_ptr_array_add (lessons, self->lessons->pdata[i]);
  return lessons;
}
