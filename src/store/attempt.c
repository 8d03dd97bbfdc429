#include "store/attempt.h"

ChessAttempt *
chess_attempt_copy (const ChessAttempt *self)
{
  ChessAttempt *copy = g_memdup2 (self, sizeof *self);

  copy->id = self->id != NULL ? g_strdup (self->id) : g_uuid_string_random ();
  copy->item = g_utf8_make_valid (self->item, -1);
  copy->skills = g_utf8_make_valid (self->skills != NULL ? self->skills : "", -1);
  copy->wrong_moves = g_utf8_make_valid (self->wrong_moves != NULL ? self->wrong_moves : "", -1);
  if (self->time == 0)
    copy->time = g_get_real_time () / G_USEC_PER_SEC;
  return copy;
}

void
chess_attempt_free (ChessAttempt *self)
{
  g_free ((char *) self->id);
  g_free ((char *) self->item);
  g_free ((char *) self->skills);
  g_free ((char *) self->wrong_moves);
  g_free (self);
}

gboolean
chess_attempt_is_foreign (const ChessAttempt *self)
{
  return self->kind == CHESS_ATTEMPT_PRACTICE &&
         g_str_has_prefix (self->item, CHESS_FOREIGN_ERROR_PREFIX);
}

gboolean
chess_attempt_is_telling (const ChessAttempt *self)
{
  return self->kind != CHESS_ATTEMPT_CHALLENGE && self->mode != CHESS_ATTEMPT_MODE_CHALLENGE &&
         (self->result != CHESS_ATTEMPT_LEFT || self->slips > 0 || self->hints > 0);
}
