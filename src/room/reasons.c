#include "room/reasons.h"

#include <glib/gi18n.h>

static const struct
{
  const char *reason;
  const char *text;
} reasons[] = {
  { "version", N_ ("That room uses a different version of Ficheall. Update both computers.") },
  { "wrong-room",
    N_ ("A different room answered, so nothing was sent. Ask for a new invitation.") },
  { "unreachable", N_ ("The room did not answer. Check that you are on the same network.") },
  { "wrong-secret", N_ ("This invitation no longer works. Ask for a new one.") },
  { "locked", N_ ("This room is not letting anyone in now.") },
  { "full", N_ ("This room is full.") },
  { "too-fast", N_ ("That was too fast. Wait a little, then try again.") },
  { "removed", N_ ("The host has not let you stay in the room.") },
  { "replaced", N_ ("You joined this room again from another window.") },
  { "left", N_ ("You have left the room.") },
  { "closed", N_ ("The host has closed the room.") },
  { "adjourned", N_ ("The game is adjourned. It goes on when the room opens again.") },
  { "muted", N_ ("The host has muted you.") },
  { "busy", N_ ("A game must end before its players can start or watch another.") },
  { "nobody", N_ ("Nobody is free to play.") },
};

const char *
chess_room_describe_reason (const char *reason)
{
  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (g_strcmp0 (reasons[i].reason, reason) == 0)
      return _ (reasons[i].text);
  return _ ("That cannot be done now.");
}
