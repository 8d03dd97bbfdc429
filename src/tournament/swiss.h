/* The Swiss system, for pairing.c. */

#pragma once

#include "tournament/pairing.h"

G_BEGIN_DECLS

/* Pairs those who have no entry in @round. NULL if two of them would have to meet again. */
GArray *
chess_swiss_pair (const ChessTournament *tournament, int round, ChessPairingRelaxed *relaxed);

G_END_DECLS
