/* One line of a chat, in which each square is a link. Its mute button activates "chat.mute". */

#pragma once

#include <adwaita.h>

#include "chat/line.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CHAT_BUBBLE (chess_chat_bubble_get_type ())
G_DECLARE_FINAL_TYPE (ChessChatBubble, chess_chat_bubble, CHESS, CHAT_BUBBLE, AdwBin)

GtkWidget *chess_chat_bubble_new (ChessChatLine *line);

/* Lights the last square that @text names, if any, on the board that @widget is beside. */
void chess_chat_light_square (GtkWidget *widget, const char *text);

G_END_DECLS
