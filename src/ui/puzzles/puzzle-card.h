/* A card that starts a theme, a challenge or a drill, and shows how the learner stands in it. */

#pragma once

#include <adwaita.h>

#include "model/challenge.h"

G_BEGIN_DECLS

#define CHESS_TYPE_PUZZLE_CARD (chess_puzzle_card_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzleCard, chess_puzzle_card, CHESS, PUZZLE_CARD, GtkButton)

GtkWidget *chess_puzzle_card_new_for_theme (ChessAttemptLog *log, ChessSkill skill);
GtkWidget *chess_puzzle_card_new_for_challenge (ChessAttemptLog *log, ChessChallengeKind kind);
GtkWidget *chess_puzzle_card_new_for_drill (ChessMethod method);

G_END_DECLS
