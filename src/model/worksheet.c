#include "model/worksheet.h"

#include "learn/puzzle-step.h"

/* The puzzles of a task start easy, and grow harder. */
#define FIRST_RATING 600
#define RATING_RANGE 500

/* A step, or else a puzzle, whose words are made only when the language is known. */
typedef struct
{
  const ChessHomeworkTask *task;
  const ChessStep *step;
  ChessPuzzle puzzle;
} Item;

struct _ChessWorksheet
{
  ChessAssignment *assignment;
  GArray *items;
};

static gboolean
is_chosen (const char *id, gpointer data)
{
  const GArray *items = data;

  for (guint i = 0; i < items->len; i++)
    if (g_str_equal (g_array_index (items, Item, i).puzzle.id, id))
      return TRUE;

  return FALSE;
}

static void
add_task (ChessWorksheet *self, const ChessHomeworkTask *task, ChessPuzzleSet *puzzles, GRand *rand)
{
  Item item = { task };

  for (int i = 0; task->lessons == NULL && i < task->goal; i++)
    if (chess_puzzle_set_pick (puzzles, task->skill, FIRST_RATING + RATING_RANGE * i / task->goal,
                               is_chosen, self->items, rand, &item.puzzle))
      g_array_append_val (self->items, item);

  for (guint i = 0; task->lessons != NULL && i < task->lessons->len; i++)
    {
      const GPtrArray *steps = ((ChessLesson *) task->lessons->pdata[i])->steps;

      /* What a step only shows, it mostly shows by moving. */
      for (guint j = 0; j < steps->len; j++)
        {
          item.step = steps->pdata[j];
          if (item.step->kind != CHESS_STEP_SHOW)
            g_array_append_val (self->items, item);
        }
    }
}

ChessWorksheet *
chess_worksheet_new (ChessAssignment *assignment, ChessPuzzleSet *puzzles)
{
  ChessWorksheet *self = g_rc_box_new0 (ChessWorksheet);
  const GPtrArray *tasks = chess_assignment_get_tasks (assignment);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (chess_assignment_get_id (assignment)));

  self->assignment = g_object_ref (assignment);
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  for (guint i = 0; i < tasks->len; i++)
    add_task (self, tasks->pdata[i], puzzles, rand);
  return self;
}

ChessWorksheet *
chess_worksheet_ref (ChessWorksheet *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  ChessWorksheet *self = data;

  g_object_unref (self->assignment);
  g_array_unref (self->items);
}

void
chess_worksheet_unref (ChessWorksheet *self)
{
  g_rc_box_release_full (self, clear);
}

guint
chess_worksheet_count (const ChessWorksheet *self)
{
  return self->items->len;
}

const char *
chess_worksheet_get_title (const ChessWorksheet *self, guint index)
{
  return chess_homework_task_get_title (g_array_index (self->items, Item, index).task);
}

ChessStep *
chess_worksheet_dup_step (const ChessWorksheet *self, guint index)
{
  const Item *item = &g_array_index (self->items, Item, index);
  const ChessPuzzle *puzzle = &item->puzzle;

  return item->step != NULL
             ? chess_step_ref (item->step)
             : chess_step_new_puzzle (puzzle->id, &puzzle->position, puzzle->moves, puzzle->n_moves,
                                      puzzle->skills, item->task->skill);
}
