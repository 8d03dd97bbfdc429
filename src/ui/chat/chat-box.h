/* A chat's lines, its quick phrases and a place to type. Where those actions exist, it activates
 * "play.chat-heard" for each new line, and "play.light-square" (int32) for a square that is named.
 */

#pragma once

#include <adwaita.h>

#include "chat/chat.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CHAT_BOX (chess_chat_box_get_type ())
G_DECLARE_FINAL_TYPE (ChessChatBox, chess_chat_box, CHESS, CHAT_BOX, AdwBin)

GtkWidget *chess_chat_box_new (ChessChat *chat);

G_END_DECLS
