#include "room/client.h"

#include "chat/text.h"
#include "core/notation.h"
#include "room/relay.h"
#include "room/status.h"
#include "room/uplink.h"

struct _ChessRoomClient
{
  GObject parent_instance;

  char *name;
  char *token;
  ChessLibrary *library;

  ChessUplink *uplink;
  char *capabilities; /* the server's */

  ChessRoomState state;
  char *reason;
  char *room_name;
  gboolean is_class, locked, phrases_only;
  ChessOutbox *outbox;
  ChessRoster *roster;
  ChessChat *chat;
  ChessGame *game;
  ChessRelay *relay; /* the game's */
  ChessSlide *slide;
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
  PROP_IS_CLASS,
  PROP_FINGERPRINT,
  PROP_ROSTER,
  PROP_CHAT,
  PROP_LOCKED,
  PROP_PHRASES_ONLY,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint changed_signal, game_started_signal, refused_signal, received_signal, shown_signal;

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

static void
go_offline (ChessRoomClient *self, ChessRoomState state)
{
  set_state (self, state);
  if (self->relay != NULL)
    chess_relay_hold (self->relay);
}

/* @slide may be NULL. */
static void
set_slide (ChessRoomClient *self, const ChessSlide *slide)
{
  if (slide == NULL && self->slide == NULL)
    return;

  g_free (self->slide);
  self->slide = slide != NULL ? g_memdup2 (slide, sizeof *slide) : NULL;
  g_signal_emit (self, shown_signal, 0);
}

static void
end (ChessRoomClient *self, const char *reason)
{
  set_slide (self, NULL);
  set_text (&self->reason, reason);
  chess_uplink_hang_up (self->uplink);
  go_offline (self, CHESS_ROOM_ENDED);
  emit_changed (self);
}

/* Someone who has been inside keeps trying, since their game is waiting. */
static void
lost_cb (ChessRoomClient *self, gboolean wrong_room)
{
  gboolean seated = chess_room_client_is_admitted (self);

  if (wrong_room && !seated)
    end (self, "wrong-room");
  else if (!chess_uplink_retry (self->uplink, seated))
    end (self, "unreachable");
  else
    {
      go_offline (self, seated ? CHESS_ROOM_RECONNECTING : CHESS_ROOM_CONNECTING);
      emit_changed (self);
    }
}

static gboolean
is_at (ChessRoomClient *self, const char *table)
{
  return self->relay != NULL && g_str_equal (chess_relay_get_info (self->relay)->table.id, table);
}

static void
follow_game (ChessRoomClient *self, const ChessGamePacket *packet)
{
  ChessRelay *relay;
  ChessGame *game;

  if (is_at (self, packet->game.table.id))
    {
      chess_relay_follow (self->relay, packet);
      return;
    }

  game = chess_relay_open_game (packet, chess_roster_get_me (self->roster), self->library, &relay);
  if (game == NULL)
    return;
  if (self->relay != NULL)
    chess_relay_hold (self->relay);
  if (self->relay != NULL &&
      !chess_chat_is_teacher (self->chat, chess_roster_get_me (self->roster)))
    chess_chat_clear (self->chat);
  g_clear_object (&self->game);
  self->game = game;
  g_set_object (&self->relay, relay);
  g_signal_connect_object (relay, "send", G_CALLBACK (chess_room_client_send), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, game_started_signal, 0);
}

static gboolean
has_own_game (ChessRoomClient *self)
{
  ChessTableItem *table =
      self->relay != NULL
          ? chess_roster_find_table (self->roster, chess_relay_get_info (self->relay)->table.id)
          : NULL;

  return table != NULL && chess_table_item_get_kind (table) == CHESS_TABLE_OWN_GAME;
}

/* The game stands still meanwhile, and its player is brought back to it afterwards. */
static void
follow_slide (ChessRoomClient *self, const ChessSlidePacket *packet)
{
  gboolean was_shown = self->slide != NULL;
  ChessSlide slide;
  gboolean shown = chess_slide_read (&slide, packet);

  set_slide (self, shown ? &slide : NULL);
  if (shown == was_shown)
    return;

  if (shown && self->relay != NULL)
    chess_relay_hold (self->relay);
  emit_changed (self);
  if (!shown && has_own_game (self))
    g_signal_emit (self, game_started_signal, 0);
}

static void
arrive (ChessRoomClient *self, const char *room, gboolean is_class, const char *me)
{
  set_slide (self, NULL);
  chess_uplink_forget_failures (self->uplink);
  self->is_class = is_class;
  set_text (&self->room_name, room);
  chess_roster_reset (self->roster, me);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ADMITTED]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_IS_CLASS]);
}

