#include "room/client.h"

#include <string.h>

#include "chat/text.h"
#include "room/dialer.h"
#include "room/relay.h"

/* In milliseconds. The server pings at least every five seconds. */
#define DIAL_TIME 5000
#define SILENCE 12000
#define FIRST_RETRY 100
#define LAST_RETRY 2000
#define FIRST_ATTEMPTS 4

struct _ChessRoomClient
{
  GObject parent_instance;

  ChessInvitation invitation;
  char *name;
  char *token;

  GCancellable *dialling;
  SoupWebsocketConnection *websocket;
  guint timer_id; /* gives up on a silent server, or dials again */
  int failures;

  ChessRoomView view;
  ChessChat *chat;
  ChessGame *game;
  ChessRelay *relay; /* the game's */
};

G_DEFINE_FINAL_TYPE (ChessRoomClient, chess_room_client, G_TYPE_OBJECT)

static guint changed_signal, game_started_signal, refused_signal;

static gboolean dial_cb (gpointer data);

static void
set_timer (ChessRoomClient *self, guint delay, GSourceFunc func)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add (delay, func, self);
}

static void
set_text (char **place, const char *text)
{
  g_free (*place);
  *place = chess_text_dup_clean (text, 2 * CHESS_ROOM_MAX_NAME);
}

