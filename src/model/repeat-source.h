/* What was missed, come back as exercises: steps of lessons, puzzles and the errors of games. */

#pragma once

#include "model/exercise-source.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_REPEATS_STEPS = 1 << 0,
  CHESS_REPEATS_PUZZLES = 1 << 1,  /* also the fresh ones that follow an error */
  CHESS_REPEATS_MISTAKES = 1 << 2, /* in the positions where they were made */
  CHESS_REPEATS_ALL = (1 << 3) - 1,
} ChessRepeatKinds;

#define CHESS_TYPE_REPEAT_SOURCE (chess_repeat_source_get_type ())
G_DECLARE_FINAL_TYPE (ChessRepeatSource, chess_repeat_source, CHESS, REPEAT_SOURCE, GObject)

/* Both are about what is due by the end of today, and need the learner's log to be loaded. The
 * source has at most @limit exercises, and is NULL if it would have none. */
guint chess_count_repeats (ChessLearner *learner, ChessRepeatKinds kinds);
ChessExerciseSource *
chess_repeat_source_new (ChessModel *model, ChessRepeatKinds kinds, guint limit);

G_END_DECLS
