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

G_BEGIN_DECLS

#define CHESS_TYPE_FILE_VIEW (chess_file_view_get_type ())
G_DECLARE_FINAL_TYPE (ChessFileView, chess_file_view, CHESS, FILE_VIEW, AdwBin)

GtkWidget *chess_file_view_new_for_file (GFile *file);
GtkWidget *chess_file_view_new_for_text (const char *text);

G_END_DECLS
