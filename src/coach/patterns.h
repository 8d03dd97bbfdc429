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

/* The squares of a tactic, once its move has been played. */
typedef struct
{
  ChessSquare attacker;
  ChessSquare first;  /* the greater prong; the piece in front; the piece uncovered upon */
  ChessSquare second; /* the lesser prong; the piece behind; the square vacated */
} ChessPattern;

/* The same shapes where they pay. Each says whether
 * legal @move makes one that is aimed at a piece among @wanted, and if so writes @pattern. */

/* The piece stands where taking it gains nothing, and attacks two that must be seen to. The one not
 * aimed at is no pawn. */
bool chess_pattern_find_fork (const ChessSetup *setup,
                              ChessMove move,
                              ChessBitboard wanted,
                              ChessPattern *pattern);

/* It attacks the wanted piece, which shields one that is worth more. */
bool chess_pattern_find_pin (const ChessSetup *setup,
                             ChessMove move,
                             ChessBitboard wanted,
                             ChessPattern *pattern);

/* It attacks a piece that must move, with the wanted one, worth no more, behind. */
bool chess_pattern_find_skewer (const ChessSetup *setup,
                                ChessMove move,
                                ChessBitboard wanted,
                                ChessPattern *pattern);

/* It steps out of the way of another piece, which now attacks the wanted one. */
bool chess_pattern_find_discovery (const ChessSetup *setup,
                                   ChessMove move,
                                   ChessBitboard wanted,
                                   ChessPattern *pattern);
