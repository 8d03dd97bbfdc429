#include "room/client.h"

#include "chat/text.h"
#include "room/dialer.h"
#include "room/relay.h"
#include "room/status.h"

/* In milliseconds. The server pings its guests at least every five seconds. */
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
  ChessLibrary *library;

  GCancellable *dialling;
  SoupWebsocketConnection *websocket;
  guint timer_id; /* gives up on a silent server, or dials again */
  int failures;

  ChessRoomState state;
  char *reason;
  char *room_name;
  gboolean locked, phrases_only;
  ChessRoster *roster;
  ChessChat *chat;
  ChessGame *game;
  ChessRelay *relay; /* the game's */
};

G_DEFINE_ENUM_TYPE (ChessRoomState,
                    chess_room_state,
                    G_DEFINE_ENUM_VALUE (CHESS_ROOM_CONNECTING, "connecting"),
                    G_DEFINE_ENUM_VALUE (CHESS_ROOM_KNOCKING, "knocking"),
                    G_DEFINE_ENUM_VALUE (CHESS_ROOM_INSIDE, "inside"),
                    G_DEFINE_ENUM_VALUE (CHESS_ROOM_RECONNECTING, "reconnecting"),
                    G_DEFINE_ENUM_VALUE (CHESS_ROOM_ENDED, "ended"))

G_DEFINE_FINAL_TYPE (ChessRoomClient, chess_room_client, G_TYPE_OBJECT)

enum
{
  PROP_STATE = 1,
  PROP_STATUS,
  PROP_ADMITTED,
  PROP_FINGERPRINT,
  PROP_ROSTER,
  PROP_CHAT,
  PROP_LOCKED,
  PROP_PHRASES_ONLY,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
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
set_state (ChessRoomClient *self, ChessRoomState state)
{
  if (self->state == state)
    return;

  g_debug ("Room client: state %d, reason %s", state, self->reason != NULL ? self->reason : "none");
  self->state = state;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATUS]);
}

static gboolean
set_rule (ChessRoomClient *self, guint id, gboolean value)
{
  gboolean *rule = id == PROP_LOCKED ? &self->locked : &self->phrases_only;

  if (*rule == value)
    return FALSE;

  *rule = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
  return TRUE;
}

static ChessChatMode
get_chat_mode (ChessRoomClient *self)
{
  if (self->state != CHESS_ROOM_INSIDE ||
      chess_roster_user_is (self->roster, CHESS_MEMBER_SILENCED))
    return CHESS_CHAT_CLOSED;
  if (self->phrases_only && !chess_roster_user_is (self->roster, CHESS_MEMBER_HOST))
    return CHESS_CHAT_PHRASES_ONLY;
  return CHESS_CHAT_OPEN;
}

static void
emit_changed (ChessRoomClient *self)
{
  chess_chat_set_mode (self->chat, get_chat_mode (self));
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
  set_state (self, state);
  if (self->relay != NULL)
    chess_relay_hold (self->relay);
}

static void
end (ChessRoomClient *self, const char *reason)
{
  set_text (&self->reason, reason);
  go_offline (self, CHESS_ROOM_ENDED);
  emit_changed (self);
}

/* Someone who has been inside keeps trying, since their game is waiting. */
static gboolean
lost_cb (gpointer data)
{
  g_autoptr (ChessRoomClient) self = g_object_ref (data);
  gboolean seated = chess_room_client_is_admitted (self);
  guint delay = MIN (FIRST_RETRY << MIN (self->failures, 8), LAST_RETRY);

  if (++self->failures >= FIRST_ATTEMPTS && !seated)
    end (self, "unreachable");
  else
    {
      go_offline (self, seated ? CHESS_ROOM_RECONNECTING : CHESS_ROOM_CONNECTING);
      set_timer (self, delay + g_random_int_range (0, delay), dial_cb);
      emit_changed (self);
    }
  return G_SOURCE_REMOVE;
}

/* This can come in the middle of a send, so the loss is handled afterwards. */
static void
closed_cb (ChessRoomClient *self)
{
  set_timer (self, 0, lost_cb);
}

static gboolean
is_at (ChessRoomClient *self, const char *table)
{
  return self->relay != NULL && g_str_equal (chess_relay_get_packet (self->relay)->table, table);
}

