#include "model/morning.h"

#define LONG_AGO 1

static gboolean
is_today (const ChessMorning *self, gint64 time)
{
  return time >= self->dawn && time < self->dusk;
}

/* What is dated after today was done on a wrong clock, and counts as earlier. */
static void
split_attempts (ChessMorning *self, const GPtrArray *attempts, gint64 now)
{
  for (guint i = 0; i < attempts->len; i++)
    {
      ChessAttempt *attempt = attempts->pdata[i];
      gboolean today = is_today (self, attempt->time);

      g_ptr_array_add (today ? self->todays : self->attempts, attempt);
      if (!today && attempt->kind == CHESS_ATTEMPT_STEP)
        chess_profile_add_attempt (self->profile, attempt, now);
    }
}

/* The slips of today's attempts at @key, or -1 if there were no attempts. */
static int
count_todays_slips (const ChessMorning *self, const char *key)
{
  int slips = -1;

  for (guint i = 0; i < self->todays->len; i++)
    {
      const ChessAttempt *attempt = self->todays->pdata[i];

      if (g_str_equal (attempt->item, key))
        slips = MAX (slips, 0) + MAX (attempt->slips, attempt->stars == 0 && attempt->hints > 0);
    }
  return slips;
}

static gboolean
was_solved (const ChessMorning *self, const ChessProfile *profile, const char *key)
{
  const ChessProgress *now = chess_profile_get_progress (profile, key);

  return now->stars > 0 && !is_today (self, now->learnt);
}

static void
restore_exercise (ChessMorning *self, const ChessProfile *profile, const char *key)
{
  const ChessProgress *now = chess_profile_get_progress (profile, key);
  int slips = count_todays_slips (self, key);

  if (slips < 0)
    chess_profile_set_progress (self->profile, key, *now);
  else if (was_solved (self, profile, key) &&
           chess_profile_get_progress (self->profile, key)->stars == 0)
    {
      /* It was done before attempts were kept. An old slip is the likely reason for today's. */
      ChessProgress before = { now->stars, .due = now->slips > slips ? LONG_AGO : 0,
                               .done = LONG_AGO };

      chess_profile_set_progress (self->profile, key, before);
    }
}

/* For what leaves no attempts. Only the last time that it was done is kept, so one of today is
 * taken for the first unless it is @known. */
static void
restore_mark (ChessMorning *self, const ChessProfile *profile, const char *key, gboolean known)
{
  ChessProgress progress = *chess_profile_get_progress (profile, key);

  if (is_today (self, progress.done))
    progress = (ChessProgress){ known ? progress.stars : 0 };
  chess_profile_set_progress (self->profile, key, progress);
}

/* A step that only shows was seen before today if the exercise after it was solved by then. One at
 * the end was, if the learner came to it today through an exercise that they had already solved. */
static void
restore_lesson (ChessMorning *self, const ChessProfile *profile, const ChessLesson *lesson)
{
  gboolean known = FALSE;

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];

      if (step->kind != CHESS_STEP_SHOW)
        known = was_solved (self, profile, step->key) && count_todays_slips (self, step->key) >= 0;
    }

  for (guint i = lesson->steps->len; i > 0; i--)
    {
      const ChessStep *step = lesson->steps->pdata[i - 1];

      if (step->kind == CHESS_STEP_SHOW)
        restore_mark (self, profile, step->key, known);
      else
        {
          known = was_solved (self, profile, step->key);
          restore_exercise (self, profile, step->key);
        }
    }
}

static void
keep (ChessMorning *self, const ChessProfile *profile, const char *key)
{
  chess_profile_set_progress (self->profile, key, *chess_profile_get_progress (profile, key));
}

/* On their first day, the path goes on from wherever they chose to begin. */
static void
mark_first_step (ChessMorning *self, const ChessCourse *course)
{
  const ChessAttempt *first = self->todays->len > 0 ? self->todays->pdata[0] : NULL;

  if (first != NULL && chess_course_find_step (course, first->item) != NULL)
    chess_profile_set_progress (self->profile, first->item, (ChessProgress){ .done = LONG_AGO });
}

ChessMorning *
chess_morning_new (const ChessDossier *dossier, gint64 now)
{
  const ChessCourse *course = chess_course_get_default ();
  ChessMorning *self = g_new0 (ChessMorning, 1);

  self->dawn = chess_day_begin (now, 0);
  self->dusk = chess_day_begin (now, 1);
  self->last_day = chess_dossier_find_last_day (dossier, self->dawn);
  self->profile = chess_profile_copy_head (dossier->profile);
  self->attempts = g_ptr_array_new ();
  self->todays = g_ptr_array_new ();
  self->ladder = chess_dossier_new_ladder (dossier, self->dawn);
  split_attempts (self, dossier->attempts, now);
  self->digest = dossier->morning;
  if (self->digest == NULL)
    self->digest = self->own_digest = chess_digest_new ();
  chess_digest_follow (self->digest, self->attempts);

  keep (self, dossier->profile, course->placement->id);
  for (guint i = 0; i < course->stops->len; i++)
    {
      const ChessStop *stop = course->stops->pdata[i];
      g_autofree char *result = chess_stop_dup_result_key (stop);

      keep (self, dossier->profile, stop->id);
      restore_mark (self, dossier->profile, result, FALSE);
      if (stop->lesson != NULL)
        restore_lesson (self, dossier->profile, stop->lesson);
    }
  if (self->last_day == 0)
    mark_first_step (self, course);
  return self;
}

void
chess_morning_free (ChessMorning *self)
{
  chess_profile_free (self->profile);
  g_ptr_array_unref (self->attempts);
  g_ptr_array_unref (self->todays);
  g_clear_pointer (&self->own_digest, chess_digest_free);
  chess_ladder_free (self->ladder);
  g_free (self);
}
