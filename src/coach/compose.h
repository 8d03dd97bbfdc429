/* Builds advice, drawing each fact as it is added. Private to the coach. */

#pragma once

#include "coach/line.h"

/* In all of these, @danger draws in red, and what does not fit is left out. */

void chess_advice_add_arrow (ChessAdvice *self, ChessSquare from, ChessSquare to, bool danger);

/* Adds a fact that has nothing to draw. */
void chess_advice_say (ChessAdvice *self, ChessFactKind kind);

/* Rings the first square of @fact. The first fact that teaches a skill gives the advice its own. */
void chess_advice_add (ChessAdvice *self, ChessFact fact, bool danger);

/* Adds a fact about the piece on @square. */
void chess_advice_add_piece (ChessAdvice *self,
                             ChessFactKind kind,
                             const ChessSetup *setup,
                             ChessSquare square,
                             bool danger);

void chess_advice_draw_step (ChessAdvice *self, const ChessLineStep *step, bool danger);

/* Names and draws the first move of @line. @kind is CHESS_FACT_PLAY or CHESS_FACT_BETTER. */
void chess_advice_add_move (ChessAdvice *self, ChessFactKind kind, const ChessLine *line);

/* Says that the side to move is in check, if it is. */
bool chess_advice_add_check (ChessAdvice *self, const ChessSetup *setup);

/* Says that the side to move can take the piece on @square, if that is unguarded or worth more than
 * its attacker. */
bool chess_advice_add_danger (ChessAdvice *self, const ChessSetup *setup, ChessSquare square);

/* Says that the side to move has @capture. @kind is CHESS_FACT_THEY_TAKE or a capture that you
 * missed. */
void chess_advice_add_capture (
    ChessAdvice *self, ChessFactKind kind, const ChessSetup *setup, ChessMove capture, int ply);

/* Gives the advice the first @plies of @line to show. */
void chess_advice_show (ChessAdvice *self, const ChessLine *line, int plies);

/* The first fact of @kind, or NULL. */
const ChessFact *chess_advice_find (const ChessAdvice *self, ChessFactKind kind);
