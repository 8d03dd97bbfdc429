/* Puzzles as exercises. Each is chosen only when the learner comes to it, so it follows from how
 * they did at the last. */

#pragma once

#include "model/exercise-source.h"
#include "practice/picker.h"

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

/* Both are for the model's current learner. Ids that name no puzzle are passed over. */
ChessExerciseSource *chess_puzzle_source_new (ChessModel *model, const ChessPuzzleRequest *request);
ChessExerciseSource *chess_puzzle_source_new_for_ids (ChessModel *model, const char *const *ids);

/* For other sources. In CHESS_ATTEMPT_MODE_THEME, the task names @theme. */
ChessExercise *
chess_exercise_new_for_puzzle (const ChessPuzzle *puzzle, ChessAttemptMode mode, ChessSkill theme);

/* Finds one that the learner has not tried, unless there is no other, and that is not in @given,
 * the set of ids that it then joins. */
gboolean chess_pick_puzzle (ChessPuzzleSet *puzzles,
                            const ChessAbility *ability,
                            ChessPuzzleTarget target,
                            GHashTable *given,
                            GRand *rand,
                            ChessPuzzle *puzzle);

/* The skills with enough puzzles to make a theme of. */
ChessSkillSet chess_list_puzzle_themes (ChessPuzzleSet *puzzles);

/* Writes @themes in the order in which the course comes to them, and counts them. */
int chess_sort_puzzle_themes (ChessSkillSet themes, ChessSkill skills[CHESS_N_SKILLS]);

G_END_DECLS
