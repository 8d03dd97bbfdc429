/* A menu of the PGN files that were used last. It is hidden while there are none. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CHESS_TYPE_RECENT_BUTTON (chess_recent_button_get_type ())
G_DECLARE_FINAL_TYPE (ChessRecentButton, chess_recent_button, CHESS, RECENT_BUTTON, AdwBin)

/* Puts @file first among them; or, if it could not be opened, takes it out. Drafts are left out. */
void chess_note_recent_file (GFile *file, gboolean opened);

G_END_DECLS
