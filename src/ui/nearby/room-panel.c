#include "ui/nearby/room-panel.h"

#include "ui/chat/chat-box.h"
#include "ui/nearby/calls.h"

struct _ChessRoomPanel
{
  GtkBox parent_instance;

  GtkLabel *state;
};

G_DEFINE_FINAL_TYPE (ChessRoomPanel, chess_room_panel, GTK_TYPE_BOX)

static void
update (ChessRoomClient *client, ChessRoomPanel *self)
{
  g_autofree char *state = chess_calls_describe_state (client);

  gtk_label_set_text (self->state, state);
}

static void
chess_room_panel_class_init (ChessRoomPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/ficheall/Ficheall/nearby/room-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, ChessRoomPanel, state);
}

static void
chess_room_panel_init (ChessRoomPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
chess_room_panel_new (GObject *client)
{
  ChessRoomPanel *self = g_object_new (CHESS_TYPE_ROOM_PANEL, NULL);

  gtk_box_append (GTK_BOX (self),
                  chess_chat_box_new (chess_room_client_get_chat (CHESS_ROOM_CLIENT (client))));
  g_signal_connect_object (client, "changed", G_CALLBACK (update), self, G_CONNECT_DEFAULT);
  update (CHESS_ROOM_CLIENT (client), self);
  return GTK_WIDGET (self);
}
