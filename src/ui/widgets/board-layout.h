/* Lays out a page around a board. Give each child a type; all but the board may be left out:
 *
 *   wide   top     | header     narrow   header, top, board, bottom, message, actions, panel
 *          board   | message             in one column, and the style class "narrow"
 *                  | panel
 *          bottom  | actions
 *
 * Straight inside a GtkScrolledWindow that never scrolls sideways, the narrow column scrolls.
 * Anywhere else the board leaves room for the panel, which should then scroll by itself.
 *
 * An "aside" follows the message, and a narrow layout keeps room for it in view.
 *
 * A "gauge" is a thin bar along the board's side, which takes no room from it.
 *
 * The board's place never depends on the message, so it stays still when one appears. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CHESS_TYPE_BOARD_LAYOUT (chess_board_layout_get_type ())
G_DECLARE_FINAL_TYPE (ChessBoardLayout, chess_board_layout, CHESS, BOARD_LAYOUT, GtkWidget)

/* Where the panel is under the board, these scroll one or the other into view. */
void chess_board_layout_reveal_board (ChessBoardLayout *self);
void chess_board_layout_reveal_panel (ChessBoardLayout *self);

/* Whether most of the panel is in view. */
gboolean chess_board_layout_shows_panel (ChessBoardLayout *self);

G_END_DECLS
