/* The card beside a game: its moves, the rule book and, in a game that has one, the chat. The chat
 * activates "play.chat-heard" for each new line.
 *
 * Properties:
 *   unread (boolean): a line of chat came while it was out of sight. Read-only.
 *   chat-hidden (boolean): the chat is unread, or the card that holds it is out of view. Read-only.
 */

#pragma once

#include "ui/widgets/score-sheet.h"

G_BEGIN_DECLS

#define CHESS_TYPE_SIDE_TABS (chess_side_tabs_get_type ())
G_DECLARE_FINAL_TYPE (ChessSideTabs, chess_side_tabs, CHESS, SIDE_TABS, GtkBox)

ChessScoreSheet *chess_side_tabs_get_score_sheet (ChessSideTabs *self);

/* Whether the card is on the screen, and not scrolled away. */
void chess_side_tabs_set_in_view (ChessSideTabs *self, gboolean in_view);

/* Turns to @chat. With NULL there is no such tab. */
void chess_side_tabs_set_chat (ChessSideTabs *self, GtkWidget *chat);
void chess_side_tabs_show_chat (ChessSideTabs *self);

/* Opens the book at @topic, or at its contents if that is NULL. */
void chess_side_tabs_show_rule (ChessSideTabs *self, const char *topic);

/* The same, only if the book is open already. */
void chess_side_tabs_turn_open_book (ChessSideTabs *self, const char *topic);

G_END_DECLS
