/* The Play page: the model's game on the board, with its players, moves and buttons.
 *
 * Properties:
 *   model (ChessModel): construct-only.
 *
 * Signals:
 *   review (ChessGame): the user asked for the coach's review.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_PLAY_PAGE (chess_play_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessPlayPage, chess_play_page, CHESS, PLAY_PAGE, AdwBin)

/* Opens the Rules tab at @topic, or at the contents if that is NULL. */
void chess_play_page_show_rule (ChessPlayPage *self, const char *topic);

G_END_DECLS
