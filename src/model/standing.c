#include "model/standing.h"

#include "learn/ouk.h"

/* After this many games without a win, an opponent no longer holds up the path. */
#define GAMES_TO_MOVE_ON 2

char *
chess_track_dup_item (const ChessTrack *self, const char *key)
{
  return self->file_name != NULL ? g_strconcat (self->file_name, ":", key, NULL) : g_strdup (key);
}

const ChessProgress *
chess_track_look_up (const ChessTrack *self, const char *key)
{
  g_autofree char *item = chess_track_dup_item (self, key);

  return chess_profile_get_progress (self->profile, item);
}

char *
chess_stop_dup_result_key (const ChessStop *stop)
{
  return g_strconcat (stop->id, "+result", NULL);
}

/* A lesson has the average of its exercises, but three only if no answer had to be shown. */
static ChessStanding
weigh_lesson (const ChessLesson *lesson, const ChessTrack *track)
{
  ChessStanding standing = { CHESS_STOP_NEW };
  int total = 0, exercises = 0, worst = 3;

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const ChessStep *step = lesson->steps->pdata[i];
      const ChessProgress *progress = chess_track_look_up (track, step->key);

      standing.steps_done += progress->stars > 0;
      standing.when = MAX (standing.when, progress->done);
      if (chess_step_earns_stars (step))
        {
          total += progress->stars;
          worst = MIN (worst, progress->stars);
          exercises++;
        }
    }

  if (standing.steps_done == lesson->steps->len)
    {
      standing.state = CHESS_STOP_DONE;
      standing.stars = exercises > 0 ? MIN ((total + exercises / 3) / exercises, worst + 1) : 3;
    }
  else if (standing.steps_done > 0)
    standing.state = CHESS_STOP_BEGUN;
  return standing;
}

static ChessScore
get_score (const ChessStop *stop, const ChessTrack *track)
{
  return chess_ladder_get_score (track->ladder, &(ChessSeat){ CHESS_SEAT_LEVEL, stop->opponent });
}

static ChessStanding
weigh_opponent (const ChessStop *stop, const ChessTrack *track)
{
  ChessScore score = get_score (stop, track);

  if (score.won > 0)
    return (ChessStanding){ CHESS_STOP_DONE };
  return (ChessStanding){ score.drawn + score.lost > 0 ? CHESS_STOP_BEGUN : CHESS_STOP_NEW };
}

static ChessStanding
weigh_result (const ChessStop *stop, const ChessTrack *track)
{
  g_autofree char *key = chess_stop_dup_result_key (stop);
  const ChessProgress *result = chess_track_look_up (track, key);

  return (ChessStanding){ result->stars > 0 ? CHESS_STOP_DONE : CHESS_STOP_NEW, result->stars,
                          .when = result->done };
}

ChessStanding
chess_standing_of (const ChessStop *stop, const ChessTrack *track)
{
  ChessStanding standing;

  if (stop->kind == CHESS_STOP_LESSON)
    standing = weigh_lesson (stop->lesson, track);
  else if (stop->kind == CHESS_STOP_OPPONENT)
    standing = weigh_opponent (stop, track);
  else
    standing = weigh_result (stop, track);

  if (standing.state != CHESS_STOP_DONE && chess_track_look_up (track, stop->id)->stars > 0)
    standing.state = CHESS_STOP_SKIPPED;
  return standing;
}

/* The place on the path of the stop that was worked on last. */
static guint
find_latest (const ChessCourse *course, const ChessTrack *track)
{
  gint64 latest = 1;
  guint place = 0;

  if (course->placement != NULL)
    latest += chess_track_look_up (track, course->placement->id)->done;

  for (guint i = 0; i < course->stops->len; i++)
    {
      gint64 when = chess_standing_of (course->stops->pdata[i], track).when;

      if (when >= latest)
        {
          latest = when;
          place = i;
        }
    }
  return place;
}

static gboolean
can_wait (const ChessStop *stop, const ChessTrack *track)
{
  ChessScore score =
      stop->kind == CHESS_STOP_OPPONENT ? get_score (stop, track) : (ChessScore){ 0 };

  return score.drawn + score.lost >= GAMES_TO_MOVE_ON;
}

const ChessStop *
chess_standing_find_next (const ChessCourse *course, const ChessTrack *track)
{
  guint from = find_latest (course, track);
  const ChessStop *latest = course->stops->pdata[from], *waiting = NULL;

  for (guint i = 0; i < course->stops->len; i++)
    {
      const ChessStop *stop = course->stops->pdata[(from + i) % course->stops->len];
      const ChessCourseChapter *chapter = course->chapters->pdata[stop->chapter];

      if ((chapter->skips != NULL && stop->chapter != latest->chapter) ||
          chess_stop_is_passed (stop, track))
        continue;
      if (!can_wait (stop, track))
        return stop;
      if (waiting == NULL)
        waiting = stop;
    }
  return waiting;
}

gboolean
chess_standing_knows_ouk (const ChessProfile *profile)
{
  const ChessStop *stop =
      chess_course_find_stop (chess_course_get_default (), CHESS_OUK_FIRST_STOP);

  return weigh_lesson (stop->lesson, &(ChessTrack){ profile }).steps_done > 0;
}

int
chess_standing_grade (guint solved, guint count)
{
  if (solved == 0 || 2 * solved < count)
    return 0;
  return 1 + (4 * solved >= 3 * count) + (solved == count);
}
