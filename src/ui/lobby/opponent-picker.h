/* The cards of the computer opponents. It remembers the one chosen. */

#pragma once

#include <adwaita.h>

#include "game/seat.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_PICKER (chess_opponent_picker_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentPicker, chess_opponent_picker, CHESS, OPPONENT_PICKER, AdwBin)

const ChessSeat *chess_opponent_picker_get_seat (ChessOpponentPicker *self);

G_END_DECLS
