/* Carries the notes of one game over to another. */

#pragma once

#include "pgn/game.h"

/* Whether the tag @name follows from a game's moves, and so is not for people to write. */
gboolean chess_pgn_tag_describes_play (const char *name);

/* Adds the variations, comments, glyphs and tags of @notes to @game, whose main line and result
 * stay as they are. Moves that it did not play become variations. It does nothing if the two start
 * from different positions. */
void chess_pgn_game_graft (ChessPgnGame *game, const ChessPgnGame *notes);
