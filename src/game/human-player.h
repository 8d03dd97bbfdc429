/* A person, who needs no prompting: whoever hears from them calls chess_player_move(). */

#pragma once

#include "game/player.h"

G_BEGIN_DECLS

#define CHESS_TYPE_HUMAN_PLAYER (chess_human_player_get_type ())
G_DECLARE_FINAL_TYPE (ChessHumanPlayer, chess_human_player, CHESS, HUMAN_PLAYER, GObject)

ChessPlayer *chess_human_player_new (void);

G_END_DECLS
