/* Reads a lesson file's chapters and lessons. */

#include "learn/reader.h"

#include <glib/gi18n.h>

#include "learn/faults.h"
#include "learn/path-reader.h"
#include "learn/step-reader.h"
#include "learn/stop-reader.h"

/* The kinds of step come first and then the kinds of stop, each in their order. */
#define HEADINGS                                                                                   \
  "show stars move line choose place play-out lesson game puzzles test opponent "                  \
  "placement chapter picture path"

enum
{
  HEADING_LESSON = CHESS_N_STEP_KINDS,
  HEADING_PLACEMENT = HEADING_LESSON + CHESS_STOP_OPPONENT + 1,
  HEADING_CHAPTER,
  HEADING_PICTURE,
  HEADING_PATH,
};

typedef struct
{
  ChessCourse *course;
  ChessLesson *lesson;
  const ChessSection *model; /* the lesson's last step that had text */
  int n_steps, max_steps;    /* a stop that is no lesson counts as one */
} Reader;

static void
free_chapter (gpointer data)
{
  ChessCourseChapter *chapter = data;

  g_free (chapter->id);
  g_free (chapter->title);
  g_ptr_array_unref (chapter->stops);
  g_strfreev (chapter->skips);
  g_free (chapter);
}

static void
add_chapter (ChessCourse *course, const char *id, const char *title)
{
  ChessCourseChapter *chapter = g_new (ChessCourseChapter, 1);

  *chapter = (ChessCourseChapter){ g_strdup (id), g_strdup (title), g_ptr_array_new () };
  g_ptr_array_add (course->chapters, chapter);
}

static void
add_stop (ChessCourse *course, ChessStop *stop)
{
  ChessCourseChapter *chapter;

  if (course->chapters->len == 0)
    add_chapter (course, "", NULL);
  chapter = course->chapters->pdata[course->chapters->len - 1];
  g_ptr_array_add (chapter->stops, stop);
  g_ptr_array_add (course->stops, stop);
}

static void
add_lesson (ChessCourse *course, ChessLesson *lesson, int line)
{
  ChessStop *stop = chess_stop_new (lesson->id, CHESS_STOP_LESSON, line);

  stop->title = g_strdup (lesson->title);
  stop->lesson = lesson;
  add_stop (course, stop);
  g_ptr_array_add (course->lessons, lesson);
}

static gboolean
check_new_id (const ChessCourse *course, const ChessSection *section, GError **error)
{
  if (chess_course_find_stop (course, section->id) ||
      (course->placement && g_str_equal (course->placement->id, section->id)))
    return chess_reader_fail_twice (error, section->line, section->id);
  return TRUE;
}

static gboolean
count_step (Reader *self, const ChessSection *section, GError **error)
{
  return ++self->n_steps <= self->max_steps ||
         chess_reader_fail (error, CHESS_COURSE_ERROR_TOO_LARGE, section->line,
                            _ ("There are too many of these. The limit is %d."), self->max_steps);
}

static const char *
read_title (const ChessSection *section, const char *keys, GError **error)
{
  const ChessField *title = chess_section_find (section, "title");

  if (!chess_section_check_keys (section, keys, error))
    return NULL;
  if (!title)
    chess_reader_fail_missing (error, section->line, "title");
  return title ? title->value : NULL;
}

static gboolean
read_chapter (Reader *self, const ChessSection *section, GError **error)
{
  const char *title = read_title (section, "title", error);

  if (title)
    add_chapter (self->course, section->id, title);
  return title != NULL;
}

/* For a key that may be left out, and has one value. */
static gboolean
check_word (const ChessField *field, const char *word, GError **error)
{
  return !field || chess_reader_choose (field->line, field->value, word, error) >= 0;
}

static gboolean
read_lesson (Reader *self, const ChessSection *section, gboolean is_placement, GError **error)
{
  ChessCourse *course = self->course;
  const char *title = read_title (section, "title topic skills then for on-wrong", error);
  const ChessField *topic = chess_section_find (section, "topic");
  const ChessField *then = chess_section_find (section, "then");
  const ChessField *audience = chess_section_find (section, "for");
  const ChessField *on_wrong = chess_section_find (section, "on-wrong");

  if (!title || !check_word (then, "game", error) || !check_word (audience, "beginners", error) ||
      !check_word (on_wrong, "hint", error))
    return FALSE;
  if (!check_new_id (course, section, error))
    return FALSE;
  if (is_placement && course->placement)
    return chess_reader_fail_twice (error, section->line, section->kind);

  self->model = NULL;
  self->lesson = chess_lesson_new (section->id);
  self->lesson->title = g_strdup (title);
  self->lesson->topic = topic ? g_ascii_strdown (topic->value, -1) : NULL;
  self->lesson->leads_to_game = then != NULL;
  self->lesson->for_beginners = audience != NULL;
  self->lesson->hints_when_wrong = on_wrong != NULL;
  if (is_placement)
    course->placement = self->lesson;
  else
    add_lesson (course, self->lesson, section->line);
  return chess_read_skills (section, &self->lesson->skills, error);
}

