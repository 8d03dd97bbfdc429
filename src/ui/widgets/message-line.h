/* The words beside a board that say what happened and why, with buttons for what to do next. Its
 * ChessPresenter fills it.
 *
 * Properties:
 *   face (string, read-only): the icon of the coach's expression, which follows the tone.
 *   shows-face (boolean): whether the coach stands beside the words, in place of a symbol.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/message.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MESSAGE_LINE (chess_message_line_get_type ())
G_DECLARE_FINAL_TYPE (ChessMessageLine, chess_message_line, CHESS, MESSAGE_LINE, GtkWidget)

/* Replaces the message with plain @text, and removes the buttons. */
void chess_message_line_show (ChessMessageLine *self, ChessMessageTone tone, const char *text);
const char *chess_message_line_get_text (ChessMessageLine *self);

/* Adds @sentence to the message, which keeps its tone and its buttons. */
void chess_message_line_append (ChessMessageLine *self, const char *sentence);

/* Covers the message's words with @prompt, until that is NULL. */
void chess_message_line_set_prompt (ChessMessageLine *self, const char *prompt);

/* Adds a button that activates @detailed_action, unless that is NULL, and lends it. */
GtkWidget *chess_message_line_add_button (ChessMessageLine *self,
                                          const char *label,
                                          const char *detailed_action);

/* The same, for the one that is the next step. */
void
chess_message_line_suggest (ChessMessageLine *self, const char *label, const char *detailed_action);

/* Adds a button that opens the rule book at @topic. */
void chess_message_line_add_rule (ChessMessageLine *self, const char *topic);

G_END_DECLS
