/* A built-in opponent. It pauses before a move, as a person would. */

#pragma once

#include "game/player.h"

G_BEGIN_DECLS

#define CHESS_TYPE_COMPUTER_PLAYER (chess_computer_player_get_type ())
G_DECLARE_FINAL_TYPE (ChessComputerPlayer, chess_computer_player, CHESS, COMPUTER_PLAYER, GObject)

ChessPlayer *chess_computer_player_new (int rating, guint64 seed);

G_END_DECLS
