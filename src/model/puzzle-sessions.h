/* Sessions of puzzles, for the model's current learner. Each waits for
 * chess_exercise_session_start(), and "started" comes once the first puzzle is chosen. */

#pragma once

#include "model/exercise-session.h"

G_BEGIN_DECLS

/* The tactics and special moves outside @taught: a puzzle with one cannot be solved without it. */
ChessSkillSet chess_list_untaught_skills (ChessSkillSet taught);

/* Each puzzle has one of @skills and, where such can be found, needs no tactic or special move
 * outside @taught. A test does not say what to look for. @title is translated. */
ChessExerciseSession *chess_exercise_session_new_for_puzzle_set (
    ChessModel *model, const char *title, ChessSkillSet skills, ChessSkillSet taught, guint count);
ChessExerciseSession *chess_exercise_session_new_for_test (
    ChessModel *model, const char *title, ChessSkillSet skills, ChessSkillSet taught, guint count);

G_END_DECLS
