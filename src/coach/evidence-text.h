/* The stored form of a review. Private to the coach.
 *
 * It holds only what the searches found, so the words can improve while stored reviews stay good:
 *
 *     ficheall-review 1
 *     FEN of the start
 *     SCORE MOVE…;SCORE MOVE…;     for each ply: what was played, and what was best
 */

#pragma once

#include "coach/evidence.h"

/* @evidence has an element for each move of @game. The caller frees the text with free(). */
char *chess_evidence_write (const ChessEvidence *evidence, const ChessHistory *game);

/* Fails unless every move in @text is legal and those played are the moves of @game. */
bool chess_evidence_read (ChessEvidence *evidence, const ChessHistory *game, const char *text);
