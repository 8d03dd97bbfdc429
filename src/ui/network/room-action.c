#include "ui/network/room-action.h"

#include <gtk/gtk.h>

static void
activate_cb (ChessSchool *school)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  ChessRoomClient *client = chess_room_session_get_client (chess_school_get_session (school));

  if (window == NULL)
    return;
  if (client != NULL && chess_room_client_is_class (client) &&
      chess_room_client_is_admitted (client))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.class", NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (window), "win.lobby", "s", "nearby");
}

static gboolean
is_set (GBinding *binding, const GValue *object, GValue *result, gpointer unused)
{
  g_value_set_boolean (result, g_value_get_object (object) != NULL);
  return TRUE;
}

void
chess_room_action_add (ChessRoomManager *rooms, ChessSchool *school)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("room", NULL);
  GBindingGroup *session = g_binding_group_new ();

  g_object_set_data_full (G_OBJECT (action), "session", session, g_object_unref);
  g_binding_group_bind_full (session, "client", action, "enabled", G_BINDING_SYNC_CREATE, is_set,
                             NULL, NULL, NULL);
  g_object_bind_property (rooms, "session", session, "source", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (action, "activate", G_CALLBACK (activate_cb), school, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (g_application_get_default ()), G_ACTION (action));
}
