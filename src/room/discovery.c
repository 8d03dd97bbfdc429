#include "room/discovery.h"

#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/malloc.h>

#include "chat/text.h"
#include "room/main-loop-poll.h"
#include "room/protocol.h"

#define SERVICE_TYPE "_ficheall._tcp"
#define MAX_ROUTES 100

struct _ChessDiscovery
{
  GObject parent_instance;

  AvahiClient *client; /* owns the browser, the group and the resolvers */
  AvahiServiceBrowser *browser;
  AvahiEntryGroup *group;
  guint restart_id;

  GListStore *rooms;
  GHashTable *routes; /* a ChessFoundRoom for each; @rooms has one of them for each fingerprint */
  char *name;         /* of the room to announce, or NULL */
  ChessInvitation own;
};

G_DEFINE_FINAL_TYPE (ChessDiscovery, chess_discovery, G_TYPE_OBJECT)

enum
{
  PROP_WORKING = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
is_same_room (gconstpointer one, gconstpointer other)
{
  return g_str_equal (chess_found_room_get_place ((gpointer) one)->fingerprint,
                      chess_found_room_get_place ((gpointer) other)->fingerprint);
}

static gboolean
leads_to (gpointer route, gpointer room, gpointer wanted)
{
  return is_same_room (room, wanted);
}

static void
forget (ChessDiscovery *self, const char *route)
{
  g_autoptr (ChessFoundRoom) room = NULL;
  g_autofree char *key = NULL;
  gpointer other;
  guint position;

  if (!g_hash_table_steal_extended (self->routes, route, (gpointer *) &key, (gpointer *) &room) ||
      !g_list_store_find (self->rooms, room, &position))
    return;

  other = g_hash_table_find (self->routes, leads_to, room);
  g_list_store_splice (self->rooms, position, 1, &other, other != NULL);
}

void
chess_discovery_set_route (ChessDiscovery *self, const char *route, ChessFoundRoom *room)
{
  forget (self, route);
  if (room == NULL || g_hash_table_size (self->routes) >= MAX_ROUTES)
    return;

  g_hash_table_insert (self->routes, g_strdup (route), g_object_ref (room));
  if (!g_list_store_find_with_equal_func (self->rooms, room, is_same_room, NULL))
    g_list_store_append (self->rooms, room);
}

static void
set_service (ChessDiscovery *self,
             AvahiIfIndex interface,
             const char *service,
             ChessFoundRoom *room)
{
  g_autofree char *route = g_strdup_printf ("%d %s", interface, service);

  chess_discovery_set_route (self, route, room);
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
      port != 0)
    {
      g_autofree char *name = dup_value (text, "name", CHESS_ROOM_MAX_NAME);
      g_autoptr (ChessFoundRoom) room = NULL;
      ChessInvitation place = { .port = port };

      avahi_address_snprint (place.host, sizeof place.host, address);
      g_strlcpy (place.fingerprint, fingerprint, sizeof place.fingerprint);
      room = chess_found_room_new (name, &place);
      set_service (self, interface, service, room);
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
    set_service (data, interface, service, NULL);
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
restart (gpointer data)
{
  ChessDiscovery *self = data;

  self->restart_id = 0;
  chess_discovery_stop (self);
  chess_discovery_start (self);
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
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_WORKING]);
    }
  else if (state == AVAHI_CLIENT_FAILURE && self->restart_id == 0)
    self->restart_id = g_timeout_add_once (1000, restart, self);
}

static void
chess_discovery_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, chess_discovery_is_working (CHESS_DISCOVERY (object)));
}

static void
chess_discovery_finalize (GObject *object)
{
  ChessDiscovery *self = CHESS_DISCOVERY (object);

  g_clear_handle_id (&self->restart_id, g_source_remove);
  g_clear_pointer (&self->client, avahi_client_free);
  g_hash_table_unref (self->routes);
  g_object_unref (self->rooms);
  g_free (self->name);

  G_OBJECT_CLASS (chess_discovery_parent_class)->finalize (object);
}

static void
chess_discovery_class_init (ChessDiscoveryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_discovery_get_property;
  object_class->finalize = chess_discovery_finalize;

  props[PROP_WORKING] = g_param_spec_boolean ("working", NULL, NULL, FALSE,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
chess_discovery_init (ChessDiscovery *self)
{
  self->rooms = g_list_store_new (CHESS_TYPE_FOUND_ROOM);
  self->routes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

ChessDiscovery *
chess_discovery_new (void)
{
  return g_object_new (CHESS_TYPE_DISCOVERY, NULL);
}

/* With no daemon yet, the client waits for one. */
void
chess_discovery_start (ChessDiscovery *self)
{
  if (self->client == NULL && self->restart_id == 0)
    self->client =
        avahi_client_new (chess_get_main_loop_poll (), AVAHI_CLIENT_NO_FAIL, client_cb, self, NULL);
}

void
chess_discovery_stop (ChessDiscovery *self)
{
  self->browser = NULL;
  self->group = NULL;
  g_clear_handle_id (&self->restart_id, g_source_remove);
  g_clear_pointer (&self->client, avahi_client_free);
  g_hash_table_remove_all (self->routes);
  g_list_store_remove_all (self->rooms);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_WORKING]);
}

gboolean
chess_discovery_is_working (ChessDiscovery *self)
{
  return self->browser != NULL;
}

GListModel *
chess_discovery_get_rooms (ChessDiscovery *self)
{
  return G_LIST_MODEL (self->rooms);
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
