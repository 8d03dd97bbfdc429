/* How a line wins material, mates or promotes, for either side. Private to the coach. */

#pragma once

#include "coach/line.h"

/* Each adds a sentence or none. The attacker is the side that moves at @first, which is 0 or 1; at
 * 1 it is the opponent. */

/* The tactic that leads to the capture at @prize, if it has a name. */
bool chess_combination_explain (ChessAdvice *advice, const ChessLine *line, int first, int prize);

/* Whether a beginner could follow how the attacker gains: it is quick, has a name, or is forced. */
bool chess_combination_is_plain (const ChessLine *line, int first);

/* Why the capture at @ply pays. */
bool chess_combination_explain_capture (ChessAdvice *advice, const ChessLine *line, int ply);

/* The kind of mate that ends the line, if it has a name. */
bool chess_combination_explain_mate (ChessAdvice *advice, const ChessLine *line);

/* That the pawn which promotes at @ply is too fast for the king, if nothing else could stop it. */
bool chess_combination_explain_race (ChessAdvice *advice, const ChessLine *line, int ply);

/* Failing those, the move that it begins with. */
void chess_combination_explain_start (ChessAdvice *advice, const ChessLine *line, int first);

/* The skill of giving or seeing a mate in @moves. */
ChessSkill chess_combination_get_mate_skill (int moves);
