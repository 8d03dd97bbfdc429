#include "room/session.h"

#include <glib/gi18n.h>

#include "chat/text.h"
#include "room/dialer.h"
#include "room/host.h"
#include "room/rate.h"
#include "room/reasons.h"
#include "room/status.h"
#include "room/ticket-file.h"

/* A way into a room: as its host if there is a @path, and otherwise as a guest. */
typedef struct
{
  char *name, *path;
  const ChessSupervisor *supervisor;
  GObject *supervisor_data;
  ChessInvitation invitation;
} Entrance;

struct _ChessRoomSession
{
  GObject parent_instance;

  ChessLearner *learner;
  ChessDiscovery *discovery;
  char *name; /* NULL until one is set */

  ChessTicketFile *ticket;
  GHashTable *tokens; /* by fingerprint */
  gboolean rejoin_when_loaded;
  gboolean left_playing;

  GCancellable *looking_up;
  ChessRoomHost *host;
  gboolean closing; /* the host's client awaits the last word of a room that has closed */
  Entrance *next;   /* asked for meanwhile */

  ChessRoomClient *client;
  GObject *request;
  int n_viewers;
  ChessRate refusals;
  guint update_id;

  char *reason;  /* why the last visit ended */
  char *failure; /* why the last one did not begin */
};

