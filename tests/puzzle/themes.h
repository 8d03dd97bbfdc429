/* The skills that a mined puzzle teaches. Each tactic is found by the coach's own test for it. */

#pragma once

#include "puzzle/puzzle.h"

/* Gives none unless its point is plain once its moves are played. @drawn says that they hold a
 * draw, and so need not mate or leave the learner ahead. */
ChessSkillSet themes_find (const ChessPuzzle *puzzle, bool drawn);
