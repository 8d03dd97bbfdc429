#include "model/homework-task.h"

#include <glib/gi18n.h>

#include "learn/composer.h"
#include "model/standing.h"
#include "model/stop-names.h"
#include "store/attempt.h"
#include "words/skills.h"

typedef enum
{
  OUTCOME_UNTRIED,
  OUTCOME_MISSED,
  OUTCOME_HELPED,
  OUTCOME_UNAIDED,
} Outcome;

static void
clear (gpointer data)
{
  ChessHomeworkTask *self = data;

  g_clear_object (&self->file);
  g_clear_pointer (&self->lessons, g_ptr_array_unref);
  g_clear_pointer (&self->course, chess_course_free);
}

/* Takes @self, and gives it back if it has any exercises. */
static ChessHomeworkTask *
count_exercises (ChessHomeworkTask *self)
{
  for (guint i = 0; i < self->lessons->len; i++)
    {
      const GPtrArray *steps = ((ChessLesson *) self->lessons->pdata[i])->steps;

      for (guint j = 0; j < steps->len; j++)
        self->goal += chess_step_earns_stars (steps->pdata[j]);
    }

  if (self->goal == 0)
    g_clear_pointer (&self, chess_homework_task_unref);
  return self;
}

ChessHomeworkTask *
chess_homework_task_new_for_lesson (const char *id)
{
  const ChessStop *stop = chess_course_find_stop (chess_course_get_default (), id);
  ChessHomeworkTask *self;

  if (stop == NULL || stop->lesson == NULL)
    return NULL;

  self = g_atomic_rc_box_new0 (ChessHomeworkTask);
  self->stop = stop;
  self->lessons = g_ptr_array_new ();
  g_ptr_array_add (self->lessons, (gpointer) stop->lesson);
  return count_exercises (self);
}

ChessHomeworkTask *
chess_homework_task_new_for_puzzles (ChessSkill skill, int count)
{
  ChessHomeworkTask task = { .skill = skill, .goal = count };

  return count > 0 && count <= CHESS_HOMEWORK_MAX_PUZZLES ? g_atomic_rc_box_dup (sizeof task, &task)
                                                          : NULL;
}

ChessHomeworkTask *
chess_homework_task_new_for_file (ChessLessonFile *file)
{
  GBytes *bytes = chess_lesson_file_get_bytes (file);
  ChessCourse *course = NULL;
  ChessHomeworkTask *self;

  if (chess_lesson_file_name_is_safe (chess_lesson_file_get_name (file)))
    course = chess_course_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  if (course == NULL)
    return NULL;

  self = g_atomic_rc_box_new0 (ChessHomeworkTask);
  self->file = g_object_ref (file);
  self->course = course;
  self->lessons = g_ptr_array_ref (course->lessons);
  return count_exercises (self);
}

ChessHomeworkTask *
chess_homework_task_ref (const ChessHomeworkTask *self)
{
  return g_atomic_rc_box_acquire ((ChessHomeworkTask *) self);
}

void
chess_homework_task_unref (ChessHomeworkTask *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
chess_homework_task_get_title (const ChessHomeworkTask *self)
{
  if (self->stop != NULL)
    return chess_name_stop (self->stop);
  if (self->file != NULL)
    return chess_lesson_file_get_title (self->file);

  return self->skill != CHESS_SKILL_NONE ? chess_name_skill (self->skill) : _ ("Mixed Puzzles");
}

static gboolean
bears_on (const ChessHomeworkTask *self, const ChessAttempt *attempt)
{
  if (self->lessons != NULL)
    return attempt->kind == CHESS_ATTEMPT_STEP;
  if (attempt->kind != CHESS_ATTEMPT_PUZZLE)
    return FALSE;
  if (self->skill == CHESS_SKILL_NONE)
    return attempt->mode == CHESS_ATTEMPT_MODE_MIXED;

  return attempt->mode == CHESS_ATTEMPT_MODE_THEME &&
         chess_skill_set_has (chess_skill_set_parse (attempt->skills), self->skill);
}

/* The Outcome of each item. */
static GHashTable *
list_outcomes (const ChessHomeworkTask *self, const GPtrArray *attempts, gint64 since, gint64 until)
{
  GHashTable *outcomes = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < attempts->len; i++)
    {
      const ChessAttempt *attempt = attempts->pdata[i];
      Outcome outcome;

      if (attempt->time < since || attempt->time >= until || !bears_on (self, attempt))
        continue;

      outcome = GPOINTER_TO_INT (g_hash_table_lookup (outcomes, attempt->item));
      if (attempt->result == CHESS_ATTEMPT_SOLVED && outcome == OUTCOME_UNTRIED)
        outcome = OUTCOME_UNAIDED;
      else if (attempt->result <= CHESS_ATTEMPT_HELPED)
        outcome = MAX (outcome, OUTCOME_HELPED);
      else if (chess_attempt_is_telling (attempt))
        outcome = MAX (outcome, OUTCOME_MISSED);
      g_hash_table_insert (outcomes, (gpointer) attempt->item, GINT_TO_POINTER (outcome));
    }

  return outcomes;
}

static gboolean
count (ChessHomeworkResult *result, gconstpointer outcome)
{
  result->solved += GPOINTER_TO_INT (outcome) >= OUTCOME_HELPED;
  result->unaided += GPOINTER_TO_INT (outcome) == OUTCOME_UNAIDED;
  return GPOINTER_TO_INT (outcome) >= OUTCOME_HELPED;
}

/* The way on is at the first exercise that is left, or at what is shown just before it. */
static void
mark_lesson (const ChessLesson *lesson,
             const ChessTrack *track,
             GHashTable *outcomes,
             ChessHomeworkResult *result)
{
  const ChessStep *lead = NULL;

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];
      g_autofree char *item = chess_track_dup_item (track, step->key);

      if (lead == NULL)
        lead = step;
      if (!chess_step_earns_stars (step))
        continue;

      if (!count (result, g_hash_table_lookup (outcomes, item)) && result->next == NULL)
        result->next = lead->key;
      lead = NULL;
    }
}

ChessHomeworkResult
chess_homework_task_mark (const ChessHomeworkTask *self,
                          const GPtrArray *attempts,
                          gint64 since,
                          gint64 until)
{
  g_autoptr (GHashTable) outcomes = list_outcomes (self, attempts, since, until);
  ChessTrack track = { NULL };
  ChessHomeworkResult result = { 0 };
  GHashTableIter iter;
  gpointer outcome;

  if (self->lessons == NULL)
    {
      g_hash_table_iter_init (&iter, outcomes);
      while (g_hash_table_iter_next (&iter, NULL, &outcome))
        count (&result, outcome);

      return (ChessHomeworkResult){ MIN (result.solved, self->goal),
                                    MIN (result.unaided, self->goal) };
    }

  if (self->file != NULL)
    track.file_name = chess_lesson_file_get_name (self->file);
  for (guint i = 0; i < self->lessons->len; i++)
    mark_lesson (self->lessons->pdata[i], &track, outcomes, &result);
  if (result.next == NULL)
    result.next = ((ChessStep *) ((ChessLesson *) self->lessons->pdata[0])->steps->pdata[0])->key;
  return result;
}
