#include "game/seat.h"

#include <string.h>

#include "engine/levels.h"

#define LEVEL_PREFIX "level:"
#define ENGINE_PREFIX "engine:"

gboolean
chess_seat_init (ChessSeat *self, const char *id, const char *name)
{
  guint64 level;

  *self = (ChessSeat){ .kind = CHESS_SEAT_HUMAN, .name = g_strdup (name) };

  if (g_str_has_prefix (id, LEVEL_PREFIX) &&
      g_ascii_string_to_unsigned (id + strlen (LEVEL_PREFIX), 10, 0, CHESS_LEVEL_STRONGEST, &level,
                                  NULL))
    {
      self->kind = CHESS_SEAT_LEVEL;
      self->level = (int) level;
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
  *self =
      (ChessSeat){ other->kind, other->level, g_strdup (other->program), g_strdup (other->name) };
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
      return g_strdup_printf (LEVEL_PREFIX "%d", self->level);
    case CHESS_SEAT_ENGINE:
      return g_strconcat (ENGINE_PREFIX, self->program, NULL);
    case CHESS_SEAT_REMOTE:
      return g_strdup ("remote");
    default:
      return g_strdup ("human");
    }
}
