/* One thing that somebody said. It never changes.
 *
 * Properties, read-only:
 *   name, text
 */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define CHESS_CHAT_MAX_LENGTH 300

#define CHESS_TYPE_CHAT_LINE (chess_chat_line_get_type ())
G_DECLARE_FINAL_TYPE (ChessChatLine, chess_chat_line, CHESS, CHAT_LINE, GObject)

/* @sender identifies the speaker, and is NULL for the user. A known @phrase id wins over @text,
 * which is cleaned; either may be NULL. */
ChessChatLine *
chess_chat_line_new (const char *sender, const char *name, const char *phrase, const char *text);

const char *chess_chat_line_get_sender (ChessChatLine *self);

/* A phrase comes in the language of the moment. */
const char *chess_chat_line_get_text (ChessChatLine *self);

G_END_DECLS
