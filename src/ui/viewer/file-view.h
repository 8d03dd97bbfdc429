/* Opens a PGN file or text: lists its games, and shows the chosen one, or the only one.
 *
 * The action "screen.back" goes from a game to the list, and from there emits "closed".
 *
 * Signals:
 *   play-from (const ChessPosition *), review (const ChessHistory *): as for ChessGameViewer.
 *   closed ()
 */

#pragma once

#include <adwaita.h>

#include "model/model.h"

G_BEGIN_DECLS

#define CHESS_TYPE_FILE_VIEW (chess_file_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessFileView, chess_file_view, CHESS, FILE_VIEW, AdwBin)

GtkWidget *chess_file_view_new_for_file (ChessModel *model, GFile *file);
GtkWidget *chess_file_view_new_for_text (ChessModel *model, const char *text);

G_END_DECLS
