/* The lobby's page for playing a computer: the ladder, and the settings always in sight, beside it
 * or under it. */

#pragma once

#include "model/opponent-list.h"
#include "ui/widgets/game-options.h"

G_BEGIN_DECLS

#define CHESS_TYPE_COMPUTER_PAGE (chess_computer_page_get_type ())
G_DECLARE_FINAL_TYPE (ChessComputerPage, chess_computer_page, CHESS, COMPUTER_PAGE, GtkWidget)

/* Call once. */
void chess_computer_page_bind (ChessComputerPage *self, ChessOpponentList *opponents);

ChessGameOptions *chess_computer_page_get_options (ChessComputerPage *self);

G_END_DECLS
