/* A few words from the portrait at its start, which go by themselves. It asks for no room: lay it
 * over other widgets, and the words shrink to fit. It is visible while it speaks, and stays while
 * it is read aloud. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_SPEECH_BUBBLE (chess_speech_bubble_get_type ())
G_DECLARE_FINAL_TYPE (ChessSpeechBubble, chess_speech_bubble, CHESS, SPEECH_BUBBLE, GtkWidget)

/* Shows plain @text for long enough to be read. NULL ends it at once. */
void chess_speech_bubble_say (ChessSpeechBubble *self, const char *text);

G_END_DECLS
