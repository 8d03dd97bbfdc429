#include "ui/nearby/nearby-page.h"

#include <glib/gi18n.h>

#include "ui/nearby/found-room-row.h"
#include "ui/nearby/room-page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/screen-reader.h"

struct _ChessNearbyPage
{
  AdwBin parent_instance;

  GtkAdjustment *scroll;
  GtkWidget *outside, *introduction, *host;
  AdwBin *room;
  GtkEditable *name;
  GtkListBox *rooms;
  GtkEditable *invitation;

  ChessRoomSession *session;
};

G_DEFINE_FINAL_TYPE (ChessNearbyPage, chess_nearby_page, ADW_TYPE_BIN)

enum
{
  PROP_SESSION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
is_set (ChessNearbyPage *self, const char *text)
{
  return text != NULL;
}

static char *
describe_search (ChessNearbyPage *self, gboolean working)
{
  return g_strdup (
      working
          ? _ ("Looking for rooms…")
          : _ ("This computer cannot look for rooms. Type the address that is on the host’s screen."));
}

static GtkWidget *
create_row (gpointer room, gpointer unused)
{
  return chess_found_room_row_new (room);
}

static void
scroll_to_top (ChessNearbyPage *self)
{
  gtk_adjustment_set_value (self->scroll, 0);
}

/* Someone who is let into a class is shown the class. */
static void
admitted_cb (ChessNearbyPage *self, GParamSpec *pspec, ChessRoomClient *client)
{
  if (chess_room_client_get_state (client) == CHESS_ROOM_INSIDE &&
      chess_room_client_is_class (client) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.class", NULL);
}

static void
client_changed_cb (ChessNearbyPage *self)
{
  ChessRoomClient *client = chess_room_session_get_client (self->session);
  gboolean visiting = client != NULL;

  if (visiting)
    g_signal_connect_object (client, "notify::state", G_CALLBACK (admitted_cb), self,
                             G_CONNECT_SWAPPED);

  adw_bin_set_child (self->room, visiting ? chess_room_page_new (self->session) : NULL);
  scroll_to_top (self);
  if (visiting && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (adw_bin_get_child (self->room));
  gtk_widget_set_visible (self->outside, !visiting);
}

static void
focus_missing_name (ChessNearbyPage *self)
{
  if (!chess_room_session_has_name (self->session))
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
join (ChessNearbyPage *self, const char *text)
{
  ChessInvitation invitation;

  if (chess_room_session_look_up (self->session, text) ||
      !chess_room_session_read_invitation (self->session, text, &invitation))
    return;

  chess_room_session_join (self->session, &invitation);
  focus_missing_name (self);
}

static void
join_action (GtkWidget *widget, const char *action, GVariant *invitation)
{
  join (CHESS_NEARBY_PAGE (widget), g_variant_get_string (invitation, NULL));
}

static void
invitation_cb (ChessNearbyPage *self)
{
  join (self, gtk_editable_get_text (self->invitation));
}

static void
host_cb (ChessNearbyPage *self)
{
  chess_room_session_host (self->session);
  focus_missing_name (self);
}

static void
rejoin_cb (ChessNearbyPage *self)
{
  chess_room_session_rejoin (self->session);
  focus_missing_name (self);
}

static void
chess_nearby_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (chess_nearby_page_parent_class)->map (widget);
  chess_room_session_browse (CHESS_NEARBY_PAGE (widget)->session);
}

static void
chess_nearby_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_NEARBY_PAGE (object)->session);
}

static void
chess_nearby_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_NEARBY_PAGE (object)->session = g_value_dup_object (value);
}

static void
chess_nearby_page_dispose (GObject *object)
{
  ChessNearbyPage *self = CHESS_NEARBY_PAGE (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (chess_nearby_page_parent_class)->dispose (object);
}

static void
chess_nearby_page_class_init (ChessNearbyPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_nearby_page_get_property;
  object_class->set_property = chess_nearby_page_set_property;
  object_class->dispose = chess_nearby_page_dispose;
  widget_class->map = chess_nearby_page_map;

  props[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, CHESS_TYPE_ROOM_SESSION, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/ficheall/Ficheall/nearby/nearby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, scroll);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, outside);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, introduction);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, host);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, room);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, name);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, rooms);
  gtk_widget_class_bind_template_child (widget_class, ChessNearbyPage, invitation);
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, describe_search);
  gtk_widget_class_bind_template_callback (widget_class, scroll_to_top);
  gtk_widget_class_bind_template_callback (widget_class, invitation_cb);
  gtk_widget_class_bind_template_callback (widget_class, host_cb);
  gtk_widget_class_bind_template_callback (widget_class, rejoin_cb);
  gtk_widget_class_install_action (widget_class, "nearby.join", "s", join_action);
}

static void
chess_nearby_page_init (ChessNearbyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chess_mend_entry_row (self->name);
  chess_mend_entry_row (self->invitation);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->name)), CHESS_ROOM_MAX_NAME);
}

GtkWidget *
chess_nearby_page_new (ChessRoomSession *session)
{
  ChessNearbyPage *self = g_object_new (CHESS_TYPE_NEARBY_PAGE, "session", session, NULL);
  GListModel *rooms = chess_discovery_get_rooms (chess_room_session_get_discovery (session));

  gtk_list_box_bind_model (self->rooms, rooms, create_row, NULL, NULL);
  g_object_bind_property (session, "name", self->name, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session, "notify::client", G_CALLBACK (client_changed_cb), self,
                           G_CONNECT_SWAPPED);
  client_changed_cb (self);
  return GTK_WIDGET (self);
}

GtkWidget *
chess_nearby_page_new_for_pupil (ChessRoomSession *session)
{
  GtkWidget *self = chess_nearby_page_new (session);

  gtk_widget_set_visible (CHESS_NEARBY_PAGE (self)->introduction, FALSE);
  gtk_widget_set_visible (CHESS_NEARBY_PAGE (self)->host, FALSE);
  gtk_widget_set_margin_top (self, 12);
  return self;
}

static void
named_cb (GtkWidget *widget, const char *name)
{
  ChessNearbyPage *self = CHESS_NEARBY_PAGE (widget);

  gtk_editable_set_text (self->name, name);
  invitation_cb (self);
}

void
chess_nearby_page_offer_invitation (ChessNearbyPage *self, const char *text)
{
  ChessQuestion question = { _ ("Join This Room?"), _ ("Type the name that others will see."),
                             _ ("Join") };
  ChessInvitation invitation;

  gtk_editable_set_text (self->invitation, text);
  if (chess_room_session_get_client (self->session) != NULL)
    chess_show_toast (GTK_WIDGET (self), _ ("Leave this room before you join another."));
  else if (chess_room_session_read_invitation (self->session, text, &invitation))
    chess_ask_for_text (GTK_WIDGET (self), &question, gtk_editable_get_text (self->name),
                        CHESS_ROOM_MAX_NAME, named_cb);
}