static void
wait_at_door (ChessRoomClient *self, const ChessWaitPacket *packet)
{
  arrive (self, packet->room, packet->is_class, "");
  set_state (self, CHESS_ROOM_KNOCKING);
}

static void
enter (ChessRoomClient *self, const ChessWelcomePacket *packet)
{
  if (packet->version != CHESS_ROOM_VERSION)
    {
      end (self, "version");
      return;
    }

  g_free (self->capabilities);
  self->capabilities = g_strdup (packet->capabilities);
  arrive (self, packet->room, packet->is_class, packet->member);
  set_state (self, CHESS_ROOM_INSIDE);
}

static void
follow_rules (ChessRoomClient *self, const ChessRulesPacket *packet)
{
  set_rule (self, PROP_LOCKED, packet->locked);
  set_rule (self, PROP_PHRASES_ONLY, packet->phrases_only);
}

static void
follow_member (ChessRoomClient *self, const ChessMemberPacket *packet)
{
  if (packet->host && self->is_class)
    chess_chat_set_teacher (self->chat, packet->member);
  chess_roster_update_member (self->roster, packet);
}

static void
follow_table (ChessRoomClient *self, const ChessTablePacket *packet)
{
  chess_roster_update_table (self->roster, &packet->table);
}

static void
follow_result (ChessRoomClient *self, const ChessResultPacket *packet)
{
  chess_roster_add_result (self->roster, packet);
}

static void
follow_removal (ChessRoomClient *self, const ChessGonePacket *packet)
{
  chess_roster_remove (self->roster, packet);
}

static void
answer_ping (ChessRoomClient *self, const ChessPingPacket *packet)
{
  chess_room_client_send (self, CHESS_PACKET (ChessPongPacket, packet->nonce));
}

static void
hear (ChessRoomClient *self, const ChessSaidPacket *packet)
{
  gboolean own = g_str_equal (packet->member, chess_roster_get_me (self->roster));

  chess_chat_add (self->chat, own ? NULL : packet->member, packet->name, packet->phrase,
                  packet->text);
}

static void
take_refusal (ChessRoomClient *self, const ChessRefusedPacket *packet)
{
  g_signal_emit (self, refused_signal, 0, packet->reason);
}

static void
take_goodbye (ChessRoomClient *self, const ChessByePacket *packet)
{
  gboolean too_fast = g_str_equal (packet->reason, "too-fast");

  if (too_fast && self->state == CHESS_ROOM_INSIDE)
    lost_cb (self, FALSE);
  else if (!too_fast || !chess_uplink_wait_for_turn (self->uplink))
    end (self, packet->reason);
}

static void
adjourn (ChessRoomClient *self, const ChessAdjournPacket *packet)
{
  end (self, "adjourned");
}

typedef void (*Handler) (ChessRoomClient *self, const ChessPacket *packet);

