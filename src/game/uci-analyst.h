/* Another chess program as an analyst, speaking UCI. It is started when it is first needed. */

#pragma once

#include "game/analyst.h"

G_BEGIN_DECLS

#define CHESS_TYPE_UCI_ANALYST (chess_uci_analyst_get_type ())
G_DECLARE_FINAL_TYPE (ChessUciAnalyst, chess_uci_analyst, CHESS, UCI_ANALYST, GObject)

/* @patience is how many milliseconds late the program's answers may be. */
ChessAnalyst *chess_uci_analyst_new (const char *program, int patience);

/* Reads an "info" line about @setup, as far as its moves are legal. Returns its rank, from 1; or 0
 * unless it has an exact score and a move. */
int chess_uci_parse_info (const char *text, const ChessSetup *setup, ChessEngineLine *line);

G_END_DECLS
