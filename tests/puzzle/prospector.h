/* Looks for a puzzle after a move: with no search, then a glance, then a real search, and last with
 * Stockfish. Each stage throws out most of what it is given. */

#pragma once

#include "quota.h"

typedef struct _Prospector Prospector;

/* Borrows @quota. */
Prospector *prospector_new (const Quota *quota);
void prospector_free (Prospector *self);

/* Forgets all that was seen. Within one game, no two puzzles begin with the same move. */
void prospector_start_game (Prospector *self);

/* Whether @move leaves a puzzle that is sound and wanted. The greater the @chance that a person
 * plays it, the harder it looks. */
bool prospector_examine (Prospector *self,
                         const ChessPosition *position,
                         ChessMove move,
                         double chance,
                         ChessPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Prospector, prospector_free)
