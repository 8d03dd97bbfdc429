/* Nearby, Class and Online are a module, so that their network libraries cost nothing until the
 * user turns to them. This is all that the program knows of it; it may use all of the program. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"

G_BEGIN_DECLS

/* ui/lobby/multiplayer.h describes these. */
typedef struct
{
  GtkWidget *(*create_nearby_page) (ChessModel *model);
  GtkWidget *(*create_online_page) (ChessModel *model);
  GtkWidget *(*create_class_screen) (ChessModel *model);
  void (*offer_invitation) (GtkWidget *nearby_page, const char *text);
  void (*reconnect) (ChessModel *model, ChessOrigin origin);
  const char *(*get_quit_warning) (ChessModel *model);
  void (*shut_down) (ChessModel *model);
} ChessMultiplayerModule;

extern const ChessMultiplayerModule chess_multiplayer_module;

G_END_DECLS