static void
follow_game (ChessRoomClient *self, ChessPacket *packet)
{
  ChessRelay *relay;
  ChessGame *game;

  if (is_at (self, packet->table))
    {
      chess_relay_follow (self->relay, packet);
      return;
    }

  game = chess_relay_open_game (packet, chess_roster_get_me (self->roster), self->library, &relay);
  if (game == NULL)
    return;
  if (self->relay != NULL)
    chess_relay_hold (self->relay);
  g_clear_object (&self->game);
  self->game = game;
  g_set_object (&self->relay, relay);
  g_signal_connect_object (relay, "send", G_CALLBACK (chess_room_client_send), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, game_started_signal, 0);
}

/* Returns whether anything changed. */
static gboolean
receive (ChessRoomClient *self, ChessPacket *packet)
{
  switch (packet->type)
    {
    case CHESS_PACKET_WAIT:
    case CHESS_PACKET_WELCOME:
      self->failures = 0;
      set_text (&self->room_name, packet->room);
      chess_roster_reset (self->roster, packet->member);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ADMITTED]);
      set_state (self, packet->type == CHESS_PACKET_WAIT ? CHESS_ROOM_KNOCKING : CHESS_ROOM_INSIDE);
      return TRUE;
    case CHESS_PACKET_RULES:
      set_rule (self, PROP_LOCKED, packet->locked);
      set_rule (self, PROP_PHRASES_ONLY, packet->phrases_only);
      return TRUE;
    case CHESS_PACKET_MEMBER:
    case CHESS_PACKET_TABLE:
    case CHESS_PACKET_GONE:
      chess_roster_update (self->roster, packet);
      return TRUE;
    case CHESS_PACKET_GAME:
      follow_game (self, packet);
      return TRUE;
    case CHESS_PACKET_PING:
      chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_PONG, .nonce = packet->nonce });
      break;
    case CHESS_PACKET_SAID:
      chess_chat_add (
          self->chat,
          g_str_equal (packet->member, chess_roster_get_me (self->roster)) ? NULL : packet->member,
          packet->name, packet->phrase, packet->text);
      break;
    case CHESS_PACKET_REFUSED:
      g_signal_emit (self, refused_signal, 0, packet->reason);
      break;
    case CHESS_PACKET_BYE:
      if (self->state == CHESS_ROOM_INSIDE && g_str_equal (packet->reason, "too-fast"))
        lost_cb (self);
      else
        end (self, packet->reason);
      break;
    default:
      break;
    }
  return FALSE;
}

/* Then the server runs in this process, and its silence means nothing. */
static gboolean
is_own_room (ChessRoomClient *self)
{
  return self->state == CHESS_ROOM_INSIDE && chess_roster_user_is (self->roster, CHESS_MEMBER_HOST);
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
    emit_changed (self);
  if (self->websocket == websocket && is_own_room (self))
    g_clear_handle_id (&self->timer_id, g_source_remove);
}

static void
dialled_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SoupWebsocketConnection *websocket = chess_room_dial_finish (result, &error);
  ChessRoomClient *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE) &&
      !chess_room_client_is_admitted (self))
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
chess_room_client_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessRoomClient *self = CHESS_ROOM_CLIENT (object);

  switch (id)
    {
    case PROP_STATE:
      g_value_set_enum (value, self->state);
      break;
    case PROP_STATUS:
      g_value_take_string (value, chess_room_describe_status (self));
      break;
    case PROP_ADMITTED:
      g_value_set_boolean (value, chess_room_client_is_admitted (self));
      break;
    case PROP_FINGERPRINT:
      g_value_set_string (value, self->invitation.fingerprint);
      break;
    case PROP_ROSTER:
      g_value_set_object (value, self->roster);
      break;
    case PROP_CHAT:
      g_value_set_object (value, self->chat);
      break;
    case PROP_LOCKED:
      g_value_set_boolean (value, self->locked);
      break;
    case PROP_PHRASES_ONLY:
      g_value_set_boolean (value, self->phrases_only);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_room_client_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessRoomClient *self = CHESS_ROOM_CLIENT (object);

  if (set_rule (self, id, g_value_get_boolean (value)))
    chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_RULES, .locked = self->locked,
                                                  .phrases_only = self->phrases_only });
}

