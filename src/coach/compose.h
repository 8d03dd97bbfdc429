/* Builds advice, drawing each fact as it is added. Private to the coach. */

#pragma once

#include "coach/advice.h"
#include "core/setup.h"

/* What does not fit is left out. */
void chess_advice_add_arrow (ChessAdvice *self, ChessSquare from, ChessSquare to, bool danger);

/* Rings the first square of @fact. */
void chess_advice_add (ChessAdvice *self, ChessFact fact, bool danger);

/* Names and draws @move. @kind is CHESS_FACT_PLAY, CHESS_FACT_BETTER or CHESS_FACT_REPLY. */
void chess_advice_add_move (ChessAdvice *self,
                            ChessFactKind kind,
                            const ChessSetup *setup,
                            ChessMove move);

/* Says that the side to move is in check, if it is. */
bool chess_advice_add_check (ChessAdvice *self, const ChessSetup *setup);

/* Says that the side to move can take the piece on @square, if that is unguarded or worth more than
 * its attacker. */
bool chess_advice_add_danger (ChessAdvice *self, const ChessSetup *setup, ChessSquare square);

/* The first fact of @kind, or NULL. */
const ChessFact *chess_advice_find (const ChessAdvice *self, ChessFactKind kind);
