#include "store/profile.h"

ChessProfile *
chess_profile_new (const char *id, const char *identity, const char *name, const char *language)
{
  ChessProfile *self = g_new0 (ChessProfile, 1);

  self->id = id != NULL ? g_strdup (id) : g_uuid_string_random ();
  self->identity = identity != NULL ? g_strdup (identity) : g_uuid_string_random ();
  self->name = name != NULL && *name != '\0' ? g_utf8_make_valid (name, -1) : NULL;
  self->language = g_utf8_make_valid (language, -1);
  self->progress = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

ChessProfile *
chess_profile_copy_head (const ChessProfile *self)
{
  return chess_profile_new (self->id, self->identity, self->name, self->language);
}

void
chess_profile_free (ChessProfile *self)
{
  g_free (self->id);
  g_free (self->identity);
  g_free (self->name);
  g_free (self->language);
  g_free (self->place);
  g_free (self->place_uri);
  g_hash_table_unref (self->progress);
  g_free (self);
}

const ChessProgress *
chess_profile_get_progress (const ChessProfile *self, const char *key)
{
  static const ChessProgress none;
  const ChessProgress *progress = g_hash_table_lookup (self->progress, key);

  return progress != NULL ? progress : &none;
}

void
chess_profile_set_progress (ChessProfile *self, const char *key, ChessProgress progress)
{
  chess_progress_clamp (&progress);
  g_hash_table_insert (self->progress, g_strdup (key), g_memdup2 (&progress, sizeof progress));
}

void
chess_profile_add_attempt (ChessProfile *self, const ChessAttempt *attempt, gint64 now)
{
  ChessProgress progress = *chess_profile_get_progress (self, attempt->item);

  self->n_attempts++;
  if (attempt->kind != CHESS_ATTEMPT_STEP)
    return;

  chess_progress_add_attempt (&progress, attempt);
  chess_progress_correct_dates (&progress, now);
  chess_profile_set_progress (self, attempt->item, progress);
}
