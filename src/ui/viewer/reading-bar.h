/* Says how a file was read, when that took a guess: its encoding, and a game's piece letters and
 * note. It is hidden while there is nothing to say.
 *
 * Properties:
 *   encoding (string): the name of a ChessCharset, or "" for Unicode. The user may change it.
 */

#pragma once

#include <adwaita.h>

#include "pgn/game.h"
#include "words/charset.h"

G_BEGIN_DECLS

#define CHESS_TYPE_READING_BAR (chess_reading_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChessReadingBar, chess_reading_bar, CHESS, READING_BAR, AdwBin)

/* All three allow NULL. */
const ChessCharset *chess_reading_bar_get_charset (ChessReadingBar *self);
void chess_reading_bar_set_charset (ChessReadingBar *self, const ChessCharset *charset);
void chess_reading_bar_show_game (ChessReadingBar *self, const ChessPgnGame *game);

G_END_DECLS
