/* Who gets into the room: by a seat's token, by the invitation's secret, or by knocking. */

#include <string.h>

#include "chat/text.h"
#include "room/identity.h"
#include "room/room.h"

#define GUESS_BURST 5
#define GUESS_INTERVAL (12 * G_TIME_SPAN_SECOND)
#define KNOCK_BURST 40 /* a whole class may share one computer */
#define KNOCK_INTERVAL (2 * G_TIME_SPAN_SECOND)
#define MAX_KNOCKS 50

/* What one address has tried. */
typedef struct
{
  ChessRate knocks, guesses;
  char last_guess[CHESS_SECRET_LENGTH + 1];
} Attempts;

static gboolean
has_name (gconstpointer member, gconstpointer name)
{
  return g_utf8_collate (((const ChessMember *) member)->name, name) == 0;
}

/* A second Aoife is "Aoife 2", so that nobody passes for someone else by typing their name. */
static char *
dup_unique_name (ChessRoom *self, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int n = 2; g_ptr_array_find_with_equal_func (self->members, name, has_name, NULL); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", wanted, n);
    }
  return name;
}

static int
count_knocks (ChessRoom *self)
{
  int knocks = 0;

  for (guint i = 0; i < self->members->len; i++)
    knocks += ((ChessMember *) self->members->pdata[i])->knocking;
  return knocks;
}

/* An address that has used up its guesses learns nothing about a secret, right or wrong. The same
 * stale invitation again is no new guess. */
static const char *
judge_secret (ChessRoom *self, Attempts *attempts, const char *secret)
{
  ChessRate guesses = attempts->guesses;

  if (g_str_equal (secret, attempts->last_guess))
    return "wrong-secret";
  if (!chess_rate_spend (&guesses, 1, GUESS_BURST, GUESS_INTERVAL))
    return "too-fast";
  if (chess_secret_matches (self->secret, secret))
    return NULL;

  attempts->guesses = guesses;
  g_strlcpy (attempts->last_guess, strlen (secret) == CHESS_SECRET_LENGTH ? secret : "",
             sizeof attempts->last_guess);
  return "wrong-secret";
}

/* Why a newcomer may not come in or knock, or NULL. */
static const char *
judge_newcomer (ChessRoom *self, const char *address, const char *secret)
{
  Attempts *attempts = g_hash_table_lookup (self->attempts, address);
  gboolean knocks = *secret == '\0';
  const char *reason = NULL;

  if (attempts == NULL)
    g_hash_table_insert (self->attempts, g_strdup (address), attempts = g_new0 (Attempts, 1));
  if (!knocks)
    reason = judge_secret (self, attempts, secret);
  else if (!chess_rate_spend (&attempts->knocks, 1, KNOCK_BURST, KNOCK_INTERVAL))
    reason = "too-fast";

  if (reason != NULL)
    return reason;
  if (self->locked || (knocks && self->host_token == NULL))
    return "locked";
  return knocks && count_knocks (self) >= MAX_KNOCKS ? "full" : NULL;
}

gint64
chess_room_expire_attempts (ChessRoom *self)
{
  gint64 next = G_MAXINT64;
  GHashTableIter iter;
  Attempts *attempts;

  g_hash_table_iter_init (&iter, self->attempts);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &attempts))
    {
      gint64 clear_at = MAX (attempts->knocks.clear_at, attempts->guesses.clear_at);

      if (clear_at <= g_get_monotonic_time ())
        g_hash_table_iter_remove (&iter);
      else
        next = MIN (next, clear_at);
    }
  return next;
}

static ChessMember *
receive_newcomer (ChessRoom *self, ChessLink *link, const ChessHelloPacket *hello)
{
  gboolean host = self->host_token != NULL && chess_secret_matches (self->host_token, hello->token);
  const char *pupil = self->supervisor != NULL
                          ? self->supervisor->recognize (self->supervisor_data, hello->token)
                          : NULL;
  g_autofree char *wanted =
      chess_text_dup_clean (pupil != NULL ? pupil : hello->name, CHESS_ROOM_MAX_NAME);
  g_autofree char *name = dup_unique_name (self, wanted);
  g_autofree char *id = chess_secret_generate ();
  const char *reason = NULL;
  ChessMember *member;

  if (*wanted == '\0' || !chess_is_hex (hello->token, CHESS_SECRET_LENGTH))
    reason = "malformed";
  else if (!host && pupil == NULL)
    reason = judge_newcomer (self, chess_link_get_address (link), hello->secret);
  if (reason == NULL && !host && self->members->len >= CHESS_ROOM_MAX_MEMBERS)
    reason = "full";
  if (reason != NULL)
    {
      chess_link_close (link, reason);
      return NULL;
    }

  member = chess_room_add_member (self, id, name, hello->token);
  member->knocking = !host && pupil == NULL && *hello->secret == '\0';
  return member;
}

void
chess_room_handle_hello (ChessRoom *self, ChessLink *link, const ChessPacket *packet)
{
  const ChessHelloPacket *hello = CHESS_PACKET_AS (ChessHelloPacket, packet);
  ChessMember *member;

  if (hello == NULL || hello->version != CHESS_ROOM_VERSION)
    {
      chess_link_close (link, hello != NULL ? "version" : "malformed");
      return;
    }

  member = chess_room_find_token (self, hello->token);
  if (member == NULL && (member = receive_newcomer (self, link, hello)) == NULL)
    return;
  if (member->link != NULL)
    chess_link_close (member->link, "replaced");
  member->link = link;
  chess_link_set_capabilities (link, hello->capabilities);
  chess_link_set_member (link, member);
  if (member->host)
    chess_link_stop_pinging (link);

  if (member->knocking)
    {
      chess_link_send (link, CHESS_PACKET (ChessWaitPacket, self->name, self->supervisor != NULL));
      chess_room_broadcast_member (self, member);
    }
  else
    chess_room_welcome (self, member);
}

void
chess_room_admit (ChessRoom *self, ChessMember *member)
{
  if (!member->knocking)
    return;

  member->knocking = FALSE;
  chess_room_welcome (self, member);
}

void
chess_room_handle_disconnect (ChessRoom *self, ChessMember *member)
{
  member->link = NULL;
  member->away_since = g_get_monotonic_time ();
  if (member->knocking)
    chess_room_remove_member (self, member, NULL);
  else
    {
      chess_room_withdraw_offers (self, member);
      chess_room_broadcast_member (self, member);
      if (self->supervisor != NULL)
        self->supervisor->departed (self->supervisor_data, member, FALSE);
    }
}