static gboolean
read_step (Reader *self, const ChessSection *section, ChessStepKind kind, GError **error)
{
  const ChessSection *model = self->model;
  ChessStep *step;

  if (!self->lesson)
    return chess_reader_fail_missing (error, section->line, "[lesson …]");
  if (chess_lesson_find_step (self->lesson, section->id))
    return chess_reader_fail_twice (error, section->line, section->id);
  if (!count_step (self, section, error))
    return FALSE;

  if (chess_section_find (section, "text"))
    self->model = section;
  step = chess_step_new (self->lesson, section->id, kind);
  g_ptr_array_add (self->lesson->steps, step);
  return chess_read_step (section, model, self->lesson == self->course->placement, step, error);
}

static gboolean
read_stop (Reader *self, const ChessSection *section, ChessStopKind kind, GError **error)
{
  ChessStop *stop;

  if (!check_new_id (self->course, section, error) || !count_step (self, section, error))
    return FALSE;

  stop = chess_stop_new (section->id, kind, section->line);
  add_stop (self->course, stop);
  return chess_read_stop (section, stop, error);
}

/* @next is the section that follows, or NULL. */
static gboolean
read_section (Reader *self, const ChessSection *section, const ChessSection *next, GError **error)
{
  int heading = chess_reader_choose (section->line, section->kind, HEADINGS, error);
  int following;

  if (heading < 0)
    return FALSE;
  if (heading < HEADING_LESSON)
    return read_step (self, section, (ChessStepKind) heading, error);

  self->lesson = NULL;
  if (heading > HEADING_LESSON && heading < HEADING_PLACEMENT)
    return read_stop (self, section, (ChessStopKind) (heading - HEADING_LESSON), error);
  /* These name what may come later, so they are read last. */
  if (heading == HEADING_PICTURE || heading == HEADING_PATH)
    return TRUE;
  if (heading == HEADING_CHAPTER
          ? !read_chapter (self, section, error)
          : !read_lesson (self, section, heading == HEADING_PLACEMENT, error))
    return FALSE;

  following =
      next ? chess_reader_choose (next->line, next->kind, HEADINGS, error) : HEADING_CHAPTER;
  if (following < 0)
    return FALSE;
  if (heading == HEADING_CHAPTER)
    return (following >= HEADING_LESSON && following < HEADING_PLACEMENT) ||
           chess_reader_fail_missing (error, section->line, "[lesson …]");
  return following < HEADING_LESSON ||
         chess_reader_fail (error, CHESS_COURSE_ERROR_INVALID, section->line,
                            _ ("This lesson has no steps."));
}

/* A step of the placement check also tests the skills of the lessons that it stands for. */
static gboolean
resolve_skips (const ChessCourse *course, GError **error)
{
  for (guint i = 0; course->placement && i < course->placement->steps->len; i++)
    {
      ChessStep *step = course->placement->steps->pdata[i];

      for (char **id = step->skips; *id; id++)
        {
          const ChessLesson *lesson = chess_course_find_lesson (course, *id);
          g_autofree char *heading = g_strdup_printf ("[lesson %s]", *id);

          if (!lesson)
            return chess_reader_fail_missing (error, step->line, heading);
          step->skills |= lesson->skills;
        }
    }
  return TRUE;
}

static gboolean
read_sections (ChessCourse *course, const GPtrArray *sections, int max_steps, GError **error)
{
  Reader self = { course, .max_steps = max_steps };
  ChessFaults faults = { NULL };

  for (guint i = 0; i < sections->len; i++)
    {
      const ChessSection *next = i + 1 < sections->len ? sections->pdata[i + 1] : NULL;
      int n_steps = self.n_steps;
      GError *fault = NULL;

      /* One step's fault does not spoil the next. Any other leaves the rest with no footing. */
      if (!read_section (&self, sections->pdata[i], next, &fault) &&
          (!chess_faults_add (&faults, fault) || self.n_steps == n_steps))
        break;
    }
  if (!chess_faults_finish (&faults, error))
    return FALSE;
  if (course->lessons->len == 0)
    return chess_reader_fail_missing (error, 1, "[lesson …]");
  return resolve_skips (course, error) && chess_read_path (sections, course, error);
}

ChessCourse *
chess_read_course (const GPtrArray *sections, int max_steps, GError **error)
{
  ChessCourse *course = g_new0 (ChessCourse, 1);

  course->chapters = g_ptr_array_new_with_free_func (free_chapter);
  course->stops = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_stop_free);
  course->lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_lesson_free);
  if (read_sections (course, sections, max_steps, error))
    return course;
  chess_course_free (course);
  return NULL;
}
