#include "ui/network/module.h"

#include "ui/nearby/nearby-page.h"
#include "ui/online/online-page.h"
#include "ui/online/service.h"

static void
offer_invitation (GtkWidget *nearby_page, const char *text)
{
  chess_nearby_page_offer_invitation (CHESS_NEARBY_PAGE (nearby_page), text);
}

static void
shut_down (void)
{
  chess_nearby_shut_down ();
  chess_online_service_stop ();
}

const ChessNetworkModule chess_network_module = {
  .create_nearby_page = chess_nearby_page_new,
  .create_online_page = chess_online_page_new,
  .offer_invitation = offer_invitation,
  .shut_down = shut_down,
};
