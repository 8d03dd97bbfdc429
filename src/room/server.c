#include "room/server.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

#include "chat/text.h"
#include "room/room-file.h"

#define DEFAULT_TIMEOUT 5000
#define CLAIM_TIMEOUTS 12
#define SAVE_DELAY 200

struct _ChessRoomServer
{
  ChessRoom room;
  ChessListener *listener;
  char *pem;
  ChessInvitation place; /* without the secret, which is the room's */
  guint timeout;
  guint expire_id;
  gint64 expire_at;

  ChessSaver *saver;
  guint save_id;
  gboolean damaged;
};

static void
save (gpointer data)
{
  ChessRoomServer *self = data;

  self->save_id = 0;
  chess_saver_write (self->saver, chess_room_file_print (&self->room, self->pem, self->place.port));
}

static void expire_cb (gpointer data);

static void
expire_by (ChessRoomServer *self, gint64 time)
{
  gint64 delay = MAX (time - g_get_monotonic_time (), 0) / G_TIME_SPAN_MILLISECOND + 1;

  if (time == G_MAXINT64 || (self->expire_id != 0 && self->expire_at <= time))
    return;

  g_clear_handle_id (&self->expire_id, g_source_remove);
  self->expire_at = time;
  self->expire_id = g_timeout_add_once (delay, expire_cb, self);
}

static void
expire_cb (gpointer data)
{
  ChessRoomServer *self = data;
  gint64 claim_time = G_TIME_SPAN_MILLISECOND * CLAIM_TIMEOUTS * self->timeout;

  self->expire_id = 0;
  expire_by (self, chess_room_expire (&self->room, claim_time));
}

/* Whatever happens in the room may leave something to expire. */
static void
expire_soon (ChessRoomServer *self)
{
  expire_by (self, g_get_monotonic_time () + G_TIME_SPAN_MILLISECOND * self->timeout / 5);
}

static void
changed_cb (gpointer data)
{
  ChessRoomServer *self = data;

  expire_soon (self);
  if (self->saver != NULL && self->save_id == 0)
    self->save_id = g_timeout_add_once (SAVE_DELAY, save, self);
}

static GTlsCertificate *
create_identity (ChessRoomServer *self, GError **error)
{
  self->room.secret = chess_secret_generate ();
  self->pem = chess_identity_generate (error);
  return self->pem != NULL ? g_tls_certificate_new_from_pem (self->pem, -1, error) : NULL;
}

static void
received_cb (gpointer data, ChessLink *link, const ChessPacket *packet)
{
  ChessRoomServer *self = data;
  ChessMember *member = chess_link_get_member (link);

  if (member == NULL)
    chess_room_handle_hello (&self->room, link, packet);
  else
    chess_room_handle_request (&self->room, member, packet);
  expire_soon (self);
}

static void
lost_cb (gpointer data, ChessLink *link)
{
  chess_room_handle_disconnect (&((ChessRoomServer *) data)->room, chess_link_get_member (link));
}

/* The first IPv4 address on a network that is up: one that others are likely to reach. */
static char *
dup_network_address (void)
{
  const guint wanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
  g_autoptr (GInetAddress) address = NULL;
  struct ifaddrs *all = NULL;

  if (getifaddrs (&all) == 0)
    {
      for (struct ifaddrs *one = all; one != NULL && address == NULL; one = one->ifa_next)
        if (one->ifa_addr != NULL && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & wanted) == wanted)
          address = g_inet_address_new_from_bytes (
              (guint8 *) &((struct sockaddr_in *) one->ifa_addr)->sin_addr, G_SOCKET_FAMILY_IPV4);
      freeifaddrs (all);
    }
  return address != NULL ? g_inet_address_to_string (address) : g_strdup ("127.0.0.1");
}

