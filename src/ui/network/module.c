#include "ui/network/module.h"

#include "lichess/manager.h"
#include "ui/class/class-screen.h"
#include "ui/class/pages.h"
#include "ui/class/teach-usher.h"
#include "ui/nearby/nearby-page.h"
#include "ui/nearby/room-panel.h"
#include "ui/nearby/room-toasts.h"
#include "ui/network/room-action.h"
#include "ui/online/notifier.h"
#include "ui/online/online-page.h"
#include "ui/widgets/remote.h"

#define LICHESS_URL "https://lichess.org"

/* The model cannot name the module's types, so it carries them as data until the shut-down. */
#define ROOMS_KEY "chess-room-manager"
#define SCHOOL_KEY "chess-school"
#define TOASTS_KEY "chess-room-toasts"
#define USHER_KEY "chess-usher"
#define LICHESS_KEY "chess-lichess-manager"

/* Each Lichess client carries its own. */
#define NOTIFIER_KEY "chess-online-notifier"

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

static ChessSchool *
get_school (ChessModel *model)
{
  return g_object_get_data (G_OBJECT (model), SCHOOL_KEY);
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
      g_object_set_data_full (G_OBJECT (model), SCHOOL_KEY, chess_school_new (model, rooms),
                              g_object_unref);
      g_object_set_data_full (G_OBJECT (model), USHER_KEY, chess_usher_new (model, rooms),
                              g_object_unref);
      chess_class_pages_serve (get_school (model));
      chess_room_action_add (rooms, get_school (model));
    }
  return chess_room_manager_get_session (rooms);
}

static GtkWidget *
create_nearby_page (ChessModel *model)
{
  return chess_nearby_page_new (ensure_session (model));
}

static GtkWidget *
create_class_screen (ChessModel *model)
{
  ensure_session (model);
  return chess_class_screen_new (get_school (model));
}

static void
offer_invitation (GtkWidget *nearby_page, const char *text)
{
  chess_nearby_page_offer_invitation (CHESS_NEARBY_PAGE (nearby_page), text);
}

static ChessLichessManager *
get_lichess (ChessModel *model)
{
  return g_object_get_data (G_OBJECT (model), LICHESS_KEY);
}

static ChessLichessClient *
ensure_client (ChessModel *model)
{
  const char *url = g_getenv ("FICHEALL_LICHESS_URL");
  ChessLichessClient *client;

  if (get_lichess (model) == NULL)
    g_object_set_data_full (G_OBJECT (model), LICHESS_KEY,
                            chess_lichess_manager_new (model, url != NULL ? url : LICHESS_URL,
                                                       CHESS_LICHESS_REAL_SECOND),
                            g_object_unref);

  client = chess_lichess_manager_ensure_client (get_lichess (model));
  if (g_object_get_data (G_OBJECT (client), NOTIFIER_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (client), NOTIFIER_KEY,
                            chess_online_notifier_new (model, client), g_object_unref);
  return client;
}

static GtkWidget *
create_online_page (ChessModel *model)
{
  ChessLichessClient *client = ensure_client (model);
  GtkWidget *page = chess_online_page_new (chess_lichess_client_get_account (client));

  chess_online_notifier_set_page (g_object_get_data (G_OBJECT (client), NOTIFIER_KEY), page);
  return page;
}

static void
reconnect (ChessModel *model, ChessOrigin origin)
{
  if (origin == CHESS_ORIGIN_ROOM)
    chess_room_session_rejoin (ensure_session (model));
  else
    chess_lichess_client_reconnect (ensure_client (model));
}

static const char *
get_quit_warning (ChessModel *model)
{
  const char *warning = NULL;

  if (get_lichess (model) != NULL)
    warning = chess_lichess_manager_get_quit_warning (get_lichess (model));
  if (warning == NULL && get_rooms (model) != NULL)
    warning = chess_room_manager_get_quit_warning (get_rooms (model));
  return warning;
}

static void
shut_down (ChessModel *model)
{
  g_object_set_data (G_OBJECT (model), TOASTS_KEY, NULL);
  g_object_set_data (G_OBJECT (model), USHER_KEY, NULL);
  if (get_rooms (model) != NULL)
    chess_room_manager_shut_down (get_rooms (model));
  if (get_school (model) != NULL)
    chess_school_flush (get_school (model));
  g_object_set_data (G_OBJECT (model), SCHOOL_KEY, NULL);
  g_object_set_data (G_OBJECT (model), ROOMS_KEY, NULL);
  g_object_set_data (G_OBJECT (model), LICHESS_KEY, NULL);
}

const ChessMultiplayerModule chess_multiplayer_module = {
  .create_nearby_page = create_nearby_page,
  .create_online_page = create_online_page,
  .create_class_screen = create_class_screen,
  .offer_invitation = offer_invitation,
  .reconnect = reconnect,
  .get_quit_warning = get_quit_warning,
  .shut_down = shut_down,
};
