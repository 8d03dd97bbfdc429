#include "ui/nearby/nearby.h"

#include <string.h>

#include "room/rate.h"
#include "room/reasons.h"
#include "room/saver.h"
#include "room/ticket.h"
#include "ui/nearby/calls.h"
#include "ui/nearby/room-panel.h"
#include "ui/widgets/remote.h"
#include "ui/widgets/session.h"

struct _ChessNearby
{
  GObject parent_instance;

  ChessDiscovery *discovery;
  ChessCalls *calls;
  gboolean in_sight;
  guint update_id;
  ChessRate refusals;

  GCancellable *loading;
  ChessSaver *saver;
  ChessPacket *ticket;
  char *name;
  char *token;
  ChessRoomServer *server;
  ChessRoomClient *client;
  char *reason;  /* why the last visit ended */
  char *failure; /* why the room did not open */
};

G_DEFINE_FINAL_TYPE (ChessNearby, chess_nearby, G_TYPE_OBJECT)

static ChessNearby *instance;
static guint changed_signal;

/* When set, rooms are hosted on this address alone, and Avahi is left alone. */
static const char *
get_fixed_address (void)
{
  return g_getenv ("FICHEALL_ROOM_ADDRESS");
}

static GFile *
create_file (const char *suffix)
{
  g_autofree char *learner =
      g_uri_escape_string (chess_session_get_learner_id (chess_session_get ()), NULL, FALSE);
  g_autofree char *name = g_strconcat ("learner-", learner, suffix, NULL);

  return g_file_new_build_filename (g_get_user_data_dir (), "ficheall", "rooms", name, NULL);
}

/* Without a seat, the ticket still remembers the name. */
static void
save_ticket (ChessNearby *self, gboolean seated)
{
  ChessPacket ticket = { CHESS_PACKET_TICKET, CHESS_TICKET_VERSION, .name = self->name };
  g_autofree char *before = self->ticket != NULL ? chess_packet_print (self->ticket) : NULL;
  g_autofree char *invitation = NULL;
  g_autofree char *text = NULL;

  if (seated)
    {
      invitation = chess_invitation_print (chess_room_client_get_invitation (self->client));
      ticket.text = invitation;
      ticket.room = chess_room_client_get_view (self->client)->name;
      ticket.token = self->token;
      ticket.host = self->server != NULL;
    }
  text = chess_packet_print (&ticket);
  if (g_strcmp0 (text, before) == 0)
    return;

  g_clear_pointer (&self->ticket, chess_packet_unref);
  self->ticket = chess_ticket_parse (text, strlen (text));
  chess_saver_write (self->saver, g_steal_pointer (&text));
}

/* A host that came back at another address is known by its fingerprint. */
static void
follow_room (ChessNearby *self)
{
  const GPtrArray *rooms = chess_discovery_get_rooms (self->discovery);
  const ChessInvitation *wanted = chess_room_client_get_invitation (self->client);

  for (guint i = 0; i < rooms->len; i++)
    {
      const ChessInvitation *place = &((ChessFoundRoom *) rooms->pdata[i])->place;

      if (g_str_equal (place->fingerprint, wanted->fingerprint))
        chess_room_client_redirect (self->client, place->host, place->port);
    }
}

static void
drop_client (ChessNearby *self)
{
  if (self->client == NULL)
    return;

  chess_room_client_stop (self->client);
  chess_calls_update_notice (self->client);
  g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_object (&self->client);
}

static void
stop_hosting (ChessNearby *self, void (*stop) (ChessRoomServer *server))
{
  if (self->discovery != NULL)
    chess_discovery_announce (self->discovery, NULL, NULL);
  g_clear_pointer (&self->server, stop);
}

static void
attend_to_client (ChessNearby *self)
{
  const ChessRoomView *view = chess_room_client_get_view (self->client);

  chess_calls_update_notice (self->client);
  if (view->state == CHESS_ROOM_INSIDE)
    save_ticket (self, TRUE);
  else if (view->state == CHESS_ROOM_ENDED)
    {
      if (*view->me != '\0' && !g_str_equal (view->reason, "replaced"))
        save_ticket (self, FALSE);
      self->reason = g_str_equal (view->reason, "left") ? NULL : g_strdup (view->reason);
      drop_client (self);
      /* A room without its host could be neither seen nor closed. Rejoin opens it again. */
      stop_hosting (self, chess_room_server_free);
    }
  else if (self->discovery != NULL && self->server == NULL)
    follow_room (self);
}

