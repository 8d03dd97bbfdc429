/* The shape of each tactic, whether or not it wins anything. Lessons ask for the shape alone; the
 * coach names one only where it pays. The board need have no kings, and either side may be to move.
 */

#pragma once

#include "core/setup.h"

/* The enemy pieces that the piece on @square attacks, if there are two or more. */
ChessBitboard chess_pattern_forked (const ChessSetup *setup, ChessSquare square);

/* Those that it attacks with another enemy behind them: a dearer one for a pin, and any other for
 * a skewer. */
ChessBitboard chess_pattern_pinned (const ChessSetup *setup, ChessSquare square);
ChessBitboard chess_pattern_skewered (const ChessSetup *setup, ChessSquare square);

/* The mover's pieces that stood still, and attack in @after an enemy that they did not before. */
ChessBitboard chess_pattern_discovered (const ChessSetup *before, const ChessSetup *after);
