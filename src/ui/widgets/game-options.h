/* The rows that set up a game: colour, clock and starting position. They remember the last choice.
 *
 * Properties:
 *   for-two (boolean): for two people at this computer, who choose no colour and may give odds.
 */

#pragma once

#include <adwaita.h>

#include "game/record.h"

G_BEGIN_DECLS

#define CHESS_TYPE_GAME_OPTIONS (chess_game_options_get_type ())
G_DECLARE_FINAL_TYPE (ChessGameOptions, chess_game_options, CHESS, GAME_OPTIONS, AdwBin)

/* Starts from @position, with the user to move, and does not remember either choice. */
void chess_game_options_use_position (ChessGameOptions *self, const ChessPosition *position);

/* A new game of the user against @opponent. NULL if the position is bad, which the rows then say.
 */
ChessRecord *chess_game_options_create_record (ChessGameOptions *self, const ChessSeat *opponent);

/* Whether games start from a FEN. */
gboolean chess_game_options_has_own_position (ChessGameOptions *self);

G_END_DECLS
