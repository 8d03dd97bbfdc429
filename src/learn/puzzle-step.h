/* A puzzle as an exercise. The runner rules on its moves as on any line, and the coach says why. */

#pragma once

#include "learn/feedback.h"
#include "learn/referee.h"

G_BEGIN_DECLS

/* @moves are legal from @position and even in number: the opponent's comes first. Its text is in
 * the language of the moment, and tells what to look for only if @theme is not CHESS_SKILL_NONE. */
ChessStep *chess_step_new_puzzle (const char *id,
                                  const ChessPosition *position,
                                  const ChessMove *moves,
                                  int n_moves,
                                  ChessSkillSet skills,
                                  ChessSkill theme);

/* The opponent's move and the solution in coordinates, with spaces between. */
char *chess_puzzle_step_dup_moves (const ChessStep *step);

/* Puts the coach's words into the runner's @feedback on an answer given at @state. @hints counts
 * those for this move. A solution is praised only if it was @unaided. */
void chess_puzzle_step_explain (const ChessStep *step,
                                const ChessStepState *state,
                                int hints,
                                gboolean unaided,
                                ChessFeedback *feedback);

G_END_DECLS
