/* What to do today: about ten minutes, as a function of a learner's record and the time. The items
 * are chosen from the record as it stood in the morning, and today's work ticks them off, so the
 * plan holds all day and nothing of it is stored. */

#pragma once

#include "learn/stop.h"
#include "model/badges.h"
#include "model/homework-task.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_TASK_PRACTICE, /* what is due: steps, puzzles and errors from games */
  CHESS_TASK_STOP,     /* a stop on the path */
  CHESS_TASK_PUZZLES,
  CHESS_TASK_GAME,
  CHESS_TASK_HOMEWORK, /* the exercises of a lesson, ours or a teacher's, that were set */
} ChessTaskKind;

typedef struct
{
  ChessTaskKind kind;
  const char *reason;    /* a sentence, translated */
  const ChessStop *stop; /* for a stop */
  ChessSkill skill;      /* for puzzles; none for a mixed set */
  int opponent;          /* for a game: an index of chess_opponents */
  int goal, count;       /* how many there are to do, and how many of those are done */
                         /* For homework. They are lent until the learner's homework changes. */
  const ChessHomeworkTask *homework;
  const char *place; /* the key of the step to go on at */
} ChessTask;

typedef struct
{
  GArray *tasks;                       /* of ChessTask, in the order to do them; never empty */
  gboolean returned;                   /* they have been away for weeks */
  gboolean new_badges[CHESS_N_BADGES]; /* those that were earned today */
} ChessPlan;

/* @assigned holds @n_assigned tasks that someone else has set, such as a teacher, each with its own
 * reason and count. They come first, and take the place of the plan's own as far as time demands.
 */
ChessPlan *chess_plan_new (const ChessDossier *dossier,
                           const ChessTask *assigned,
                           guint n_assigned,
                           gint64 now);
void chess_plan_free (ChessPlan *self);

/* Of ChessTask: what was left of some ChessAssignments on the morning of @now. */
GArray *
chess_plan_list_homework (const GPtrArray *assignments, const GPtrArray *attempts, gint64 now);

/* Today's for @learner. NULL until their log has loaded, which this sets off. */
ChessPlan *chess_plan_new_for_learner (ChessLearner *learner);

/* The position of the first task that is not done, or -1 when the plan is finished. */
int chess_plan_find_next (const ChessPlan *self);

/* About how long the rest will take. */
int chess_plan_get_minutes_left (const ChessPlan *self);

/* The skills that it may set puzzles on. */
ChessSkillSet chess_plan_get_puzzle_skills (void);

static inline const ChessTask *
chess_plan_get_task (const ChessPlan *self, guint position)
{
  return &g_array_index (self->tasks, ChessTask, position);
}

static inline gboolean
chess_task_is_done (const ChessTask *self)
{
  return self->count >= self->goal;
}

/* Translated. */
const char *chess_task_get_title (const ChessTask *self);

/* As ficheall-cli prints them: "lesson", "practice", "puzzles" or "game", and which one. */
const char *chess_task_get_kind_id (const ChessTask *self);
const char *chess_task_get_id (const ChessTask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessPlan, chess_plan_free)

G_END_DECLS