static const struct
{
  const ChessPacketType *type;
  Handler handle;
  gboolean changes;
} handlers[] = {
  { &ChessWaitPacket_type, (Handler) wait_at_door, TRUE },
  { &ChessWelcomePacket_type, (Handler) enter, TRUE },
  { &ChessRulesPacket_type, (Handler) follow_rules, TRUE },
  { &ChessMemberPacket_type, (Handler) follow_member, TRUE },
  { &ChessTablePacket_type, (Handler) follow_table, TRUE },
  { &ChessGonePacket_type, (Handler) follow_removal, TRUE },
  { &ChessResultPacket_type, (Handler) follow_result },
  { &ChessGamePacket_type, (Handler) follow_game, TRUE },
  { &ChessSlidePacket_type, (Handler) follow_slide },
  { &ChessPingPacket_type, (Handler) answer_ping },
  { &ChessSaidPacket_type, (Handler) hear },
  { &ChessRefusedPacket_type, (Handler) take_refusal },
  { &ChessByePacket_type, (Handler) take_goodbye },
  { &ChessAdjournPacket_type, (Handler) adjourn },
};

static void
receive (ChessRoomClient *self, const ChessPacket *packet)
{
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (handlers[i].type == packet->type)
      {
        handlers[i].handle (self, packet);
        if (handlers[i].changes)
          emit_changed (self);
        return;
      }
  if (packet->type->capability != NULL && self->state == CHESS_ROOM_INSIDE)
    g_signal_emit (self, received_signal, g_quark_from_static_string (packet->type->name), packet);
}

/* Then the server runs in this process, and its silence means nothing. */
static gboolean
is_own_room (ChessRoomClient *self)
{
  return self->state == CHESS_ROOM_INSIDE && chess_roster_user_is (self->roster, CHESS_MEMBER_HOST);
}

static void
received_cb (ChessRoomClient *self, const ChessPacket *packet)
{
  if (packet == NULL)
    end (self, "version");
  else
    receive (self, packet);
  if (is_own_room (self))
    chess_uplink_allow_silence (self->uplink);
}

static void
opened_cb (ChessRoomClient *self)
{
  g_autofree char *capabilities = chess_packet_dup_capabilities ();

  g_clear_pointer (&self->capabilities, g_free);
  chess_room_client_send (
      self, CHESS_PACKET (ChessHelloPacket, CHESS_ROOM_VERSION, self->name, self->token,
                          chess_uplink_get_invitation (self->uplink)->secret, capabilities));
}

static void
request_cb (ChessRoomClient *self, const ChessPacket *request)
{
  const ChessWatchPacket *watch = CHESS_PACKET_AS (ChessWatchPacket, request);

  chess_room_client_send (self, request);
  if (watch != NULL && is_at (self, watch->table))
    g_signal_emit (self, game_started_signal, 0);
}

static void
say_cb (ChessRoomClient *self, const char *phrase, const char *text)
{
  chess_room_client_send (self, CHESS_PACKET (ChessSayPacket, phrase, text));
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
    case PROP_IS_CLASS:
      g_value_set_boolean (value, self->is_class);
      break;
    case PROP_FINGERPRINT:
      g_value_set_string (value, chess_uplink_get_invitation (self->uplink)->fingerprint);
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
    chess_room_client_send (self,
                            CHESS_PACKET (ChessRulesPacket, self->locked, self->phrases_only));
}

