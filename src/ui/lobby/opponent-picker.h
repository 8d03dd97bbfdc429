/* The cards of the computer opponents. It remembers the one chosen. */

#pragma once

#include <adwaita.h>

#include "model/opponent-list.h"

G_BEGIN_DECLS

#define CHESS_TYPE_OPPONENT_PICKER (chess_opponent_picker_get_type ())
G_DECLARE_FINAL_TYPE (ChessOpponentPicker, chess_opponent_picker, CHESS, OPPONENT_PICKER, AdwBin)

/* Call once. */
void chess_opponent_picker_bind (ChessOpponentPicker *self, ChessOpponentList *opponents);

G_END_DECLS