static void
notify (ChessRoomClient *self)
{
  const ChessPacket *me = chess_room_client_find_member (self, self->view.me);
  ChessChatMode mode = CHESS_CHAT_CLOSED;

  if (self->view.state == CHESS_ROOM_INSIDE && me != NULL && !me->muted)
    mode = self->view.phrases_only && !me->host ? CHESS_CHAT_PHRASES_ONLY : CHESS_CHAT_OPEN;
  chess_chat_set_mode (self->chat, mode);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_open (ChessRoomClient *self)
{
  return self->websocket != NULL &&
         soup_websocket_connection_get_state (self->websocket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void
hang_up (ChessRoomClient *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_cancellable_cancel (self->dialling);
  g_clear_object (&self->dialling);
  if (self->websocket != NULL)
    g_signal_handlers_disconnect_by_data (self->websocket, self);
  g_clear_object (&self->websocket);
}

static void
go_offline (ChessRoomClient *self, ChessRoomState state)
{
  hang_up (self);
  self->view.state = state;
  if (self->relay != NULL)
    chess_relay_hold (self->relay);
}

static void
end (ChessRoomClient *self, const char *reason)
{
  set_text (&self->view.reason, reason);
  go_offline (self, CHESS_ROOM_ENDED);
  notify (self);
}

/* Someone who has been inside keeps trying, since their game is waiting. */
static gboolean
lost_cb (gpointer data)
{
  g_autoptr (ChessRoomClient) self = g_object_ref (data);
  gboolean seated = *self->view.me != '\0';
  guint delay = MIN (FIRST_RETRY << MIN (self->failures, 8), LAST_RETRY);

  if (++self->failures >= FIRST_ATTEMPTS && !seated)
    end (self, "unreachable");
  else
    {
      go_offline (self, seated ? CHESS_ROOM_RECONNECTING : CHESS_ROOM_CONNECTING);
      set_timer (self, delay + g_random_int_range (0, delay), dial_cb);
      notify (self);
    }
  return G_SOURCE_REMOVE;
}

/* This can come in the middle of a send, so the loss is handled afterwards. */
static void
closed_cb (ChessRoomClient *self)
{
  set_timer (self, 0, lost_cb);
}

static const char *
get_id (const ChessPacket *packet)
{
  return *packet->table != '\0' ? packet->table : packet->member;
}

static gboolean
has_id (gconstpointer packet, gconstpointer id)
{
  return g_str_equal (get_id (packet), id);
}

/* What is kept is a copy, without the unknown fields that could make it large. */
static void
mirror (ChessRoomClient *self, const ChessPacket *packet)
{
  g_autofree char *text = chess_packet_print (packet);
  g_autoptr (ChessPacket) copy = chess_packet_parse (text, strlen (text));
  GPtrArray *list = *packet->table != '\0' ? self->view.tables : self->view.members;
  gboolean gone = packet->type == CHESS_PACKET_GONE;
  guint index;

  if (copy == NULL || strlen (text) > CHESS_ROOM_MAX_REQUEST ||
      g_utf8_strlen (packet->name, -1) > 2 * CHESS_ROOM_MAX_NAME)
    return;

  if (g_ptr_array_find_with_equal_func (list, get_id (packet), has_id, &index))
    {
      g_ptr_array_remove_index (list, index);
      if (!gone)
        g_ptr_array_insert (list, index, g_steal_pointer (&copy));
    }
  else if (!gone && list->len < 4 * CHESS_ROOM_MAX_MEMBERS)
    g_ptr_array_add (list, g_steal_pointer (&copy));
}

static void
follow_game (ChessRoomClient *self, ChessPacket *packet)
{
  ChessRelay *relay;
  ChessGame *game;

  if (self->relay != NULL && has_id (chess_relay_get_packet (self->relay), packet->table))
    {
      chess_relay_follow (self->relay, packet);
      return;
    }

  game = chess_relay_create_game (packet, self->view.me, &relay);
  if (game == NULL)
    return;
  if (self->relay != NULL)
    chess_relay_hold (self->relay);
  g_clear_object (&self->game);
  self->game = game;
  self->relay = relay;
  g_signal_connect_object (relay, "send", G_CALLBACK (chess_room_client_send), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, game_started_signal, 0);
}

/* Returns whether the view changed. */
static gboolean
receive (ChessRoomClient *self, ChessPacket *packet)
{
  switch (packet->type)
    {
    case CHESS_PACKET_WAIT:
    case CHESS_PACKET_WELCOME:
      self->failures = 0;
      self->view.state =
          packet->type == CHESS_PACKET_WAIT ? CHESS_ROOM_KNOCKING : CHESS_ROOM_INSIDE;
      set_text (&self->view.name, packet->room);
      set_text (&self->view.me, packet->member);
      g_ptr_array_set_size (self->view.members, 0);
      g_ptr_array_set_size (self->view.tables, 0);
      return TRUE;
    case CHESS_PACKET_RULES:
      self->view.locked = packet->locked;
      self->view.phrases_only = packet->phrases_only;
      return TRUE;
    case CHESS_PACKET_MEMBER:
    case CHESS_PACKET_TABLE:
    case CHESS_PACKET_GONE:
      mirror (self, packet);
      return TRUE;
    case CHESS_PACKET_GAME:
      follow_game (self, packet);
      return TRUE;
    case CHESS_PACKET_PING:
      chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_PONG, .nonce = packet->nonce });
      break;
    case CHESS_PACKET_SAID:
      chess_chat_add (self->chat,
                      g_str_equal (packet->member, self->view.me) ? NULL : packet->member,
                      packet->name, packet->phrase, packet->text);
      break;
    case CHESS_PACKET_REFUSED:
      g_signal_emit (self, refused_signal, 0, packet->reason);
      break;
    case CHESS_PACKET_BYE:
      if (self->view.state == CHESS_ROOM_INSIDE && g_str_equal (packet->reason, "too-fast"))
        lost_cb (self);
      else
        end (self, packet->reason);
      break;
    default:
      break;
    }
  return FALSE;
}

static void
message_cb (ChessRoomClient *client, int type, GBytes *bytes, SoupWebsocketConnection *websocket)
{
  g_autoptr (ChessRoomClient) self = g_object_ref (client);
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  g_autoptr (ChessPacket) packet = chess_packet_parse (text, length);

  /* libsoup goes on reading after this call, even if the call hangs up. */
  g_idle_add_once (g_object_unref, g_object_ref (websocket));
  set_timer (self, SILENCE, lost_cb);
  if (packet == NULL ||
      (packet->type == CHESS_PACKET_WELCOME && packet->version != CHESS_ROOM_VERSION))
    end (self, "version");
  else if (receive (self, packet))
    notify (self);
}

static void
dialled_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SoupWebsocketConnection *websocket = chess_room_dial_finish (result, &error);
  ChessRoomClient *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE) && *self->view.me == '\0')
    end (self, "wrong-room");
  else if (websocket == NULL)
    lost_cb (self);
  else
    {
      self->websocket = websocket;
      g_signal_connect_swapped (websocket, "message", G_CALLBACK (message_cb), self);
      g_signal_connect_swapped (websocket, "closed", G_CALLBACK (closed_cb), self);
      g_signal_connect_swapped (websocket, "error", G_CALLBACK (closed_cb), self);
      chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_HELLO, CHESS_ROOM_VERSION,
                                                    .name = self->name, .token = self->token,
                                                    .secret = self->invitation.secret });
    }
}