static void
update (gpointer data)
{
  ChessNearby *self = data;

  if (self->client != NULL)
    attend_to_client (self);
  self->update_id = 0;
  chess_calls_update (self->calls, self->in_sight ? NULL : self->client);
  g_signal_emit (self, changed_signal, 0);
}

static void
queue_update (ChessNearby *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_once (update, self);
}

/* Toasts queue, so refusals are shown no faster than they go away. */
static void
refused_cb (ChessNearby *self, const char *reason)
{
  if (chess_rate_spend (&self->refusals, 1, 2, 5 * G_TIME_SPAN_SECOND))
    chess_calls_toast (chess_room_describe_reason (reason));
}

static void
connect_to (ChessNearby *self, const ChessInvitation *invitation, char *token)
{
  g_clear_pointer (&self->reason, g_free);
  g_clear_pointer (&self->failure, g_free);
  g_free (self->token);
  self->token = token;
  self->client = chess_room_client_new (invitation, self->name, token);
  g_signal_connect_swapped (self->client, "changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->client, "refused", G_CALLBACK (refused_cb), self);
  g_signal_connect_swapped (self->client, "game-started", G_CALLBACK (chess_nearby_show_game),
                            self);
  queue_update (self);
}

static void
open_room (ChessNearby *self, const char *path, const char *saved, GError **error)
{
  ChessRoomOptions options = { self->name, get_fixed_address (), 0, TRUE, path, saved };
  ChessInvitation invitation;

  self->server = chess_room_server_new (&options, error);
  if (self->server == NULL)
    return;

  invitation = chess_room_server_get_invitation (self->server);
  if (self->discovery != NULL)
    chess_discovery_announce (self->discovery, chess_room_server_get_name (self->server),
                              &invitation);
  if (get_fixed_address () == NULL)
    g_strlcpy (invitation.host, "127.0.0.1", sizeof invitation.host);
  connect_to (self, &invitation, g_strdup (chess_room_server_get_host_token (self->server)));
}

static void
room_loaded_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *saved = NULL;
  ChessNearby *self = data;

  g_file_load_contents_finish (G_FILE (file), result, &saved, NULL, NULL, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) || self->client != NULL)
    return;

  /* A room that cannot be saved still opens, and says so. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    g_clear_error (&error);
  if (error == NULL)
    open_room (self, g_file_peek_path (G_FILE (file)), saved, &error);
  g_free (self->failure);
  self->failure = error != NULL ? g_strdup (error->message) : NULL;
  queue_update (self);
}

static void
ticket_loaded_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree char *text = NULL;
  ChessNearby *self = data;
  gsize length;

  if (!g_file_load_contents_finish (G_FILE (file), result, &text, &length, NULL, NULL) ||
      self->ticket != NULL)
    return;

  self->ticket = chess_ticket_parse (text, length);
  queue_update (self);
}

static const struct Request
{
  const char *action;
  ChessPacketType type;
  gboolean about_table;
} requests[] = {
  { "room-take", CHESS_PACKET_TAKE, TRUE },   { "room-cancel", CHESS_PACKET_CANCEL, TRUE },
  { "room-watch", CHESS_PACKET_WATCH, TRUE }, { "room-admit", CHESS_PACKET_ADMIT },
  { "room-remove", CHESS_PACKET_REMOVE },     { "room-mute", CHESS_PACKET_MUTE },
};

static void
request_cb (GSimpleAction *action, GVariant *target, const struct Request *request)
{
  ChessRoomClient *client = instance != NULL ? instance->client : NULL;
  const char *id = g_variant_get_string (target, NULL);
  ChessPacket packet = { request->type };
  const ChessPacket *member, *table;

  if (client == NULL)
    return;

  member = chess_room_client_find_member (client, id);
  table = chess_room_client_get_table (client);
  *(request->about_table ? &packet.table : &packet.member) = id;
  packet.muted = request->type == CHESS_PACKET_MUTE && member != NULL && !member->muted;
  chess_room_client_send (client, &packet);
  if (request->type == CHESS_PACKET_WATCH && table != NULL && g_str_equal (table->table, id))
    chess_nearby_show_game (instance);
}

static void
add_actions (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (requests[i].action, G_VARIANT_TYPE_STRING);

      g_signal_connect (action, "activate", G_CALLBACK (request_cb), (gpointer) &requests[i]);
      g_action_map_add_action (G_ACTION_MAP (g_application_get_default ()), G_ACTION (action));
    }
}

static void
chess_nearby_dispose (GObject *object)
{
  ChessNearby *self = CHESS_NEARBY (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  drop_client (self);
  stop_hosting (self, chess_room_server_free);
  g_clear_pointer (&self->saver, chess_saver_free);
  g_clear_pointer (&self->ticket, chess_packet_unref);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->token, g_free);
  g_clear_pointer (&self->reason, g_free);
  g_clear_pointer (&self->failure, g_free);
  g_clear_object (&self->discovery);
  g_clear_pointer (&self->calls, chess_calls_free);
  g_clear_handle_id (&self->update_id, g_source_remove);

  G_OBJECT_CLASS (chess_nearby_parent_class)->dispose (object);
}

static void
chess_nearby_class_init (ChessNearbyClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_nearby_dispose;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_NEARBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_nearby_init (ChessNearby *self)
{
  g_autoptr (GFile) file = create_file (".ticket");

  add_actions ();
  self->calls = chess_calls_new ();
  self->loading = g_cancellable_new ();
  self->saver = chess_saver_new (g_file_peek_path (file));
  g_file_load_contents_async (file, self->loading, ticket_loaded_cb, self);
  if (get_fixed_address () == NULL)
    {
      self->discovery = chess_discovery_new ();
      g_signal_connect_swapped (self->discovery, "changed", G_CALLBACK (queue_update), self);
    }
}

ChessNearby *
chess_nearby_get (void)
{
  if (instance == NULL)
    instance = g_object_new (CHESS_TYPE_NEARBY, NULL);
  return instance;
}

void
chess_nearby_shut_down (void)
{
  g_clear_object (&instance);
}

ChessRoomClient *
chess_nearby_get_client (ChessNearby *self)
{
  return self->client;
}

ChessRoomServer *
chess_nearby_get_server (ChessNearby *self)
{
  return self->server;
}

ChessDiscovery *
chess_nearby_get_discovery (ChessNearby *self)
{
  return self->discovery;
}

const ChessPacket *
chess_nearby_get_ticket (ChessNearby *self)
{
  return self->ticket;
}

char *
chess_nearby_dup_trouble (ChessNearby *self)
{
  if (self->server != NULL)
    return chess_room_server_dup_trouble (self->server);
  if (self->failure == NULL && self->reason != NULL)
    return g_strdup (chess_room_describe_reason (self->reason));
  return g_strdup (self->failure);
}

static void
set_name (ChessNearby *self, const char *name)
{
  g_free (self->name);
  self->name = g_strdup (name);
}

void
chess_nearby_host (ChessNearby *self, const char *name)
{
  g_autoptr (GFile) file = create_file (".room");

  set_name (self, name);
  g_file_load_contents_async (file, self->loading, room_loaded_cb, self);
}

void
chess_nearby_join (ChessNearby *self, const ChessInvitation *invitation, const char *name)
{
  if (self->client != NULL)
    return;

  set_name (self, name);
  connect_to (self, invitation, chess_ticket_dup_token (self->ticket, invitation));
}

void
chess_nearby_leave (ChessNearby *self)
{
  if (self->client == NULL)
    return;

  if (self->server == NULL)
    chess_room_client_leave (self->client);
  else
    {
      chess_room_client_stop (self->client);
      stop_hosting (self, chess_room_server_close);
    }
}

void
chess_nearby_send (ChessNearby *self, const ChessPacket *request)
{
  if (self->client != NULL)
    chess_room_client_send (self->client, request);
}

void
chess_nearby_show_game (ChessNearby *self)
{
  chess_remote_show_game (chess_room_client_get_game (self->client), G_OBJECT (self->client),
                          chess_room_panel_new);
}

void
chess_nearby_set_in_sight (ChessNearby *self, gboolean in_sight)
{
  self->in_sight = in_sight;
  queue_update (self);
}
