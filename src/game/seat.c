#include "game/seat.h"

#include <string.h>

#include "engine/opponents.h"

#define LEVEL_PREFIX "level:"
#define OPPONENT_PREFIX "opponent:"
#define ENGINE_PREFIX "engine:"

static int
find_opponent (const char *id)
{
  guint64 level;

  if (g_str_has_prefix (id, LEVEL_PREFIX) &&
      g_ascii_string_to_unsigned (id + strlen (LEVEL_PREFIX), 10, 0, CHESS_LEVEL_STRONGEST, &level,
                                  NULL))
    return chess_opponents_find_level ((int) level);
  if (g_str_has_prefix (id, OPPONENT_PREFIX))
    return chess_opponents_find_id (id + strlen (OPPONENT_PREFIX));
  return CHESS_NO_OPPONENT;
}

static char *
dup_opponent_id (const ChessOpponentInfo *opponent)
{
  if (opponent->level == CHESS_NO_LEVEL)
    return g_strconcat (OPPONENT_PREFIX, opponent->id, NULL);
  return g_strdup_printf (LEVEL_PREFIX "%d", opponent->level);
}

gboolean
chess_seat_init (ChessSeat *self, const char *id, const char *name)
{
  int opponent = find_opponent (id);

  *self = (ChessSeat){ .kind = CHESS_SEAT_HUMAN, .name = g_strdup (name) };

  if (opponent != CHESS_NO_OPPONENT)
    {
      self->kind = CHESS_SEAT_LEVEL;
      self->opponent = opponent;
    }
  else if (g_str_has_prefix (id, ENGINE_PREFIX))
    {
      self->kind = CHESS_SEAT_ENGINE;
      self->program = g_strdup (id + strlen (ENGINE_PREFIX));
    }
  else if (g_str_equal (id, "remote"))
    self->kind = CHESS_SEAT_REMOTE;
  else
    return g_str_equal (id, "human");

  return TRUE;
}

void
chess_seat_copy (ChessSeat *self, const ChessSeat *other)
{
  *self = (ChessSeat){ other->kind, other->opponent, g_strdup (other->program),
                       g_strdup (other->name) };
}

void
chess_seat_clear (ChessSeat *self)
{
  g_clear_pointer (&self->program, g_free);
  g_clear_pointer (&self->name, g_free);
}

char *
chess_seat_dup_id (const ChessSeat *self)
{
  switch (self->kind)
    {
    case CHESS_SEAT_LEVEL:
      return dup_opponent_id (&chess_opponents[self->opponent]);
    case CHESS_SEAT_ENGINE:
      return g_strconcat (ENGINE_PREFIX, self->program, NULL);
    case CHESS_SEAT_REMOTE:
      return g_strdup ("remote");
    default:
      return g_strdup ("human");
    }
}