G_DEFINE_FINAL_TYPE (ChessRoomSession, chess_room_session, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_DISCOVERY,
  PROP_CLIENT,
  PROP_HOSTING,
  PROP_ADDRESS,
  PROP_LAST_ROOM,
  PROP_TROUBLE,
  PROP_REQUEST,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint game_started_signal, refused_signal;

static void enter (ChessRoomSession *self, Entrance *entrance);

static void
entrance_free (Entrance *entrance)
{
  g_free (entrance->name);
  g_free (entrance->path);
  g_clear_object (&entrance->supervisor_data);
  g_free (entrance);
}

/* When set, rooms are hosted on this address alone, and Avahi is left alone. */
static const char *
get_fixed_address (void)
{
  return g_getenv ("FICHEALL_ROOM_ADDRESS");
}

static void
notify (ChessRoomSession *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

static const char *
get_name (ChessRoomSession *self)
{
  const char *name = self->name != NULL ? self->name : chess_ticket_file_get_name (self->ticket);

  if (name == NULL)
    name = chess_learner_get_name (self->learner);
  return name != NULL ? name : "";
}

static ChessRoomServer *
get_server (ChessRoomSession *self)
{
  return chess_room_host_get_server (self->host);
}

static char *
print_invitation (ChessRoomSession *self, char *(*print) (const ChessInvitation *invitation))
{
  ChessInvitation invitation;

  if (get_server (self) == NULL)
    return NULL;

  invitation = chess_room_server_get_invitation (get_server (self));
  return print (&invitation);
}

static char *
dup_trouble (ChessRoomSession *self)
{
  if (chess_room_session_is_hosting (self))
    return chess_room_server_dup_trouble (get_server (self));
  if (self->failure == NULL && self->reason != NULL)
    return g_strdup (chess_room_describe_reason (self->reason));
  return g_strdup (self->failure);
}

static void
set_trouble (ChessRoomSession *self, const char *reason, const char *failure)
{
  g_free (self->reason);
  g_free (self->failure);
  self->reason = g_strdup (reason);
  self->failure = g_strdup (failure);
  notify (self, PROP_TROUBLE);
}

static void
set_request (ChessRoomSession *self, GObject *request)
{
  if (g_set_object (&self->request, request))
    notify (self, PROP_REQUEST);
}

/* A room without its host could be neither seen nor closed, so it stops too, saved. */
static void
drop_client (ChessRoomSession *self)
{
  g_autoptr (ChessRoomClient) client = g_steal_pointer (&self->client);

  if (client == NULL)
    return;

  self->closing = FALSE;
  g_clear_handle_id (&self->update_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (client, self);
  chess_room_client_stop (client);
  chess_room_host_stop (self->host);
  set_request (self, NULL);
  notify (self, PROP_CLIENT);
}

/* A host that came back at another address is known by its fingerprint. */
static void
follow_room (ChessRoomSession *self)
{
  GListModel *rooms = chess_discovery_get_rooms (self->discovery);

  if (self->client == NULL || chess_room_session_is_hosting (self) ||
      chess_room_client_get_state (self->client) == CHESS_ROOM_INSIDE)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (rooms); i++)
    {
      g_autoptr (ChessFoundRoom) room = g_list_model_get_item (rooms, i);
      const ChessInvitation *place = chess_found_room_get_place (room);

      if (g_str_equal (place->fingerprint,
                       chess_room_client_get_invitation (self->client)->fingerprint))
        chess_room_client_redirect (self->client, place->host, place->port);
    }
}

static void
end_visit (ChessRoomSession *self)
{
  g_autofree char *reason = g_strdup (chess_room_client_get_reason (self->client));
  gboolean adjourned = g_strcmp0 (reason, "adjourned") == 0;
  gboolean wanted = self->closing || g_strcmp0 (reason, "left") == 0;

  if (chess_room_client_is_admitted (self->client) && !adjourned &&
      g_strcmp0 (reason, "replaced") != 0)
    chess_ticket_file_clear_seat (self->ticket);
  if (adjourned && chess_room_client_get_game (self->client) != NULL)
    chess_game_set_authority (chess_room_client_get_game (self->client), NULL);
  drop_client (self);
  set_trouble (self, wanted ? NULL : reason, NULL);
  if (self->next != NULL)
    enter (self, g_steal_pointer (&self->next));
}

/* Runs once for a burst of packets, so that a room that is only half told is never acted on. */
static void
update (gpointer data)
{
  ChessRoomSession *self = data;
  ChessRoomState state = chess_room_client_get_state (self->client);
  ChessGame *game = chess_room_client_get_game (self->client);
  g_autofree char *notice = game != NULL ? chess_room_describe_notice (self->client) : NULL;

  g_clear_handle_id (&self->update_id, g_source_remove);
  if (game != NULL)
    chess_game_set_notice (game, notice);
  set_request (self, chess_roster_get_request (chess_room_client_get_roster (self->client)));

  if (state == CHESS_ROOM_ENDED || (self->closing && state != CHESS_ROOM_INSIDE))
    end_visit (self);
  else if (state != CHESS_ROOM_INSIDE)
    follow_room (self);
  else if (!chess_room_host_is_supervised (self->host) && !self->closing)
    chess_ticket_file_set_seat (self->ticket, self->client, chess_room_session_is_hosting (self));
}

static void
queue_update (ChessRoomSession *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_once (update, self);
}

static void
refused_cb (ChessRoomSession *self, const char *reason)
{
  if (chess_rate_spend (&self->refusals, 1, 2, 5 * G_TIME_SPAN_SECOND))
    g_signal_emit (self, refused_signal, 0, chess_room_describe_reason (reason));
}

static void
game_started_cb (ChessRoomSession *self, ChessRoomClient *client)
{
  g_signal_emit (self, game_started_signal, 0, client);
}

static void
connect_to (ChessRoomSession *self, const ChessInvitation *invitation, const char *token)
{
  self->client = chess_room_client_new (invitation, get_name (self), token,
                                        chess_learner_get_library (self->learner));
  g_signal_connect_swapped (self->client, "changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->client, "refused", G_CALLBACK (refused_cb), self);
  g_signal_connect_swapped (self->client, "game-started", G_CALLBACK (game_started_cb), self);
  set_trouble (self, NULL, NULL);
  notify (self, PROP_CLIENT);
}

/* The host is the first to enter. */
static void
host_changed_cb (ChessRoomSession *self)
{
  ChessInvitation invitation;

  notify (self, PROP_HOSTING);
  notify (self, PROP_ADDRESS);
  if (get_server (self) == NULL)
    return;

  invitation = chess_room_server_get_invitation (get_server (self));
  if (get_fixed_address () == NULL)
    g_strlcpy (invitation.host, "127.0.0.1", sizeof invitation.host);
  connect_to (self, &invitation, chess_room_server_get_host_token (get_server (self)));
}

static void
host_failed_cb (ChessRoomSession *self, const char *sentence)
{
  set_trouble (self, NULL, sentence);
}

static void
room_saved_cb (ChessRoomSession *self)
{
  notify (self, PROP_TROUBLE);
}

static void
ticket_changed_cb (ChessRoomSession *self)
{
  notify (self, PROP_NAME);
  notify (self, PROP_LAST_ROOM);
  if (self->rejoin_when_loaded)
    chess_room_session_rejoin (self);
}

/* Unlike leaving, this keeps the ticket, and lets go of the game so that it can be connected again.
 */
static void
hang_up (ChessRoomSession *self)
{
  g_autoptr (ChessGame) game = NULL;

  self->rejoin_when_loaded = FALSE;
  g_clear_pointer (&self->next, entrance_free);
  g_cancellable_cancel (self->looking_up);
  g_clear_object (&self->looking_up);
  if (self->update_id != 0)
    update (self);

  if (self->client != NULL)
    g_set_object (&game, chess_room_client_get_game (self->client));
  drop_client (self);
  chess_room_host_stop (self->host);
  chess_discovery_stop (self->discovery);
  if (game != NULL)
    {
      chess_game_set_notice (game, NULL);
      chess_game_set_authority (game, NULL);
    }
}

static void
chess_room_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessRoomSession *self = CHESS_ROOM_SESSION (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, get_name (self));
      break;
    case PROP_DISCOVERY:
      g_value_set_object (value, self->discovery);
      break;
    case PROP_CLIENT:
      g_value_set_object (value, self->client);
      break;
    case PROP_HOSTING:
      g_value_set_boolean (value, chess_room_session_is_hosting (self));
      break;
    case PROP_ADDRESS:
      g_value_take_string (value, print_invitation (self, chess_invitation_print_address));
      break;
    case PROP_LAST_ROOM:
      g_value_set_string (value, chess_ticket_file_get_room (self->ticket));
      break;
    case PROP_TROUBLE:
      g_value_take_string (value, dup_trouble (self));
      break;
    case PROP_REQUEST:
      g_value_set_object (value, chess_room_session_get_request (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_room_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessRoomSession *self = CHESS_ROOM_SESSION (object);

  if (g_strcmp0 (get_name (self), g_value_get_string (value)) == 0)
    return;

  g_free (self->name);
  self->name = g_value_dup_string (value);
  notify (self, PROP_NAME);
}

static void
chess_room_session_dispose (GObject *object)
{
  hang_up (CHESS_ROOM_SESSION (object));

  G_OBJECT_CLASS (chess_room_session_parent_class)->dispose (object);
}

static void
chess_room_session_finalize (GObject *object)
{
  ChessRoomSession *self = CHESS_ROOM_SESSION (object);

  g_object_unref (self->learner);
  g_object_unref (self->discovery);
  g_object_unref (self->ticket);
  g_hash_table_unref (self->tokens);
  g_object_unref (self->host);
  g_free (self->name);
  g_free (self->reason);
  g_free (self->failure);

  G_OBJECT_CLASS (chess_room_session_parent_class)->finalize (object);
}

static void
chess_room_session_class_init (ChessRoomSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_room_session_get_property;
  object_class->set_property = chess_room_session_set_property;
  object_class->dispose = chess_room_session_dispose;
  object_class->finalize = chess_room_session_finalize;

  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags | G_PARAM_WRITABLE);
  props[PROP_DISCOVERY] =
      g_param_spec_object ("discovery", NULL, NULL, CHESS_TYPE_DISCOVERY, flags);
  props[PROP_CLIENT] = g_param_spec_object ("client", NULL, NULL, CHESS_TYPE_ROOM_CLIENT, flags);
  props[PROP_HOSTING] = g_param_spec_boolean ("hosting", NULL, NULL, FALSE, flags);
  props[PROP_ADDRESS] = g_param_spec_string ("address", NULL, NULL, NULL, flags);
  props[PROP_LAST_ROOM] = g_param_spec_string ("last-room", NULL, NULL, NULL, flags);
  props[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, flags);
  props[PROP_REQUEST] = g_param_spec_object ("request", NULL, NULL, G_TYPE_OBJECT, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  game_started_signal = g_signal_new ("game-started", CHESS_TYPE_ROOM_SESSION, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, CHESS_TYPE_ROOM_CLIENT);
  refused_signal = g_signal_new ("refused", CHESS_TYPE_ROOM_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
chess_room_session_init (ChessRoomSession *self)
{
  self->tokens = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->discovery = chess_discovery_new ();
  g_signal_connect_object (chess_discovery_get_rooms (self->discovery), "items-changed",
                           G_CALLBACK (follow_room), self, G_CONNECT_SWAPPED);
  self->host = chess_room_host_new (self->discovery, get_fixed_address ());
  g_signal_connect_object (self->host, "changed", G_CALLBACK (host_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->host, "failed", G_CALLBACK (host_failed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->host, "saved", G_CALLBACK (room_saved_cb), self,
                           G_CONNECT_SWAPPED);
}

ChessRoomSession *
chess_room_session_new (ChessLearner *learner)
{
  ChessRoomSession *self = g_object_new (CHESS_TYPE_ROOM_SESSION, NULL);
  g_autofree char *ticket_path = chess_learner_dup_room_path (learner, ".ticket");

  self->learner = g_object_ref (learner);
  self->ticket = chess_ticket_file_new (ticket_path);
  g_signal_connect_object (self->ticket, "changed", G_CALLBACK (ticket_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

ChessDiscovery *
chess_room_session_get_discovery (ChessRoomSession *self)
{
  return self->discovery;
}

ChessRoomClient *
chess_room_session_get_client (ChessRoomSession *self)
{
  return self->client;
}

GObject *
chess_room_session_get_request (ChessRoomSession *self)
{
  return self->n_viewers == 0 ? self->request : NULL;
}

void
chess_room_session_add_viewer (ChessRoomSession *self)
{
  self->n_viewers++;
  notify (self, PROP_REQUEST);
}

void
chess_room_session_remove_viewer (ChessRoomSession *self)
{
  self->n_viewers--;
  notify (self, PROP_REQUEST);
}

gboolean
chess_room_session_is_hosting (ChessRoomSession *self)
{
  return get_server (self) != NULL;
}

gboolean
chess_room_session_can_enter (ChessRoomSession *self)
{
  return self->client == NULL || self->closing;
}

gboolean
chess_room_session_is_playing (ChessRoomSession *self)
{
  return self->client != NULL &&
         chess_roster_user_is (chess_room_client_get_roster (self->client), CHESS_MEMBER_PLAYING);
}

gboolean
chess_room_session_has_name (ChessRoomSession *self)
{
  g_autofree char *name = chess_text_dup_clean (get_name (self), CHESS_ROOM_MAX_NAME);

  return *name != '\0';
}

char *
chess_room_session_dup_invitation (ChessRoomSession *self)
{
  return print_invitation (self, chess_invitation_print);
}

void
chess_room_session_browse (ChessRoomSession *self)
{
  if (get_fixed_address () == NULL)
    chess_discovery_start (self->discovery);
}

static void
looked_up_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  ChessInvitation place;

  if (chess_room_look_up_finish (result, &place, &error))
    {
      g_autofree char *address = chess_invitation_print_address (&place);
      g_autoptr (ChessFoundRoom) room = chess_found_room_new (address, &place);

      chess_discovery_set_route (CHESS_ROOM_SESSION (data)->discovery, "typed", room);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    set_trouble (data, "unreachable", NULL);
}

gboolean
chess_room_session_look_up (ChessRoomSession *self, const char *text)
{
  ChessInvitation place;

  if (!chess_invitation_parse_address (&place, text))
    return FALSE;

  g_cancellable_cancel (self->looking_up);
  g_clear_object (&self->looking_up);
  self->looking_up = g_cancellable_new ();
  set_trouble (self, NULL, NULL);
  chess_room_look_up_async (&place, self->looking_up, looked_up_cb, self);
  return TRUE;
}

gboolean
chess_room_session_read_invitation (ChessRoomSession *self,
                                    const char *text,
                                    ChessInvitation *invitation)
{
  g_autoptr (GError) error = NULL;

  if (!chess_invitation_parse (invitation, text, &error))
    set_trouble (self, NULL, error->message);
  return error == NULL;
}

static gboolean
prepare_to_enter (ChessRoomSession *self)
{
  if (self->client != NULL || chess_room_host_is_opening (self->host))
    return FALSE;
  if (!chess_room_session_has_name (self))
    {
      set_trouble (self, NULL, _ ("Type the name that others will see."));
      return FALSE;
    }

  chess_room_session_browse (self);
  return TRUE;
}

static void
join (ChessRoomSession *self, const ChessInvitation *invitation)
{
  const char *known = g_hash_table_lookup (self->tokens, invitation->fingerprint);
  g_autofree char *token = NULL;

  if (known == NULL)
    known = chess_ticket_file_get_token (self->ticket, invitation);
  token = known != NULL ? g_strdup (known) : chess_secret_generate ();
  connect_to (self, invitation, token);
}

/* Takes @entrance. */
static void
enter (ChessRoomSession *self, Entrance *entrance)
{
  if (self->closing)
    {
      g_clear_pointer (&self->next, entrance_free);
      self->next = entrance;
      return;
    }

  if (prepare_to_enter (self))
    {
      if (entrance->path != NULL)
        chess_room_host_open (self->host, entrance->name, entrance->path, entrance->supervisor,
                              entrance->supervisor_data);
      else
        join (self, &entrance->invitation);
    }
  entrance_free (entrance);
}

void
chess_room_session_host (ChessRoomSession *self)
{
  Entrance entrance = { g_strdup (get_name (self)),
                        chess_learner_dup_room_path (self->learner, ".room") };

  enter (self, g_memdup2 (&entrance, sizeof entrance));
}

void
chess_room_session_host_class (ChessRoomSession *self,
                               const char *name,
                               const char *path,
                               const ChessSupervisor *supervisor,
                               GObject *supervisor_data)
{
  Entrance entrance = { g_strdup (name), g_strdup (path), supervisor,
                        g_object_ref (supervisor_data) };

  if (!chess_room_session_has_name (self))
    g_object_set (self, "name", _ ("Teacher"), NULL);
  enter (self, g_memdup2 (&entrance, sizeof entrance));
}

ChessRoom *
chess_room_session_get_room (ChessRoomSession *self)
{
  return chess_room_session_is_hosting (self) ? chess_room_server_get_room (get_server (self))
                                              : NULL;
}

void
chess_room_session_add_token (ChessRoomSession *self, const char *fingerprint, const char *token)
{
  g_hash_table_insert (self->tokens, g_strdup (fingerprint), g_strdup (token));
}

void
chess_room_session_forget_room (ChessRoomSession *self, const char *fingerprint)
{
  ChessInvitation seat;
  gboolean host;

  g_hash_table_remove (self->tokens, fingerprint);
  if (chess_ticket_file_get_seat (self->ticket, &seat, &host) &&
      g_str_equal (seat.fingerprint, fingerprint))
    chess_ticket_file_clear_seat (self->ticket);
}

void
chess_room_session_join (ChessRoomSession *self, const ChessInvitation *invitation)
{
  Entrance entrance = { .invitation = *invitation };

  enter (self, g_memdup2 (&entrance, sizeof entrance));
}

void
chess_room_session_rejoin (ChessRoomSession *self)
{
  ChessInvitation invitation;
  gboolean host;

  self->rejoin_when_loaded = !chess_ticket_file_is_loaded (self->ticket);
  if (!chess_ticket_file_get_seat (self->ticket, &invitation, &host))
    return;

  if (host)
    chess_room_session_host (self);
  else
    chess_room_session_join (self, &invitation);
}

void
chess_room_session_decide (ChessRoomSession *self, ChessTableItem *game, ChessResult result)
{
  ChessRoom *room = chess_room_session_get_room (self);
  ChessTable *table =
      room != NULL ? chess_room_find_table (room, chess_table_item_get_id (game)) : NULL;

  if (table != NULL)
    chess_room_decide_game (room, table, result);
}

void
chess_room_session_leave (ChessRoomSession *self)
{
  if (chess_room_session_is_hosting (self))
    {
      self->closing = TRUE;
      chess_room_host_close (self->host);
      queue_update (self);
    }
  else if (self->client != NULL)
    chess_room_client_leave (self->client);
}

static void
flush (ChessRoomSession *self)
{
  chess_saver_flush (chess_ticket_file_get_saver (self->ticket));
  chess_room_host_flush (self->host);
}

void
chess_room_session_abandon (ChessRoomSession *self)
{
  chess_room_session_leave (self);
  chess_saver_close (chess_ticket_file_get_saver (self->ticket));
  flush (self);
}

void
chess_room_session_suspend (ChessRoomSession *self)
{
  if (chess_room_session_is_hosting (self))
    return;

  self->left_playing = chess_room_session_is_playing (self);
  hang_up (self);
}

void
chess_room_session_resume (ChessRoomSession *self)
{
  if (chess_room_session_is_playing (self) && chess_room_client_get_game (self->client) != NULL)
    game_started_cb (self, self->client);
  else if (self->left_playing)
    chess_room_session_rejoin (self);
  self->left_playing = FALSE;
}

void
chess_room_session_shut_down (ChessRoomSession *self)
{
  hang_up (self);
  flush (self);
}
