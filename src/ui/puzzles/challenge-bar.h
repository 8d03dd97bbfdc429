/* How a challenge stands: its score, and its misses or its clock. The clock stops while the bar is
 * hidden. */

#pragma once

#include <adwaita.h>

#include "model/challenge.h"

G_BEGIN_DECLS

#define CHESS_TYPE_CHALLENGE_BAR (chess_challenge_bar_get_type ())
G_DECLARE_FINAL_TYPE (ChessChallengeBar, chess_challenge_bar, CHESS, CHALLENGE_BAR, AdwBin)

GtkWidget *chess_challenge_bar_new (ChessChallenge *challenge);

G_END_DECLS
