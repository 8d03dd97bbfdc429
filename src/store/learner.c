#include "store/learner.h"

ChessLearner *
chess_learner_new (const char *id, const char *identity, const char *name, const char *language)
{
  ChessLearner *self = g_new0 (ChessLearner, 1);

  self->id = id != NULL ? g_strdup (id) : g_uuid_string_random ();
  self->identity = identity != NULL ? g_strdup (identity) : g_uuid_string_random ();
  self->name = name != NULL && *name != '\0' ? g_utf8_make_valid (name, -1) : NULL;
  self->language = g_utf8_make_valid (language, -1);
  self->progress = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
chess_learner_free (ChessLearner *self)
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
chess_learner_get_progress (const ChessLearner *self, const char *key)
{
  static const ChessProgress none;
  const ChessProgress *progress = g_hash_table_lookup (self->progress, key);

  return progress != NULL ? progress : &none;
}

void
chess_learner_set_progress (ChessLearner *self, const char *key, ChessProgress progress)
{
  chess_progress_clamp (&progress);
  g_hash_table_insert (self->progress, g_strdup (key), g_memdup2 (&progress, sizeof progress));
}