static void
chess_room_client_finalize (GObject *object)
{
  ChessRoomClient *self = CHESS_ROOM_CLIENT (object);

  hang_up (self);
  g_clear_object (&self->relay);
  g_clear_object (&self->game);
  g_object_unref (self->chat);
  g_object_unref (self->roster);
  g_clear_object (&self->library);
  g_free (self->reason);
  g_free (self->room_name);
  g_free (self->name);
  g_free (self->token);

  G_OBJECT_CLASS (chess_room_client_parent_class)->finalize (object);
}

static void
chess_room_client_class_init (ChessRoomClientClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_room_client_get_property;
  object_class->set_property = chess_room_client_set_property;
  object_class->finalize = chess_room_client_finalize;

  props[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, CHESS_TYPE_ROOM_STATE, 0, flags);
  props[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, flags);
  props[PROP_ADMITTED] = g_param_spec_boolean ("admitted", NULL, NULL, FALSE, flags);
  props[PROP_FINGERPRINT] = g_param_spec_string ("fingerprint", NULL, NULL, NULL, flags);
  props[PROP_ROSTER] = g_param_spec_object ("roster", NULL, NULL, CHESS_TYPE_ROSTER, flags);
  props[PROP_CHAT] = g_param_spec_object ("chat", NULL, NULL, CHESS_TYPE_CHAT, flags);
  props[PROP_LOCKED] = g_param_spec_boolean ("locked", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  props[PROP_PHRASES_ONLY] =
      g_param_spec_boolean ("phrases-only", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);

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
  self->chat = chess_chat_new ();
  self->roster = chess_roster_new (self->chat);
  g_signal_connect_object (self->chat, "send", G_CALLBACK (say_cb), self, G_CONNECT_SWAPPED);
}

ChessRoomClient *
chess_room_client_new (const ChessInvitation *invitation,
                       const char *name,
                       const char *token,
                       ChessLibrary *library)
{
  ChessRoomClient *self = g_object_new (CHESS_TYPE_ROOM_CLIENT, NULL);

  self->invitation = *invitation;
  self->name = chess_text_dup_clean (name, CHESS_ROOM_MAX_NAME);
  self->token = g_strdup (token);
  self->library = library != NULL ? g_object_ref (library) : NULL;
  dial_cb (self);
  return self;
}

const ChessInvitation *
chess_room_client_get_invitation (ChessRoomClient *self)
{
  return &self->invitation;
}

const char *
chess_room_client_get_name (ChessRoomClient *self)
{
  return self->name;
}

const char *
chess_room_client_get_token (ChessRoomClient *self)
{
  return self->token;
}

void
chess_room_client_redirect (ChessRoomClient *self, const char *host, guint16 port)
{
  g_strlcpy (self->invitation.host, host, sizeof self->invitation.host);
  self->invitation.port = port;
}

ChessRoomState
chess_room_client_get_state (ChessRoomClient *self)
{
  return self->state;
}

gboolean
chess_room_client_is_admitted (ChessRoomClient *self)
{
  return *chess_roster_get_me (self->roster) != '\0';
}

const char *
chess_room_client_get_reason (ChessRoomClient *self)
{
  return self->reason;
}

const char *
chess_room_client_get_room_name (ChessRoomClient *self)
{
  return self->room_name;
}

ChessRoster *
chess_room_client_get_roster (ChessRoomClient *self)
{
  return self->roster;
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
chess_room_client_accept (ChessRoomClient *self, gpointer request)
{
  if (CHESS_IS_MEMBER_ITEM (request))
    chess_room_client_send (
        self, &(ChessPacket){ CHESS_PACKET_ADMIT, .member = chess_member_item_get_id (request) });
  else
    chess_room_client_send (
        self, &(ChessPacket){ CHESS_PACKET_TAKE, .table = chess_table_item_get_id (request) });
}

void
chess_room_client_watch (ChessRoomClient *self, const char *table)
{
  chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_WATCH, .table = table });
  if (is_at (self, table))
    g_signal_emit (self, game_started_signal, 0);
}

void
chess_room_client_leave (ChessRoomClient *self)
{
  /* From inside, the server's goodbye follows its last word on the game. */
  chess_room_client_send (self, &(ChessPacket){ CHESS_PACKET_LEAVE });
  if (self->state != CHESS_ROOM_INSIDE)
    chess_room_client_stop (self);
}

void
chess_room_client_stop (ChessRoomClient *self)
{
  if (self->state != CHESS_ROOM_ENDED)
    end (self, "left");
}