static gboolean
dial_cb (gpointer data)
{
  ChessRoomClient *self = data;

  self->dialling = g_cancellable_new ();
  set_timer (self, DIAL_TIME, lost_cb);
  chess_room_dial_async (&self->invitation, self->dialling, dialled_cb, self);
  return G_SOURCE_REMOVE;
}

static void
say_cb (ChessRoomClient *self, const char *phrase, const char *text)
{
  chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_SAY, .phrase = phrase, .text = text });
}

static void
chess_room_client_finalize (GObject *object)
{
  ChessRoomClient *self = CHESS_ROOM_CLIENT (object);

  hang_up (self);
  g_clear_object (&self->game);
  g_object_unref (self->chat);
  g_ptr_array_unref (self->view.members);
  g_ptr_array_unref (self->view.tables);
  g_free (self->view.reason);
  g_free (self->view.name);
  g_free (self->view.me);
  g_free (self->name);
  g_free (self->token);

  G_OBJECT_CLASS (chess_room_client_parent_class)->finalize (object);
}

static void
chess_room_client_class_init (ChessRoomClientClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_room_client_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_ROOM_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  game_started_signal = g_signal_new ("game-started", CHESS_TYPE_ROOM_CLIENT, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", CHESS_TYPE_ROOM_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
chess_room_client_init (ChessRoomClient *self)
{
  self->view.name = g_strdup ("");
  self->view.me = g_strdup ("");
  self->view.members = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_packet_unref);
  self->view.tables = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_packet_unref);
  self->chat = chess_chat_new ();
  g_signal_connect_object (self->chat, "send", G_CALLBACK (say_cb), self, G_CONNECT_SWAPPED);
}

ChessRoomClient *
chess_room_client_new (const ChessInvitation *invitation, const char *name, const char *token)
{
  ChessRoomClient *self = g_object_new (CHESS_TYPE_ROOM_CLIENT, NULL);

  self->invitation = *invitation;
  self->name = chess_text_dup_clean (name, CHESS_ROOM_MAX_NAME);
  self->token = g_strdup (token);
  dial_cb (self);
  return self;
}

const ChessInvitation *
chess_room_client_get_invitation (ChessRoomClient *self)
{
  return &self->invitation;
}

void
chess_room_client_redirect (ChessRoomClient *self, const char *host, guint16 port)
{
  g_strlcpy (self->invitation.host, host, sizeof self->invitation.host);
  self->invitation.port = port;
}

const ChessRoomView *
chess_room_client_get_view (ChessRoomClient *self)
{
  return &self->view;
}

static const ChessPacket *
find (GPtrArray *list, const char *id)
{
  guint index;

  return g_ptr_array_find_with_equal_func (list, id, has_id, &index) ? list->pdata[index] : NULL;
}

const ChessPacket *
chess_room_client_find_member (ChessRoomClient *self, const char *id)
{
  return find (self->view.members, id);
}

const ChessPacket *
chess_room_client_find_table (ChessRoomClient *self, const char *id)
{
  return find (self->view.tables, id);
}

ChessChat *
chess_room_client_get_chat (ChessRoomClient *self)
{
  return self->chat;
}

ChessGame *
chess_room_client_get_game (ChessRoomClient *self)
{
  return self->game;
}

const ChessPacket *
chess_room_client_get_table (ChessRoomClient *self)
{
  return self->relay != NULL ? chess_relay_get_packet (self->relay) : NULL;
}

void
chess_room_client_send (ChessRoomClient *self, const ChessPacket *request)
{
  g_autofree char *text = chess_packet_print (request);

  if (is_open (self))
    soup_websocket_connection_send_text (self->websocket, text);
}

void
chess_room_client_leave (ChessRoomClient *self)
{
  /* From inside, the server's goodbye follows its last word on the game. */
  chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_LEAVE });
  if (self->view.state != CHESS_ROOM_INSIDE)
    chess_room_client_stop (self);
}

void
chess_room_client_stop (ChessRoomClient *self)
{
  if (self->view.state != CHESS_ROOM_ENDED)
    end (self, "left");
}
