#include "class/work.h"

#include <string.h>

#include "class/entry.h"

struct _ChessWork
{
  GHashTable *hashes;
  gsize size;
  gint64 last_time;

  GHashTable *ids; /* of the attempts and the games */
  GPtrArray *attempts, *games;
  ChessProfile *beginning; /* their progress before any attempt */

  /* These follow from the rest. Each is NULL while it is out of date. */
  ChessAbility *ability;
  ChessProfile *profile;
  GArray *results;
};

ChessWork *
chess_work_new (void)
{
  ChessWork *self = g_new0 (ChessWork, 1);

  self->hashes = chess_hashes_new ();
  self->ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_attempt_free);
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_record_free);
  self->beginning = chess_profile_new (NULL, NULL, NULL, "");
  return self;
}

static void
forget_progress (ChessWork *self)
{
  g_clear_pointer (&self->ability, chess_ability_free);
  g_clear_pointer (&self->profile, chess_profile_free);
}

void
chess_work_free (ChessWork *self)
{
  forget_progress (self);
  g_clear_pointer (&self->results, g_array_unref);
  chess_profile_free (self->beginning);
  g_ptr_array_unref (self->games);
  g_ptr_array_unref (self->attempts);
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->hashes);
  g_free (self);
}

static gint64
get_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

/* A time of 1 stands for long ago, and one after tomorrow comes from a wrong clock. */
static void
note_time (ChessWork *self, gint64 time)
{
  if (time > MAX (self->last_time, 1) && time <= get_now () + G_TIME_SPAN_DAY / G_USEC_PER_SEC)
    self->last_time = time;
}

static void
add_step (ChessWork *self, const char *key, ChessProgress progress)
{
  note_time (self, progress.done);
  chess_progress_merge (&progress, chess_profile_get_progress (self->beginning, key));
  chess_profile_set_progress (self->beginning, key, progress);
  forget_progress (self);
}

static void
add_attempt (ChessWork *self, ChessAttempt *attempt)
{
  const ChessAttempt *latest =
      self->attempts->len > 0 ? self->attempts->pdata[self->attempts->len - 1] : NULL;

  if (latest != NULL && attempt->time < latest->time)
    forget_progress (self);
  if (self->ability != NULL)
    {
      chess_ability_add (self->ability, attempt);
      chess_profile_add_attempt (self->profile, attempt, get_now ());
    }

  /* A review finds mistakes whenever it gets to them. */
  if (attempt->kind != CHESS_ATTEMPT_MISTAKE)
    note_time (self, attempt->time);
  g_hash_table_add (self->ids, (char *) attempt->id);
  g_ptr_array_add (self->attempts, attempt);
}

static void
add_game (ChessWork *self, ChessRecord *game)
{
  note_time (self, game->started);
  g_hash_table_add (self->ids, game->id);
  g_ptr_array_add (self->games, game);
  g_clear_pointer (&self->results, g_array_unref);
}

static gboolean
add_line (ChessWork *self, const char *line)
{
  g_auto (ChessEntry) entry = { 0 };
  guint64 hash = chess_entry_hash (line);

  if (g_hash_table_contains (self->hashes, &hash) ||
      g_hash_table_size (self->hashes) >= CHESS_WORK_MAX_ENTRIES ||
      self->size + strlen (line) > CHESS_WORK_MAX_BYTES || !chess_entry_parse (&entry, line) ||
      (entry.kind == CHESS_ENTRY_GAME && self->games->len >= CHESS_WORK_MAX_GAMES))
    return FALSE;

  chess_hashes_add (self->hashes, hash);
  self->size += strlen (line);
  if (entry.kind == CHESS_ENTRY_STEP)
    add_step (self, entry.step, entry.progress);
  else if (entry.kind == CHESS_ENTRY_ATTEMPT &&
           !g_hash_table_contains (self->ids, entry.attempt.id))
    add_attempt (self, chess_attempt_copy (&entry.attempt));
  else if (entry.kind == CHESS_ENTRY_GAME && !g_hash_table_contains (self->ids, entry.game->id))
    add_game (self, g_steal_pointer (&entry.game));
  return TRUE;
}

void
chess_work_add (ChessWork *self, const char *lines, GString *added)
{
  while (*lines != '\0')
    {
      gsize length = strcspn (lines, "\r\n");
      g_autofree char *line = g_strndup (lines, length);

      if (add_line (self, line) && added != NULL)
        g_string_append_c (g_string_append (added, line), '\n');
      lines += length + (lines[length] != '\0');
    }
}

GHashTable *
chess_work_get_hashes (ChessWork *self)
{
  return self->hashes;
}

static int
compare_attempts (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(ChessAttempt *const *) a)->time, second = (*(ChessAttempt *const *) b)->time;

  return (first > second) - (first < second);
}

static void
copy_step (gpointer key, gpointer progress, gpointer profile)
{
  chess_profile_set_progress (profile, key, *(ChessProgress *) progress);
}

static void
ensure_progress (ChessWork *self)
{
  if (self->ability != NULL)
    return;

  g_ptr_array_sort (self->attempts, compare_attempts);
  self->ability = chess_ability_new (self->attempts);
  self->profile = chess_profile_copy_head (self->beginning);
  g_hash_table_foreach (self->beginning->progress, copy_step, self->profile);
  for (guint i = 0; i < self->attempts->len; i++)
    chess_profile_add_attempt (self->profile, self->attempts->pdata[i], get_now ());
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(ChessRecord *const *) a)->started,
         second = (*(ChessRecord *const *) b)->started;

  return (first > second) - (first < second);
}

static void
add_result (GArray *results, const ChessRecord *game)
{
  ChessColor color = chess_record_get_home_color (game);
  const ChessSeat *opponent = &game->seats[chess_color_other (color)];
  g_autofree char *id = chess_seat_dup_id (opponent);
  ChessGameResult result = { .rated = game->rated, .started = game->started };

  if (game->seats[color].kind != CHESS_SEAT_HUMAN || opponent->kind != CHESS_SEAT_LEVEL ||
      chess_record_is_practice (game))
    return;

  result.opponent = g_intern_string (id);
  result.points = game->outcome.result == CHESS_RESULT_DRAW
                      ? 0.5
                      : game->outcome.result == chess_result_win_for (color);
  g_array_append_val (results, result);
}

static void
ensure_results (ChessWork *self)
{
  if (self->results != NULL)
    return;

  g_ptr_array_sort (self->games, compare_games);
  self->results = g_array_new (FALSE, FALSE, sizeof (ChessGameResult));
  for (guint i = 0; i < self->games->len; i++)
    add_result (self->results, self->games->pdata[i]);
}

ChessDossier
chess_work_get_dossier (ChessWork *self, const char *name)
{
  ensure_progress (self);
  ensure_results (self);
  if (g_strcmp0 (self->profile->name, name) != 0)
    {
      g_free (self->profile->name);
      self->profile->name = g_strdup (name);
    }
  return (ChessDossier){ self->profile, self->attempts, self->results };
}

const ChessAbility *
chess_work_get_ability (ChessWork *self)
{
  ensure_progress (self);
  return self->ability;
}

const GPtrArray *
chess_work_get_games (ChessWork *self)
{
  ensure_results (self);
  return self->games;
}

gint64
chess_work_get_last_time (ChessWork *self)
{
  return self->last_time;
}
