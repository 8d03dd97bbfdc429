#include "practice/digest.h"

static void
init (ChessDigest *self)
{
  *self = (ChessDigest){ g_ptr_array_new (), chess_ability_new (NULL), chess_schedule_new (NULL) };
}

static void
clear (ChessDigest *self)
{
  g_ptr_array_unref (self->attempts);
  chess_ability_free (self->ability);
  chess_schedule_free (self->schedule);
}

ChessDigest *
chess_digest_new (void)
{
  ChessDigest *self = g_new (ChessDigest, 1);

  init (self);
  return self;
}

void
chess_digest_free (ChessDigest *self)
{
  clear (self);
  g_free (self);
}

void
chess_digest_add (ChessDigest *self, const ChessAttempt *attempt)
{
  g_ptr_array_add (self->attempts, (gpointer) attempt);
  chess_ability_add (self->ability, attempt);
  chess_schedule_add (self->schedule, attempt);
}

static gboolean
begins_with (const GPtrArray *all, const GPtrArray *first)
{
  for (guint i = 0; i < first->len; i++)
    if (i == all->len || all->pdata[i] != first->pdata[i])
      return FALSE;
  return TRUE;
}

void
chess_digest_follow (ChessDigest *self, const GPtrArray *attempts)
{
  if (!begins_with (attempts, self->attempts))
    {
      clear (self);
      init (self);
    }
  while (self->attempts->len < attempts->len)
    chess_digest_add (self, attempts->pdata[self->attempts->len]);
}