static void
chess_room_client_finalize (GObject *object)
{
  ChessRoomClient *self = CHESS_ROOM_CLIENT (object);

  g_clear_object (&self->uplink);
  g_clear_object (&self->relay);
  g_clear_object (&self->game);
  g_object_unref (self->chat);
  g_object_unref (self->roster);
  g_object_unref (self->outbox);
  g_clear_object (&self->library);
  g_free (self->slide);
  g_free (self->reason);
  g_free (self->room_name);
  g_free (self->name);
  g_free (self->token);
  g_free (self->capabilities);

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
  props[PROP_IS_CLASS] = g_param_spec_boolean ("is-class", NULL, NULL, FALSE, flags);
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
  shown_signal = g_signal_new ("shown", CHESS_TYPE_ROOM_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", CHESS_TYPE_ROOM_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  received_signal =
      g_signal_new ("received", CHESS_TYPE_ROOM_CLIENT, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0,
                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
chess_room_client_init (ChessRoomClient *self)
{
  self->chat = chess_chat_new ();
  self->outbox = chess_outbox_new ();
  self->roster = chess_roster_new (self->chat, self->outbox);
  g_signal_connect_object (self->outbox, "send", G_CALLBACK (request_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->chat, "send", G_CALLBACK (say_cb), self, G_CONNECT_SWAPPED);
}

ChessRoomClient *
chess_room_client_new (const ChessInvitation *invitation,
                       const char *name,
                       const char *token,
                       ChessLibrary *library)
{
  ChessRoomClient *self = g_object_new (CHESS_TYPE_ROOM_CLIENT, NULL);

  self->name = chess_text_dup_clean (name, CHESS_ROOM_MAX_NAME);
  self->token = g_strdup (token);
  self->library = library != NULL ? g_object_ref (library) : NULL;
  self->uplink = chess_uplink_new (invitation);
  g_signal_connect_object (self->uplink, "opened", G_CALLBACK (opened_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->uplink, "received", G_CALLBACK (received_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->uplink, "lost", G_CALLBACK (lost_cb), self, G_CONNECT_SWAPPED);
  return self;
}

const ChessInvitation *
chess_room_client_get_invitation (ChessRoomClient *self)
{
  return chess_uplink_get_invitation (self->uplink);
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
  chess_uplink_redirect (self->uplink, host, port);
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

gboolean
chess_room_client_is_class (ChessRoomClient *self)
{
  return self->is_class;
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

const ChessGameInfo *
chess_room_client_get_game_info (ChessRoomClient *self)
{
  return self->relay != NULL ? chess_relay_get_info (self->relay) : NULL;
}

void
chess_room_client_send (ChessRoomClient *self, const ChessPacket *request)
{
  if (chess_packet_suits (request, self->capabilities))
    chess_uplink_send (self->uplink, request);
}

void
chess_room_client_accept (ChessRoomClient *self, gpointer request)
{
  if (CHESS_IS_MEMBER_ITEM (request))
    chess_member_item_admit (request);
  else
    chess_table_item_take (request);
}

void
chess_room_client_offer (ChessRoomClient *self, const ChessRecord *record, const char *rival)
{
  char fen[CHESS_FEN_SIZE];

  chess_room_client_send (self, CHESS_PACKET (ChessOfferPacket, chess_start_describe (record, fen),
                                              chess_record_get_home_color (record), rival));
}

void
chess_room_client_admit_all (ChessRoomClient *self)
{
  chess_room_client_send (self, CHESS_PACKET (ChessAdmitPacket));
}

void
chess_room_client_pair (ChessRoomClient *self, const ChessRecord *record)
{
  char fen[CHESS_FEN_SIZE];

  chess_room_client_send (self, CHESS_PACKET (ChessPairPacket, chess_start_describe (record, fen)));
}

const ChessSlide *
chess_room_client_get_slide (ChessRoomClient *self)
{
  return self->slide;
}

void
chess_room_client_answer (ChessRoomClient *self, ChessMove move)
{
  char text[CHESS_MOVE_TEXT_SIZE];

  g_return_if_fail (self->slide != NULL);

  chess_setup_write_coordinates (&self->slide->setup, move, text);
  chess_room_client_send (self, CHESS_PACKET (ChessAnswerPacket, self->slide->question, text));
}

void
chess_room_client_leave (ChessRoomClient *self)
{
  /* From inside, the server's goodbye follows its last word on the game. */
  chess_room_client_send (self, CHESS_PACKET (ChessLeavePacket));
  if (self->state != CHESS_ROOM_INSIDE)
    chess_room_client_stop (self);
}

void
chess_room_client_stop (ChessRoomClient *self)
{
  if (self->state != CHESS_ROOM_ENDED)
    end (self, "left");
}
