#include "model/dossier.h"

#include "model/attempt-log.h"
#include "model/standing.h"

/* The rated games that a playing rating needs before it means something. */
#define GAMES_TO_BE_SURE 5

ChessDossier
chess_dossier_of (ChessLearner *learner)
{
  return (ChessDossier){
    chess_learner_get_profile (learner),
    chess_attempt_log_get_attempts (chess_learner_get_log (learner)),
    chess_ladder_get_results (chess_library_get_ladder (chess_learner_get_library (learner))),
    chess_attempt_log_get_morning (chess_learner_get_log (learner)),
  };
}

gint64
chess_day_begin (gint64 time, int days)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (time);
  g_autoptr (GDateTime) day = moment != NULL ? g_date_time_add_days (moment, days) : NULL;
  g_autoptr (GDateTime) midnight = NULL;

  if (day != NULL)
    midnight = g_date_time_new_local (g_date_time_get_year (day), g_date_time_get_month (day),
                                      g_date_time_get_day_of_month (day), 0, 0, 0);
  return midnight != NULL ? g_date_time_to_unix (midnight) : time;
}

gboolean
chess_profile_is_resting (const ChessProfile *profile, gint64 now)
{
  GHashTableIter steps;
  ChessProgress *progress;
  gint64 last = 0;

  g_hash_table_iter_init (&steps, profile->progress);
  while (g_hash_table_iter_next (&steps, NULL, (gpointer *) &progress))
    last = MAX (last, progress->done);
  return last > 0 && last < chess_day_begin (now, 0);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a, second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

/* In no order. */
static GArray *
list_times (const ChessDossier *self)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (gint64));
  GHashTableIter steps;
  ChessProgress *progress;

  for (guint i = 0; i < self->attempts->len; i++)
    {
      const ChessAttempt *attempt = self->attempts->pdata[i];

      /* A review finds these, whenever it gets to them. */
      if (attempt->kind != CHESS_ATTEMPT_MISTAKE)
        g_array_append_vals (times, &attempt->time, 1);
    }
  for (guint i = 0; i < self->games->len; i++)
    g_array_append_vals (times, &g_array_index (self->games, ChessGameResult, i).started, 1);

  /* A time of 1 stands for long ago. */
  g_hash_table_iter_init (&steps, self->profile->progress);
  while (g_hash_table_iter_next (&steps, NULL, (gpointer *) &progress))
    if (progress->done > 1)
      g_array_append_val (times, progress->done);

  return times;
}

GArray *
chess_dossier_list_days (const ChessDossier *self)
{
  g_autoptr (GArray) times = list_times (self);
  GArray *days = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 next_day = G_MININT64;

  g_array_sort (times, compare_times);
  for (guint i = 0; i < times->len; i++)
    {
      gint64 time = g_array_index (times, gint64, i), day;

      if (time < next_day)
        continue;
      day = chess_day_begin (time, 0);
      next_day = chess_day_begin (time, 1);
      g_array_append_val (days, day);
    }
  return days;
}

/* When the last day before @dawn that holds one of @times began; 0 for none. */
static gint64
find_last_day (const GArray *times, gint64 dawn)
{
  gint64 last = G_MININT64;

  for (guint i = 0; i < times->len; i++)
    if (g_array_index (times, gint64, i) < dawn)
      last = MAX (last, g_array_index (times, gint64, i));
  return last != G_MININT64 ? chess_day_begin (last, 0) : 0;
}

int
chess_dossier_count_days (const ChessDossier *self, int most)
{
  g_autoptr (GArray) times = list_times (self);
  gint64 day = G_MAXINT64;
  int count = 0;

  while (count < most && (day = find_last_day (times, day)) != 0)
    count++;
  return count;
}

gint64
chess_dossier_find_last_day (const ChessDossier *self, gint64 dawn)
{
  g_autoptr (GArray) times = list_times (self);

  return find_last_day (times, dawn);
}

ChessLadder *
chess_dossier_new_ladder (const ChessDossier *self, gint64 time)
{
  ChessLadder *ladder = chess_ladder_new ();

  for (guint i = 0; i < self->games->len; i++)
    if (g_array_index (self->games, ChessGameResult, i).started < time)
      chess_ladder_add (ladder, &g_array_index (self->games, ChessGameResult, i));
  return ladder;
}

GArray *
chess_dossier_list_playing_ratings (const ChessDossier *self)
{
  g_autoptr (ChessLadder) ladder = chess_ladder_new ();
  GArray *points = g_array_new (FALSE, FALSE, sizeof (ChessRatingPoint));

  for (guint i = 0; i < self->games->len; i++)
    {
      const ChessGameResult *game = &g_array_index (self->games, ChessGameResult, i);
      ChessRatingPoint point = { game->started };

      chess_ladder_add (ladder, game);
      point.rating = (int) (chess_ladder_get_rating (ladder)->rating + 0.5);
      point.provisional = chess_ladder_count_rated (ladder) < GAMES_TO_BE_SURE;
      if (chess_ladder_count_rated (ladder) > (int) points->len)
        g_array_append_val (points, point);
    }
  return points;
}

ChessSkillSet
chess_dossier_get_taught (const ChessDossier *self)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;
  ChessSkillSet taught = 0;

  for (guint i = 0; i < stops->len; i++)
    {
      const ChessStop *stop = stops->pdata[i];

      if (stop->lesson != NULL && chess_stop_is_passed (stop, &(ChessTrack){ self->profile }))
        taught |= stop->lesson->skills;
    }
  return taught;
}

int
chess_dossier_count_lessons (const ChessDossier *self)
{
  const GPtrArray *stops = chess_course_get_default ()->stops;
  int count = 0;

  for (guint i = 0; i < stops->len; i++)
    {
      const ChessStop *stop = stops->pdata[i];

      count += stop->lesson != NULL &&
               chess_standing_of (stop, &(ChessTrack){ self->profile }).state == CHESS_STOP_DONE;
    }
  return count;
}

int
chess_dossier_count_solved (const ChessDossier *self, ChessAttemptKind kind)
{
  return chess_dossier_count_solved_up_to (self, kind, G_MAXINT);
}

int
chess_dossier_count_solved_up_to (const ChessDossier *self, ChessAttemptKind kind, int most)
{
  g_autoptr (GHashTable) items = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->attempts->len && (int) g_hash_table_size (items) < most; i++)
    {
      const ChessAttempt *attempt = self->attempts->pdata[i];

      if (attempt->kind == kind && attempt->result == CHESS_ATTEMPT_SOLVED &&
          !chess_attempt_is_foreign (attempt))
        g_hash_table_add (items, (gpointer) attempt->item);
    }
  return (int) g_hash_table_size (items);
}

int
chess_dossier_count_wins (const ChessDossier *self)
{
  int wins = 0;

  for (guint i = 0; i < self->games->len; i++)
    wins += g_array_index (self->games, ChessGameResult, i).points == 1;
  return wins;
}
