/* A board for setting up a position, which says what is wrong with an impossible one.
 *
 * The action "screen.back" emits "closed".
 *
 * Signals:
 *   play-from, study (const ChessPosition *)
 *   closed ()
 */

#pragma once

#include <adwaita.h>

#include "core/setup.h"

G_BEGIN_DECLS

#define CHESS_TYPE_POSITION_EDITOR (chess_position_editor_get_type ())
G_DECLARE_FINAL_TYPE (ChessPositionEditor, chess_position_editor, CHESS, POSITION_EDITOR, AdwBin)

/* NULL starts from the standard position. */
GtkWidget *chess_position_editor_new (const ChessSetup *setup);

/* Renames the button that emits "play-from", and leaves no other way on. */
void chess_position_editor_set_purpose (ChessPositionEditor *self, const char *caption);

G_END_DECLS
