/* The line under a board that says what happened and why, with buttons for what to do next. */

#pragma once

#include "board/board.h"
#include "core/history.h"
#include "model/message.h"

G_BEGIN_DECLS

#define CHESS_TYPE_MESSAGE_LINE (chess_message_line_get_type ())
G_DECLARE_FINAL_TYPE (ChessMessageLine, chess_message_line, CHESS, MESSAGE_LINE, GtkWidget)

/* The board that speaks each message to a screen reader and draws refusals. The line also shows
 * the move being typed on it. Set it once, before anything is shown. */
void chess_message_line_set_board (ChessMessageLine *self, ChessBoard *board);

/* Replaces the message with plain @text, and removes the buttons. */
void chess_message_line_show (ChessMessageLine *self, ChessMessageTone tone, const char *text);
const char *chess_message_line_get_text (ChessMessageLine *self);

/* Covers the message's words with @prompt, until that is NULL. */
void chess_message_line_set_prompt (ChessMessageLine *self, const char *prompt);

/* Shows the sentence, draws the cause on the board, plays the sound and links to the rule. */
void chess_message_line_show_refusal (ChessMessageLine *self, const ChessRefusal *refusal);

/* Judges a move typed on the board, along @history if that is not NULL. FALSE when the text does
 * not name one move; it has then said why, or asked which piece a pawn becomes. */
gboolean chess_message_line_read_move (ChessMessageLine *self,
                                       const ChessHistory *history,
                                       const char *text,
                                       ChessRefusal *verdict);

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
