/* Patterns that can be read off one position. Material is in points. */

#pragma once

#include "core/movegen.h"

/* The king of the side to move. The coach sees only boards that have one. */
static inline ChessSquare
chess_tactics_king (const ChessSetup *setup)
{
  return chess_bitboard_first (chess_setup_pieces (setup, setup->turn, CHESS_KING));
}

/* The same board with the other side to move. The side to move must not be in check. */
static inline ChessSetup
chess_tactics_passed (const ChessSetup *setup)
{
  ChessSetup passed = *setup;

  chess_setup_pass (&passed);
  return passed;
}

/* How far the side to move is ahead once the captures that pay have been made. */
int chess_tactics_settle (const ChessSetup *setup);

/* Whether that is at least @balance. Counts @nodes down, and fails if they run out. */
bool chess_tactics_settles_at (const ChessSetup *setup, int balance, int *nodes);

/* The legal capture on @square by the piece worth least, or CHESS_NO_MOVE. */
ChessMove chess_tactics_cheapest_capture (const ChessSetup *setup, ChessSquare square);

/* What the side to move gains by legal captures on @square, or 0 when it does better to refrain. */
int chess_tactics_exchange (const ChessSetup *setup, ChessSquare square);

/* The capture that begins the exchange which gains most, or CHESS_NO_MOVE if none gains. */
ChessMove chess_tactics_find_greediest (const ChessSetup *setup);

/* A move that mates at once, or CHESS_NO_MOVE. */
ChessMove chess_tactics_find_mate (const ChessSetup *setup);

/* A move that forks two pieces from a safe square, or CHESS_NO_MOVE. */
ChessMove chess_tactics_find_forking_move (const ChessSetup *setup);

/* Whether the side to move is mated along its first rank, walled in by its own pieces. */
bool chess_tactics_is_back_rank_mate (const ChessSetup *setup);

/* The rest are about the piece on @square, whoever is to move. */

/* Its points, with the king above all others. */
int chess_tactics_worth_at (const ChessSetup *setup, ChessSquare square);

/* The enemy pieces that it attacks, and those that attack it. */
ChessBitboard chess_tactics_targets (const ChessSetup *setup, ChessSquare square);
ChessBitboard chess_tactics_attackers (const ChessSetup *setup, ChessSquare square);

/* Whether a friend covers it, if only through an attacker. */
bool chess_tactics_is_guarded (const ChessSetup *setup, ChessSquare square);

/* Whether it is attacked, and either unguarded or worth more than an attacker. */
bool chess_tactics_is_exposed (const ChessSetup *setup, ChessSquare square);

/* Its targets that must be seen to: worth more than it, or unguarded and unable to take it. */
ChessBitboard chess_tactics_prey (const ChessSetup *setup, ChessSquare square);

/* The enemy piece that it would attack if its target on @front were gone, or CHESS_NO_SQUARE. */
ChessSquare chess_tactics_behind (const ChessSetup *setup, ChessSquare square, ChessSquare front);

/* Whether it stands safely and has two pieces, other than pawns, as prey. */
bool chess_tactics_is_fork (const ChessSetup *setup, ChessSquare square);

/* Whether it is the side to move's, can be won, and has no move after which it could not. */
bool chess_tactics_is_trapped (const ChessSetup *setup, ChessSquare square);

/* Its friends that cover it. */
ChessBitboard chess_tactics_guards (const ChessSetup *setup, ChessSquare square);

/* The piece worth most among @squares, which must not be empty. */
ChessSquare chess_tactics_most_valuable (const ChessSetup *setup, ChessBitboard squares);
