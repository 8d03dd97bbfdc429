/* Who gets into the room: by a seat's token, by the invitation's secret, or by knocking. */

#include "chat/text.h"
#include "room/identity.h"
#include "room/room.h"

#define ATTEMPT_BURST 5
#define ATTEMPT_INTERVAL (12 * G_USEC_PER_SEC)
#define MAX_KNOCKS 50

static ChessMember *
find_by_token (ChessRoom *self, const char *token)
{
  for (guint i = 0; i < self->members->len; i++)
    if (chess_secret_matches (((ChessMember *) self->members->pdata[i])->token, token))
      return self->members->pdata[i];
  return NULL;
}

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

/* Why a newcomer may not come in or knock, or NULL. An address that has used up its attempts learns
 * nothing about a secret, right or wrong. */
static const char *
judge_newcomer (ChessRoom *self, const char *address, const ChessPacket *hello)
{
  ChessRate *known = g_hash_table_lookup (self->attempts, address);
  ChessRate rate = known != NULL ? *known : (ChessRate){ 0 };
  gboolean invited = chess_secret_matches (self->secret, hello->secret);

  if (!chess_rate_spend (&rate, 1, ATTEMPT_BURST, ATTEMPT_INTERVAL))
    return "too-fast";
  if (!invited)
    g_hash_table_insert (self->attempts, g_strdup (address), g_memdup2 (&rate, sizeof rate));
  if (!invited && *hello->secret != '\0')
    return "wrong-secret";
  if (self->locked || (!invited && self->host_token == NULL))
    return "locked";
  if (self->members->len >= CHESS_ROOM_MAX_MEMBERS ||
      (!invited && count_knocks (self) >= MAX_KNOCKS))
    return "full";
  return NULL;
}

static ChessMember *
receive_newcomer (ChessRoom *self, ChessLink *link, const ChessPacket *hello)
{
  gboolean host = self->host_token != NULL && chess_secret_matches (self->host_token, hello->token);
  g_autofree char *wanted = chess_text_dup_clean (hello->name, CHESS_ROOM_MAX_NAME);
  g_autofree char *name = dup_unique_name (self, wanted);
  g_autofree char *id = chess_secret_generate ();
  const char *reason = NULL;
  ChessMember *member;

  if (*wanted == '\0' || !chess_is_hex (hello->token, CHESS_SECRET_LENGTH))
    reason = "malformed";
  else if (!host)
    reason = judge_newcomer (self, chess_link_get_address (link), hello);
  if (reason != NULL)
    {
      chess_link_close (link, reason);
      return NULL;
    }

  member = chess_room_add_member (self, id, name, hello->token);
  member->knocking = !host && *hello->secret == '\0';
  return member;
}

void
chess_room_handle_hello (ChessRoom *self, ChessLink *link, const ChessPacket *hello)
{
  ChessMember *member;

  if (hello->type != CHESS_PACKET_HELLO || hello->version != CHESS_ROOM_VERSION)
    {
      chess_link_close (link, hello->type == CHESS_PACKET_HELLO ? "version" : "malformed");
      return;
    }

  member = find_by_token (self, hello->token);
  if (member == NULL && (member = receive_newcomer (self, link, hello)) == NULL)
    return;
  if (member->link != NULL)
    chess_link_close (member->link, "replaced");
  member->link = link;
  chess_link_set_member (link, member);
  if (member->host)
    chess_link_stop_pinging (link);

  if (member->knocking)
    {
      chess_link_send (link, &(ChessPacket){ CHESS_PACKET_WAIT, .room = self->name });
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
    }
}
