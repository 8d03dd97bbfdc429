/* One part of some homework, and how far a record of attempts has come in it. Read its fields
 * freely; they never change. */

#pragma once

#include "learn/course.h"
#include "model/lesson-file.h"

G_BEGIN_DECLS

#define CHESS_HOMEWORK_MAX_PUZZLES 30

/* One of our lessons if it has a stop, a teacher's own if it has a file, and otherwise puzzles. */
typedef struct
{
  const ChessStop *stop;
  ChessLessonFile *file;
  ChessSkill skill; /* none for mixed puzzles */
  int goal;         /* how many exercises or puzzles there are to solve */

  /* Except for puzzles. */
  GPtrArray *lessons;  /* of ChessLesson */
  ChessCourse *course; /* the file's */
} ChessHomeworkTask;

typedef struct
{
  int solved;
  int unaided;      /* of those: at the first try, with no help */
  const char *next; /* the key of the step to go on at; NULL for puzzles */
} ChessHomeworkResult;

/* Each gives NULL for what cannot be set: an unknown @id, a @count out of range, a faulty file, or
 * a lesson with nothing to solve. */
ChessHomeworkTask *chess_homework_task_new_for_lesson (const char *id);
ChessHomeworkTask *chess_homework_task_new_for_puzzles (ChessSkill skill, int count);
ChessHomeworkTask *chess_homework_task_new_for_file (ChessLessonFile *file);

ChessHomeworkTask *chess_homework_task_ref (const ChessHomeworkTask *self);
void chess_homework_task_unref (ChessHomeworkTask *self);

/* Translated. */
const char *chess_homework_task_get_title (const ChessHomeworkTask *self);

/* Counts the ChessAttempts that were made from @since and before @until. */
ChessHomeworkResult chess_homework_task_mark (const ChessHomeworkTask *self,
                                              const GPtrArray *attempts,
                                              gint64 since,
                                              gint64 until);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessHomeworkTask, chess_homework_task_unref)

G_END_DECLS
