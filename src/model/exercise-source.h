/* Where the exercises of a session come from: a lesson, a game's errors, or the puzzles. */

#pragma once

#include "learn/lesson.h"
#include "model/game-review.h"

G_BEGIN_DECLS

typedef struct
{
  ChessStep *step;

  /* What its attempts are stored as. With no item they are not stored. */
  char *item;
  ChessAttemptKind kind;
  ChessAttemptMode mode;
  int rating;

  ChessProgress progress; /* with the session's attempts */
  gboolean done;

  /* For an error of a game, whose review judges each move. */
  ChessGameReview *review;
  int ply;
} ChessExercise;

/* Takes @step and @item. */
ChessExercise *chess_exercise_new (ChessStep *step, ChessAttemptKind kind, char *item);

/* Asks for a better move than the one played from @ply. */
ChessExercise *chess_exercise_new_for_error (ChessGameReview *review, int ply);

void chess_exercise_free (ChessExercise *self);

#define CHESS_TYPE_EXERCISE_SOURCE (chess_exercise_source_get_type ())
G_DECLARE_INTERFACE (ChessExerciseSource, chess_exercise_source, CHESS, EXERCISE_SOURCE, GObject)

struct _ChessExerciseSourceInterface
{
  GTypeInterface parent_iface;

  /* Translated. */
  const char *(*get_title) (ChessExerciseSource *self);

  /* How many it means to give, or 0 for no end. */
  guint (*count) (ChessExerciseSource *self);

  /* The exercise at @index, or NULL if there is no more. They are asked for once each, in order. */
  ChessExercise *(*create) (ChessExerciseSource *self, guint index);

  /* Optional. Takes @task, and returns TRUE through it once the exercise at @index can be created.
   * A source that has this is asked for each exercise only when the learner comes to it. */
  void (*prepare) (ChessExerciseSource *self, guint index, GTask *task);

  /* Optional. */
  void (*started) (ChessExerciseSource *self, const ChessExercise *exercise);
};

/* A prepare() that has nothing to wait for. */
void chess_exercise_source_prepare_at_once (ChessExerciseSource *self, guint index, GTask *task);

G_END_DECLS
