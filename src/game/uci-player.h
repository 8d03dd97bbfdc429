/* An opponent that is another chess program, speaking UCI. The program is started when it is
 * needed, and again after any failure.
 *
 * Signals, besides a player's:
 *   ready (): the handshake is done.
 */

#pragma once

#include "game/player.h"

G_BEGIN_DECLS

/* Milliseconds that a program may keep us waiting, beyond its time to think. */
#define CHESS_UCI_PATIENCE 10000

#define CHESS_TYPE_UCI_PLAYER (chess_uci_player_get_type ())
G_DECLARE_FINAL_TYPE (ChessUciPlayer, chess_uci_player, CHESS, UCI_PLAYER, GObject)

ChessPlayer *chess_uci_player_new (const char *program, int patience);

/* Starts the program ahead of any game, to see that it works: "ready" or "failed" follows. */
void chess_uci_player_start (ChessUciPlayer *self);

/* From the handshake: the program's name, and an option's default. Each may be NULL. */
const char *chess_uci_player_get_name (ChessUciPlayer *self);
const char *chess_uci_player_get_option (ChessUciPlayer *self, const char *name);

G_END_DECLS
