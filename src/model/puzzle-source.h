/* Puzzles as exercises. Each is chosen only when the learner comes to it, so it follows from how
 * they did at the last. */

#pragma once

#include "model/exercise-source.h"
#include "model/puzzle-picker.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title;     /* translated; NULL names the one skill of a theme, or says "Puzzles" */
  ChessSkillSet skills;  /* each puzzle has one of these; empty for any */
  ChessSkillSet avoided; /* and if possible none of these */
  ChessAttemptMode mode; /* those of a challenge start easy and grow harder */
  ChessDifficulty difficulty;
  guint count; /* 0 for no end */
} ChessPuzzleRequest;

#define CHESS_TYPE_PUZZLE_SOURCE (chess_puzzle_source_get_type ())
G_DECLARE_FINAL_TYPE (ChessPuzzleSource, chess_puzzle_source, CHESS, PUZZLE_SOURCE, GObject)

/* For the model's current learner. */
ChessExerciseSource *chess_puzzle_source_new (ChessModel *model, const ChessPuzzleRequest *request);

/* For other sources. In CHESS_ATTEMPT_MODE_THEME, the task names @theme. */
ChessExercise *
chess_exercise_new_for_puzzle (const ChessPuzzle *puzzle, ChessAttemptMode mode, ChessSkill theme);

G_END_DECLS
