/* The bar above a game: its players, its tags, and the ways to copy and save it. It sees to it that
 * unsaved changes are never lost silently. Its actions are "game.copy", "game.edit", "game.save"
 * and "game.save-as"; it also shows the viewer's actions that copy or save the position. */

#pragma once

#include <adwaita.h>

#include "pgn/document.h"

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_HEADER (chess_game_header_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameHeader, chess_game_header, CHESS, GAME_HEADER, AdwBin)

/* Call it once. */
void chess_game_header_set_document (ChessGameHeader *self, ChessPgnDocument *document);

/* Activates @action once no change is left to lose: at once, after a save that is under way, or
 * when the user agrees to discard. @action is static. */
void chess_game_header_leave (ChessGameHeader *self, const char *action);

G_END_DECLS
