#include "room/host.h"

struct _ChessRoomHost
{
  GObject parent_instance;

  ChessDiscovery *discovery;
  char *address;
  GHashTable *savers; /* a ChessSaver for each path */

  GCancellable *opening;
  ChessRoomOptions options; /* holds the name and the supervisor's data */
  ChessRoomServer *server;
};

G_DEFINE_FINAL_TYPE (ChessRoomHost, chess_room_host, G_TYPE_OBJECT)

static guint changed_signal, failed_signal, saved_signal;

static void
clear_options (ChessRoomHost *self)
{
  g_free ((char *) self->options.name);
  g_clear_object (&self->options.supervisor_data);
  self->options = (ChessRoomOptions){ NULL };
}

static void
serve (ChessRoomHost *self, const char *saved, GError **error)
{
  ChessRoomOptions options = self->options;
  ChessInvitation invitation;

  options.saved = saved;
  self->server = chess_room_server_new (&options, error);
  if (self->server == NULL)
    return;

  invitation = chess_room_server_get_invitation (self->server);
  chess_discovery_announce (self->discovery, chess_room_server_get_name (self->server),
                            &invitation);
  g_signal_emit (self, changed_signal, 0);
}

static void
cease (ChessRoomHost *self, void (*stop) (ChessRoomServer *server))
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  if (self->server != NULL)
    {
      chess_discovery_announce (self->discovery, NULL, NULL);
      g_clear_pointer (&self->server, stop);
      g_signal_emit (self, changed_signal, 0);
    }
  clear_options (self);
}

static void
loaded_cb (GObject *saver, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *saved = chess_saver_load_finish (CHESS_SAVER (saver), result, &error);
  ChessRoomHost *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->opening);
  if (error == NULL)
    serve (self, saved, &error);
  if (error != NULL)
    {
      clear_options (self);
      g_signal_emit (self, failed_signal, 0, error->message);
    }
}

static void
saved_cb (ChessRoomHost *self)
{
  g_signal_emit (self, saved_signal, 0);
}

/* A file keeps its one saver, so that opening a room never overtakes its closing. */
static ChessSaver *
get_saver (ChessRoomHost *self, const char *path)
{
  ChessSaver *saver = g_hash_table_lookup (self->savers, path);

  if (saver == NULL)
    {
      saver = chess_saver_new (path);
      g_hash_table_insert (self->savers, g_strdup (path), saver);
      g_signal_connect_object (saver, "finished", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
    }
  return saver;
}

static void
chess_room_host_dispose (GObject *object)
{
  chess_room_host_stop (CHESS_ROOM_HOST (object));

  G_OBJECT_CLASS (chess_room_host_parent_class)->dispose (object);
}

static void
chess_room_host_finalize (GObject *object)
{
  ChessRoomHost *self = CHESS_ROOM_HOST (object);

  g_object_unref (self->discovery);
  g_free (self->address);
  g_hash_table_unref (self->savers);

  G_OBJECT_CLASS (chess_room_host_parent_class)->finalize (object);
}

static void
chess_room_host_class_init (ChessRoomHostClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = chess_room_host_dispose;
  object_class->finalize = chess_room_host_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_ROOM_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", CHESS_TYPE_ROOM_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  saved_signal = g_signal_new ("saved", CHESS_TYPE_ROOM_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
chess_room_host_init (ChessRoomHost *self)
{
  self->savers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

ChessRoomHost *
chess_room_host_new (ChessDiscovery *discovery, const char *address)
{
  ChessRoomHost *self = g_object_new (CHESS_TYPE_ROOM_HOST, NULL);

  self->discovery = g_object_ref (discovery);
  self->address = g_strdup (address);
  return self;
}

void
chess_room_host_open (ChessRoomHost *self,
                      const char *name,
                      const char *path,
                      const ChessSupervisor *supervisor,
                      GObject *supervisor_data)
{
  g_return_if_fail (self->server == NULL && self->opening == NULL);

  self->options = (ChessRoomOptions){
    g_strdup (name),
    self->address,
    .hosted = TRUE,
    .saver = get_saver (self, path),
    .supervisor = supervisor,
    .supervisor_data = supervisor_data != NULL ? g_object_ref (supervisor_data) : NULL,
  };
  self->opening = g_cancellable_new ();
  chess_saver_load_async (self->options.saver, self->opening, loaded_cb, self);
}

gboolean
chess_room_host_is_opening (ChessRoomHost *self)
{
  return self->opening != NULL;
}

gboolean
chess_room_host_is_supervised (ChessRoomHost *self)
{
  return self->options.supervisor != NULL;
}

ChessRoomServer *
chess_room_host_get_server (ChessRoomHost *self)
{
  return self->server;
}

void
chess_room_host_close (ChessRoomHost *self)
{
  cease (self, chess_room_server_close);
}

void
chess_room_host_stop (ChessRoomHost *self)
{
  cease (self, chess_room_server_free);
}

static void
flush (gpointer path, gpointer saver, gpointer unused)
{
  chess_saver_flush (saver);
}

void
chess_room_host_flush (ChessRoomHost *self)
{
  g_hash_table_foreach (self->savers, flush, NULL);
}
