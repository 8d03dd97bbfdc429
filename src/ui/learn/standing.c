#include "ui/learn/standing.h"

#include <glib/gi18n.h>

#define MAX_PRACTICE 8
#define MAX_HARD 3

char *
chess_standing_dup_key (const ChessStanding *self, const char *key)
{
  return self->file_name != NULL ? g_strconcat (self->file_name, ":", key, NULL) : g_strdup (key);
}

const ChessProgress *
chess_standing_get_progress (const ChessStanding *self, const char *key)
{
  g_autofree char *stored = chess_standing_dup_key (self, key);

  return chess_profile_get_progress (self->learner, stored);
}

static const ChessProgress *
get_step_progress (const ChessStanding *self, const ChessLesson *lesson, guint index)
{
  const ChessStep *step = lesson->steps->pdata[index];

  return chess_standing_get_progress (self, step->key);
}

guint
chess_standing_find_step (const ChessStanding *self, const ChessLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    if (get_step_progress (self, lesson, i)->stars == 0)
      return i;
  return 0;
}

int
chess_standing_rate (const ChessStanding *self, const ChessLesson *lesson)
{
  int total = 0, exercises = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];
      int stars = get_step_progress (self, lesson, i)->stars;

      if (stars == 0)
        return 0;
      if (step->kind != CHESS_STEP_SHOW)
        {
          total += stars;
          exercises++;
        }
    }
  return exercises > 0 ? (total + exercises / 3) / exercises : 3;
}

gboolean
chess_standing_is_done (const ChessStanding *self, const ChessLesson *lesson)
{
  return chess_standing_get_progress (self, lesson->id)->stars > 0 ||
         chess_standing_rate (self, lesson) > 0;
}

char *
chess_standing_describe (const ChessStanding *self, double *fraction)
{
  const GPtrArray *lessons = self->course->lessons;
  guint done = 0;

  for (guint i = 0; i < lessons->len; i++)
    done += chess_standing_is_done (self, lessons->pdata[i]);
  *fraction = (double) done / lessons->len;
  return g_strdup_printf (_ ("Lessons done: %u of %u"), done, lessons->len);
}

const ChessLesson *
chess_standing_get_next (const ChessStanding *self)
{
  const GPtrArray *lessons = self->course->lessons;
  gint64 latest = 1;
  guint from = 0;

  for (guint i = 0; i < lessons->len; i++)
    {
      const ChessLesson *lesson = lessons->pdata[i];

      for (guint j = 0; j < lesson->steps->len; j++)
        if (get_step_progress (self, lesson, j)->done >= latest)
          {
            latest = get_step_progress (self, lesson, j)->done;
            from = i;
          }
    }

  for (guint i = 0; i < lessons->len; i++)
    if (!chess_standing_is_done (self, lessons->pdata[(from + i) % lessons->len]))
      return lessons->pdata[(from + i) % lessons->len];
  return NULL;
}

GPtrArray *
chess_standing_list_due (const ChessStanding *self)
{
  GPtrArray *steps = g_ptr_array_new ();
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  for (guint i = 0; i < self->course->lessons->len; i++)
    {
      const ChessLesson *lesson = self->course->lessons->pdata[i];

      for (guint j = 0; j < lesson->steps->len && steps->len < MAX_PRACTICE; j++)
        if (chess_progress_is_due (get_step_progress (self, lesson, j), now))
          g_ptr_array_add (steps, lesson->steps->pdata[j]);
    }
  return steps;
}

static int
count_slips (const ChessStanding *self, const ChessLesson *lesson)
{
  int slips = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    if (get_step_progress (self, lesson, i)->due != 0)
      slips += get_step_progress (self, lesson, i)->slips;
  return slips;
}

static int
compare_slips (gconstpointer a, gconstpointer b, gpointer self)
{
  return count_slips (self, *(ChessLesson *const *) b) -
         count_slips (self, *(ChessLesson *const *) a);
}

GPtrArray *
chess_standing_list_hard (const ChessStanding *self)
{
  GPtrArray *hard = g_ptr_array_new ();

  for (guint i = 0; i < self->course->lessons->len; i++)
    if (count_slips (self, self->course->lessons->pdata[i]) > 0)
      g_ptr_array_add (hard, self->course->lessons->pdata[i]);
  g_ptr_array_sort_with_data (hard, compare_slips, (gpointer) self);
  g_ptr_array_set_size (hard, (int) MIN (hard->len, MAX_HARD));
  return hard;
}
