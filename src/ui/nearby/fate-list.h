/* For a dialog: asks what happens to each game that is not over. */

#pragma once

#include <adwaita.h>

#include "tournament/tournament.h"

G_BEGIN_DECLS

#define CHESS_TYPE_FATE_LIST (chess_fate_list_get_type ())
G_DECLARE_FINAL_TYPE (ChessFateList, chess_fate_list, CHESS, FATE_LIST, AdwBin)

/* It is hidden until it has a game. */
ChessFateList *chess_fate_list_new (void);

void chess_fate_list_append (ChessFateList *self, const char *white, const char *black);

/* White's result. CHESS_ROUND_PENDING adjourns the game, and CHESS_ROUND_NONE calls it off. */
ChessRoundResult chess_fate_list_get (ChessFateList *self, guint position);

G_END_DECLS
