/* Shows a recorded game, and lets the user try moves, write comments and ask the coach.
 *
 * The action "screen.back" asks about unsaved changes, and then emits "closed".
 *
 * Signals:
 *   play-from (const ChessPosition *): the user wants to play on from the position shown.
 *   review (const ChessHistory *): the user wants the coach to go through the main line.
 *   closed ()
 */

#pragma once

#include <adwaita.h>

#include "model/model.h"
#include "pgn/index.h"

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_VIEWER (chess_game_viewer_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameViewer, chess_game_viewer, CHESS, GAME_VIEWER, AdwBin)

/* Shows a copy of @game from the user's side. */
GtkWidget *chess_game_viewer_new (ChessModel *model, ChessGame *game);

/* Takes @game, which must have a board, and saves it back to its place in @index. A game with a
 * fault opens at its last good move, where the fault is explained. */
GtkWidget *chess_game_viewer_new_from_index (ChessModel *model,
                                             ChessPgnGame *game,
                                             ChessPgnIndex *index,
                                             guint position);

G_END_DECLS
