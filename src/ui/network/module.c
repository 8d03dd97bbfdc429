#include "ui/network/module.h"

#include <glib/gi18n.h>

#include "ui/nearby/nearby-page.h"
#include "ui/nearby/room-panel.h"
#include "ui/nearby/room-toasts.h"
#include "ui/online/online-page.h"
#include "ui/online/service.h"
#include "ui/widgets/remote.h"

/* The model cannot name the module's types, so it carries them as data until the shut-down. */
#define ROOMS_KEY "chess-room-manager"
#define TOASTS_KEY "chess-room-toasts"

static void
game_started_cb (ChessRoomManager *rooms, ChessRoomClient *client)
{
  chess_remote_set_panel (chess_room_client_get_game (client), G_OBJECT (client),
                          chess_room_panel_new);
}

static ChessRoomManager *
get_rooms (ChessModel *model)
{
  return g_object_get_data (G_OBJECT (model), ROOMS_KEY);
}

static ChessRoomSession *
ensure_session (ChessModel *model)
{
  ChessRoomManager *rooms = get_rooms (model);

  if (rooms == NULL)
    {
      rooms = chess_room_manager_new (model);
      g_signal_connect (rooms, "game-started", G_CALLBACK (game_started_cb), NULL);
      g_object_set_data_full (G_OBJECT (model), ROOMS_KEY, rooms, g_object_unref);
      g_object_set_data_full (G_OBJECT (model), TOASTS_KEY, chess_room_toasts_new (rooms),
                              g_object_unref);
    }
  return chess_room_manager_get_session (rooms);
}

static GtkWidget *
create_nearby_page (ChessModel *model)
{
  GtkWidget *page = chess_nearby_page_new (ensure_session (model));

  chess_room_toasts_set_page (g_object_get_data (G_OBJECT (model), TOASTS_KEY), page);
  return page;
}

static void
offer_invitation (GtkWidget *nearby_page, const char *text)
{
  chess_nearby_page_offer_invitation (CHESS_NEARBY_PAGE (nearby_page), text);
}

static void
reconnect (ChessModel *model, ChessOrigin origin)
{
  if (origin == CHESS_ORIGIN_ROOM)
    chess_room_session_rejoin (ensure_session (model));
  else
    chess_online_service_reconnect (model);
}

static const char *
get_quit_warning (ChessModel *model)
{
  if (chess_online_service_is_playing ())
    return _ ("Your game on Lichess is not over. If you quit, you may lose it.");
  return get_rooms (model) != NULL ? chess_room_manager_get_quit_warning (get_rooms (model)) : NULL;
}

static void
shut_down (ChessModel *model)
{
  g_object_set_data (G_OBJECT (model), TOASTS_KEY, NULL);
  if (get_rooms (model) != NULL)
    chess_room_manager_shut_down (get_rooms (model));
  g_object_set_data (G_OBJECT (model), ROOMS_KEY, NULL);
  chess_online_service_stop ();
}

const ChessNetworkModule chess_network_module = {
  .create_nearby_page = create_nearby_page,
  .create_online_page = chess_online_page_new,
  .offer_invitation = offer_invitation,
  .reconnect = reconnect,
  .get_quit_warning = get_quit_warning,
  .shut_down = shut_down,
};
