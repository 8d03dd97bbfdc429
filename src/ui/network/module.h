/* Nearby and Online are a module, so that their network libraries cost nothing until the user
 * turns to them. This is all that the program knows of it; it may use all of the program. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

G_BEGIN_DECLS

typedef struct
{
  GtkWidget *(*create_nearby_page) (void);
  GtkWidget *(*create_online_page) (ChessModel *model);
  void (*offer_invitation) (GtkWidget *nearby_page, const char *text);
  void (*shut_down) (void);
} ChessNetworkModule;

extern const ChessNetworkModule chess_network_module;

G_END_DECLS
