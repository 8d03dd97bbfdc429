#include "room/discovery.h"

#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/malloc.h>
#include <avahi-glib/glib-watch.h>

#include "chat/text.h"
#include "room/packet.h"

#define SERVICE_TYPE "_ficheall._tcp"
#define MAX_ROOMS 50

struct _ChessDiscovery
{
  GObject parent_instance;

  AvahiGLibPoll *poll;
  AvahiClient *client; /* owns the browser, the group and the resolvers */
  AvahiServiceBrowser *browser;
  AvahiEntryGroup *group;
  guint restart_id;

  GPtrArray *rooms;
  char *name; /* of the room to announce, or NULL */
  ChessInvitation own;
};

G_DEFINE_FINAL_TYPE (ChessDiscovery, chess_discovery, G_TYPE_OBJECT)

static guint changed_signal;

static void start (gpointer data);

static void
room_free (gpointer data)
{
  ChessFoundRoom *room = data;

  g_free (room->service);
  g_free (room->name);
  g_free (room);
}

static gboolean
is_service (gconstpointer room, gconstpointer service)
{
  return g_str_equal (((const ChessFoundRoom *) room)->service, service);
}

static void
forget (ChessDiscovery *self, const char *service)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->rooms, service, is_service, &index))
    g_ptr_array_remove_index (self->rooms, index);
}

static char *
dup_value (AvahiStringList *text, const char *key, glong max_length)
{
  AvahiStringList *entry = avahi_string_list_find (text, key);
  char *value = NULL, *clean;

  if (entry != NULL)
    avahi_string_list_get_pair (entry, NULL, &value, NULL);
  clean = chess_text_dup_clean (value != NULL ? value : "", max_length);
  avahi_free (value);
  return clean;
}

static void
resolved_cb (AvahiServiceResolver *resolver,
             AvahiIfIndex interface,
             AvahiProtocol protocol,
             AvahiResolverEvent event,
             const char *service,
             const char *type,
             const char *domain,
             const char *host,
             const AvahiAddress *address,
             uint16_t port,
             AvahiStringList *text,
             AvahiLookupResultFlags flags,
             void *data)
{
  ChessDiscovery *self = data;
  g_autofree char *fingerprint = dup_value (text, "fingerprint", CHESS_FINGERPRINT_LENGTH);

  if (event == AVAHI_RESOLVER_FOUND && chess_is_hex (fingerprint, CHESS_FINGERPRINT_LENGTH) &&
      port != 0 && self->rooms->len < MAX_ROOMS)
    {
      ChessFoundRoom *room = g_new0 (ChessFoundRoom, 1);

      room->service = g_strdup (service);
      room->name = dup_value (text, "name", CHESS_ROOM_MAX_NAME);
      room->place.port = port;
      avahi_address_snprint (room->place.host, sizeof room->place.host, address);
      g_strlcpy (room->place.fingerprint, fingerprint, sizeof room->place.fingerprint);
      forget (self, service);
      g_ptr_array_add (self->rooms, room);
      g_signal_emit (self, changed_signal, 0);
    }
  avahi_service_resolver_free (resolver);
}

static void
browsed_cb (AvahiServiceBrowser *browser,
            AvahiIfIndex interface,
            AvahiProtocol protocol,
            AvahiBrowserEvent event,
            const char *service,
            const char *type,
            const char *domain,
            AvahiLookupResultFlags flags,
            void *data)
{
  if (event == AVAHI_BROWSER_NEW)
    avahi_service_resolver_new (avahi_service_browser_get_client (browser), interface, protocol,
                                service, type, domain, AVAHI_PROTO_INET, 0, resolved_cb, data);
  else if (event == AVAHI_BROWSER_REMOVE)
    {
      forget (data, service);
      g_signal_emit (data, changed_signal, 0);
    }
}

/* The service's own name is random, so two rooms never collide, whatever they are called. */
static void
publish (ChessDiscovery *self)
{
  g_autofree char *service = chess_secret_generate ();
  g_autofree char *name = g_strconcat ("name=", self->name, NULL);
  g_autofree char *fingerprint = g_strconcat ("fingerprint=", self->own.fingerprint, NULL);

  g_clear_pointer (&self->group, avahi_entry_group_free);
  if (self->name == NULL || self->browser == NULL)
    return;

  self->group =
      avahi_entry_group_new (avahi_service_browser_get_client (self->browser), NULL, NULL);
  if (self->group != NULL &&
      avahi_entry_group_add_service (self->group, AVAHI_IF_UNSPEC, AVAHI_PROTO_INET, 0, service,
                                     SERVICE_TYPE, NULL, NULL, self->own.port, name, fingerprint,
                                     NULL) == 0)
    avahi_entry_group_commit (self->group);
}

static void
client_cb (AvahiClient *client, AvahiClientState state, void *data)
{
  ChessDiscovery *self = data;

  if (state == AVAHI_CLIENT_S_RUNNING)
    {
      if (self->browser == NULL)
        self->browser = avahi_service_browser_new (client, AVAHI_IF_UNSPEC, AVAHI_PROTO_INET,
                                                   SERVICE_TYPE, NULL, 0, browsed_cb, self);
      publish (self);
      g_signal_emit (self, changed_signal, 0);
    }
  else if (state == AVAHI_CLIENT_FAILURE && self->restart_id == 0)
    self->restart_id = g_timeout_add_once (1000, start, self);
}

/* With no daemon yet, the client waits for one. */
static void
start (gpointer data)
{
  ChessDiscovery *self = data;

  self->restart_id = 0;
  self->browser = NULL;
  self->group = NULL;
  g_clear_pointer (&self->client, avahi_client_free);
  g_ptr_array_set_size (self->rooms, 0);
  self->client = avahi_client_new (avahi_glib_poll_get (self->poll), AVAHI_CLIENT_NO_FAIL,
                                   client_cb, self, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
chess_discovery_finalize (GObject *object)
{
  ChessDiscovery *self = CHESS_DISCOVERY (object);

  g_clear_handle_id (&self->restart_id, g_source_remove);
  g_clear_pointer (&self->client, avahi_client_free);
  avahi_glib_poll_free (self->poll);
  g_ptr_array_unref (self->rooms);
  g_free (self->name);

  G_OBJECT_CLASS (chess_discovery_parent_class)->finalize (object);
}

static void
chess_discovery_class_init (ChessDiscoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_discovery_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_DISCOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
chess_discovery_init (ChessDiscovery *self)
{
  self->poll = avahi_glib_poll_new (NULL, G_PRIORITY_DEFAULT);
  self->rooms = g_ptr_array_new_with_free_func (room_free);
  start (self);
}

ChessDiscovery *
chess_discovery_new (void)
{
  return g_object_new (CHESS_TYPE_DISCOVERY, NULL);
}

gboolean
chess_discovery_is_working (ChessDiscovery *self)
{
  return self->browser != NULL;
}

const GPtrArray *
chess_discovery_get_rooms (ChessDiscovery *self)
{
  return self->rooms;
}

void
chess_discovery_announce (ChessDiscovery *self, const char *name, const ChessInvitation *room)
{
  g_free (self->name);
  self->name = g_strdup (name);
  if (name != NULL)
    self->own = *room;
  publish (self);
}
