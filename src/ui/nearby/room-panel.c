#include "ui/nearby/room-panel.h"

#include "room/client.h"
#include "ui/chat/chat-box.h"

struct _ChessRoomPanel
{
  GtkBox parent_instance;

  ChessRoomClient *client;
};

G_DEFINE_FINAL_TYPE (ChessRoomPanel, chess_room_panel, GTK_TYPE_BOX)

enum
{
  PROP_CLIENT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
chess_room_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, CHESS_ROOM_PANEL (object)->client);
}

static void
chess_room_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CHESS_ROOM_PANEL (object)->client = g_value_dup_object (value);
}

static void
chess_room_panel_dispose (GObject *object)
{
  ChessRoomPanel *self = CHESS_ROOM_PANEL (object);

  g_clear_object (&self->client);

  G_OBJECT_CLASS (chess_room_panel_parent_class)->dispose (object);
}

static void
chess_room_panel_class_init (ChessRoomPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_room_panel_get_property;
  object_class->set_property = chess_room_panel_set_property;
  object_class->dispose = chess_room_panel_dispose;

  props[PROP_CLIENT] = g_param_spec_object ("client", NULL, NULL, CHESS_TYPE_ROOM_CLIENT, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/room-panel.ui");
}

static void
chess_room_panel_init (ChessRoomPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_room_panel_new (GObject *client)
{
  ChessRoomPanel *self = g_object_new (CHESS_TYPE_ROOM_PANEL, "client", client, NULL);

  gtk_box_append (GTK_BOX (self), chess_chat_box_new (chess_room_client_get_chat (self->client)));
  return GTK_WIDGET (self);
}
