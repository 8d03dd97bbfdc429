/* Finds what a move does, as facts that hold on the board. Private to the coach. */

#pragma once

#include "coach/advice.h"
#include "coach/line.h"

/* In all of these, @danger means that the move is the opponent's. */

/* That @move mates at once, or within @moves. */
void chess_explain_mate (
    ChessAdvice *advice, const ChessSetup *setup, ChessMove move, int moves, bool danger);

/* What @move takes and what it promotes to, if anything. */
void
chess_explain_material (ChessAdvice *advice, const ChessSetup *setup, ChessMove move, bool danger);

/* That the piece on @square attacks two of @targets. */
void chess_explain_fork (ChessAdvice *advice,
                         const ChessSetup *setup,
                         ChessSquare square,
                         ChessBitboard targets,
                         bool danger);

/* The point of your first move in @line. Adds nothing when none can be shown. */
void chess_explain_move (ChessAdvice *advice, const ChessLine *line);

/* The opponent's first move in @line, and how it mates or what it wins. Leaves @advice
 * empty when that cannot be shown. */
void chess_explain_reply (ChessAdvice *advice, const ChessLine *line);