static gboolean
start_listening (ChessRoomServer *self,
                 const ChessRoomOptions *options,
                 GTlsCertificate *certificate,
                 GError **error)
{
  static const ChessListenerFuncs funcs = { received_cb, lost_cb };
  g_autoptr (GInetAddress) address = NULL;
  g_autofree char *fingerprint = chess_identity_dup_fingerprint (certificate);
  g_autofree char *host = NULL;

  if (options->address != NULL &&
      (address = g_inet_address_new_from_string (options->address)) == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("“%s” is not an IP address."),
                   options->address);
      return FALSE;
    }

  if (options->port == 0 && self->place.port != 0)
    self->listener = chess_listener_new (address, self->place.port, certificate, self->timeout,
                                         &funcs, self, NULL);
  if (self->listener == NULL)
    self->listener = chess_listener_new (address, options->port, certificate, self->timeout, &funcs,
                                         self, error);
  if (self->listener == NULL)
    return FALSE;

  host = address == NULL || g_inet_address_get_is_any (address)
             ? dup_network_address ()
             : g_inet_address_to_string (address);
  self->place.port = chess_listener_get_port (self->listener);
  g_strlcpy (self->place.host, host, sizeof self->place.host);
  g_strlcpy (self->place.fingerprint, fingerprint, sizeof self->place.fingerprint);
  return TRUE;
}

ChessRoomServer *
chess_room_server_new (const ChessRoomOptions *options, GError **error)
{
  g_autoptr (ChessRoomServer) self = g_new0 (ChessRoomServer, 1);
  g_autoptr (GTlsCertificate) certificate = NULL;

  chess_room_init (&self->room, changed_cb, self);
  self->room.name = chess_text_dup_clean (options->name, CHESS_ROOM_MAX_NAME);
  self->room.host_token = options->hosted ? chess_secret_generate () : NULL;
  self->timeout = options->timeout > 0 ? options->timeout : DEFAULT_TIMEOUT;
  self->room.supervisor = options->supervisor;
  self->room.supervisor_data = options->supervisor_data;
  self->room.phrases_only = options->supervisor != NULL;
  self->place.port = options->address == NULL ? CHESS_ROOM_USUAL_PORT : 0;

  if (options->saved != NULL)
    certificate = chess_room_file_parse (&self->room, options->saved, &self->pem, &self->place.port,
                                         &self->damaged);
  if (certificate == NULL)
    certificate = create_identity (self, error);
  if (certificate == NULL || !start_listening (self, options, certificate, error))
    return NULL;

  expire_soon (self);
  if (options->saver != NULL)
    {
      self->saver = g_object_ref (options->saver);
      if (self->damaged)
        chess_saver_set_aside (self->saver);
      save (self);
    }
  return g_steal_pointer (&self);
}

void
chess_room_server_free (ChessRoomServer *self)
{
  if (self->save_id != 0)
    {
      g_source_remove (self->save_id);
      save (self);
    }
  g_clear_handle_id (&self->expire_id, g_source_remove);
  g_clear_object (&self->saver);
  g_clear_pointer (&self->listener, chess_listener_free);
  chess_room_clear (&self->room);
  g_free (self->pem);
  g_free (self);
}

void
chess_room_server_close (ChessRoomServer *self)
{
  gboolean keep = chess_room_adjourn (&self->room) || self->room.supervisor != NULL;

  g_clear_handle_id (&self->save_id, g_source_remove);
  if (self->saver != NULL && keep)
    save (self);
  else if (self->saver != NULL)
    chess_saver_write (self->saver, g_strdup (""));
  chess_room_server_free (self);
}

ChessRoom *
chess_room_server_get_room (ChessRoomServer *self)
{
  return &self->room;
}

ChessInvitation
chess_room_server_get_invitation (ChessRoomServer *self)
{
  ChessInvitation invitation = self->place;

  g_strlcpy (invitation.secret, self->room.secret, sizeof invitation.secret);
  return invitation;
}

const char *
chess_room_server_get_host_token (ChessRoomServer *self)
{
  return self->room.host_token;
}

const char *
chess_room_server_get_name (ChessRoomServer *self)
{
  return self->room.name;
}

char *
chess_room_server_dup_trouble (ChessRoomServer *self)
{
  int failure = self->saver != NULL ? chess_saver_get_errno (self->saver) : 0;

  if (failure != 0)
    /* Translators: %s is the system's reason, such as "No space left on device". */
    return g_strdup_printf (_ ("The room cannot be saved: %s"), g_strerror (failure));
  if (self->damaged)
    return g_strdup (_ ("The saved room could not all be read. Its file has been kept."));
  return NULL;
}
