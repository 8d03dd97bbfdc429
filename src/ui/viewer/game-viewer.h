/* The study board: shows a recorded game, and lets the user edit, annotate and analyse it.
 *
 * The action "screen.back" asks about unsaved changes, and then emits "closed".
 *
 * Signals:
 *   play-from (const ChessPosition *): the user wants to play on from the position shown.
 *   review (const ChessHistory *): the user wants the coach to go through the main line.
 *   shown (): it has come into view, or its scene may be different.
 *   closed ()
 */

#pragma once

#include <adwaita.h>

#include "model/model.h"
#include "pgn/index.h"
#include "ui/viewer/scene.h"

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_VIEWER (chess_game_viewer_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameViewer, chess_game_viewer, CHESS, GAME_VIEWER, AdwBin)

/* Shows @game from the user's side. The notes that they make stay with it. */
GtkWidget *chess_game_viewer_new (ChessModel *model, ChessGame *game);

/* Takes @game, which must have a board, and saves it back to its place in @index. A game with a
 * fault opens at its last good move, where the fault is explained. */
GtkWidget *chess_game_viewer_new_from_index (ChessModel *model,
                                             ChessPgnGame *game,
                                             ChessPgnIndex *index,
                                             guint position);

/* A game with no moves yet, from @start; NULL is the standard one. */
GtkWidget *chess_game_viewer_new_empty (ChessModel *model, const ChessPosition *start);

/* Whether Black is at the bottom. */
void chess_game_viewer_set_flipped (ChessGameViewer *self, gboolean flipped);

/* Lent until "shown". */
const ChessViewerScene *chess_game_viewer_get_scene (ChessGameViewer *self);

G_END_DECLS
