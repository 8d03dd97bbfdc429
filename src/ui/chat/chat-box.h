/* A chat's lines, its quick phrases and a place to type. It lights a square that is named in the
 * chat by activating "play.light-square" (int32), where that action exists. */

#pragma once

#include <adwaita.h>

#include "chat/chat.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CHAT_BOX (chess_chat_box_get_type ())
G_DECLARE_FINAL_TYPE (ChessChatBox, chess_chat_box, CHESS, CHAT_BOX, AdwBin)

GtkWidget *chess_chat_box_new (ChessChat *chat);

G_END_DECLS
