#include "ui/nearby/room-toasts.h"

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"

struct _ChessRoomToasts
{
  GObject parent_instance;

  GSignalGroup *session_signals;
  AdwToast *toast;  /* weak; NULL once dismissed */
  GObject *request; /* the one that was shown last */
  guint update_id;
};

G_DEFINE_FINAL_TYPE (ChessRoomToasts, chess_room_toasts, G_TYPE_OBJECT)

AdwToast *
chess_room_toasts_show (const char *text)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));

  for (; windows != NULL; windows = windows->next)
    if (ADW_IS_APPLICATION_WINDOW (windows->data))
      return chess_show_toast (windows->data, text);
  return NULL;
}

static void
refused_cb (ChessRoomToasts *self, const char *sentence)
{
  chess_room_toasts_show (sentence);
}

static void
dismissed_cb (ChessRoomToasts *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_weak_pointer (&self->toast);
}

static void
answer_cb (ChessRoomClient *client, AdwToast *toast)
{
  chess_room_client_accept (client, g_object_get_data (G_OBJECT (toast), "request"));
}

static void
show_request (ChessRoomToasts *self, ChessRoomClient *client)
{
  gboolean knock = CHESS_IS_MEMBER_ITEM (self->request);
  g_autofree char *text = NULL;

  if (knock)
    /* Translators: %s is the name of a person who asks to come into a room. */
    text = g_strdup_printf (_ ("%s is knocking."),
                            chess_member_item_get_name (CHESS_MEMBER_ITEM (self->request)));
  else
    text = chess_table_item_dup_title (CHESS_TABLE_ITEM (self->request));
  if (!g_set_weak_pointer (&self->toast, chess_room_toasts_show (text)))
    return;

  adw_toast_set_timeout (self->toast, 0);
  adw_toast_set_button_label (self->toast, knock ? _ ("Let In") : _ ("Play"));
  g_object_set_data_full (G_OBJECT (self->toast), "request", g_object_ref (self->request),
                          g_object_unref);
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (answer_cb), client,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (dismissed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
update (gpointer data)
{
  ChessRoomToasts *self = data;
  g_autoptr (ChessRoomSession) session = g_signal_group_dup_target (self->session_signals);

  self->update_id = 0;
  if (!g_set_object (&self->request, chess_room_session_get_request (session)))
    return;

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  if (self->request != NULL)
    show_request (self, chess_room_session_get_client (session));
}

/* A page is also unmapped when its window is being rebuilt, which is no time for a toast. */
static void
queue_update (ChessRoomToasts *self)
{
  if (self->update_id == 0)
    self->update_id = g_idle_add_once (update, self);
}

static void
chess_room_toasts_dispose (GObject *object)
{
  ChessRoomToasts *self = CHESS_ROOM_TOASTS (object);

  g_clear_handle_id (&self->update_id, g_source_remove);
  g_clear_object (&self->session_signals);
  g_clear_object (&self->request);
  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (chess_room_toasts_parent_class)->dispose (object);
}

static void
chess_room_toasts_class_init (ChessRoomToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_room_toasts_dispose;
}

static void
chess_room_toasts_init (ChessRoomToasts *self)
{
  self->session_signals = g_signal_group_new (CHESS_TYPE_ROOM_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "refused", G_CALLBACK (refused_cb), self);
  g_signal_group_connect_swapped (self->session_signals, "notify::request",
                                  G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->session_signals, "bind", G_CALLBACK (queue_update), self);
}

ChessRoomToasts *
chess_room_toasts_new (ChessRoomManager *manager)
{
  ChessRoomToasts *self = g_object_new (CHESS_TYPE_ROOM_TOASTS, NULL);

  g_object_bind_property (manager, "session", self->session_signals, "target",
                          G_BINDING_SYNC_CREATE);
  return self;
}
