/* A bulletin on paper: the round that it shows, and then the standings. */

#pragma once

#include "class/tournament-bulletin.h"
#include "ui/rules/print.h"

G_BEGIN_DECLS

/* Of the bulletin as it is now, which must have a round. */
ChessPrintout chess_printout_of_bulletin (ChessBulletin *bulletin);

G_END_DECLS
