#include "model/puzzle-source.h"

#include <glib/gi18n.h>

#include "learn/puzzle-step.h"
#include "words/skills.h"

/* How many are drawn in search of one that needs nothing untaught. */
#define MAX_DRAWS 60

/* A challenge starts this far below the learner's rating, and each puzzle is a step harder. */
#define CHALLENGE_HEAD_START 700
#define CHALLENGE_STEP 30

struct _ChessPuzzleSource
{
  GObject parent_instance;

  ChessPuzzlePicker picker;
  ChessAttemptLog *log;
  ChessPuzzleRequest request;
  char *title;
  GTask *waiting; /* for the log */
};

static void source_init (ChessExerciseSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessPuzzleSource,
                               chess_puzzle_source,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_EXERCISE_SOURCE, source_init))

ChessExercise *
chess_exercise_new_for_puzzle (const ChessPuzzle *puzzle, ChessAttemptMode mode, ChessSkill theme)
{
  ChessStep *step = chess_step_new_puzzle (
      puzzle->id, &puzzle->position, puzzle->moves, puzzle->n_moves, puzzle->skills,
      mode == CHESS_ATTEMPT_MODE_THEME ? theme : CHESS_SKILL_NONE);
  ChessExercise *exercise = chess_exercise_new (step, CHESS_ATTEMPT_PUZZLE, g_strdup (puzzle->id));

  exercise->mode = mode;
  exercise->rating = puzzle->rating;
  return exercise;
}

static const char *
get_title (ChessExerciseSource *source)
{
  ChessPuzzleSource *self = CHESS_PUZZLE_SOURCE (source);

  if (self->title != NULL)
    return self->title;
  for (ChessSkill skill = 1; skill < CHESS_N_SKILLS; skill++)
    if (self->request.mode == CHESS_ATTEMPT_MODE_THEME &&
        self->request.skills == chess_skill_set_of (skill))
      return chess_name_skill (skill);
  return _ ("Puzzles");
}

static guint
get_count (ChessExerciseSource *source)
{
  return CHESS_PUZZLE_SOURCE (source)->request.count;
}

static gboolean
pick (ChessPuzzleSource *self, guint index, ChessPuzzle *puzzle, ChessSkill *theme)
{
  int rating = (int) chess_ability_get_rating (self->picker.ability).rating;
  int start = MAX (0, rating - CHALLENGE_HEAD_START);

  if (self->request.mode == CHESS_ATTEMPT_MODE_CHALLENGE)
    return chess_pick_puzzle_near (&self->picker, start + CHALLENGE_STEP * (int) index, puzzle);
  if (chess_pick_puzzle (&self->picker, self->request.skills, self->request.difficulty, puzzle,
                         theme))
    return TRUE;

  /* A theme that runs out ends the set, but skills that never had a puzzle get any. */
  for (ChessSkill skill = 1; skill < CHESS_N_SKILLS; skill++)
    if (chess_skill_set_has (self->request.skills, skill) &&
        chess_puzzle_set_count (self->picker.puzzles, skill) > 0)
      return FALSE;
  return chess_pick_puzzle_near (&self->picker, rating, puzzle);
}

static ChessExercise *
create (ChessExerciseSource *source, guint index)
{
  ChessPuzzleSource *self = CHESS_PUZZLE_SOURCE (source);
  ChessSkill theme = CHESS_SKILL_NONE;
  ChessPuzzle puzzle;
  gboolean found = FALSE;

  self->picker.ability = chess_attempt_log_get_ability (self->log);
  for (int i = 0; i < MAX_DRAWS && (!found || puzzle.skills & self->request.avoided); i++)
    found |= pick (self, index, &puzzle, &theme);
  return found ? chess_exercise_new_for_puzzle (&puzzle, self->request.mode, theme) : NULL;
}

static void
release_task (ChessPuzzleSource *self)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->waiting);

  if (task != NULL)
    g_task_return_boolean (task, TRUE);
}

static void
prepare (ChessExerciseSource *source, guint index, GTask *task)
{
  ChessPuzzleSource *self = CHESS_PUZZLE_SOURCE (source);

  release_task (self);
  self->waiting = task;
  if (chess_attempt_log_is_loaded (self->log))
    release_task (self);
}

static void
source_init (ChessExerciseSourceInterface *iface)
{
  iface->get_title = get_title;
  iface->count = get_count;
  iface->create = create;
  iface->prepare = prepare;
}

static void
chess_puzzle_source_finalize (GObject *object)
{
  ChessPuzzleSource *self = CHESS_PUZZLE_SOURCE (object);

  g_object_unref (self->log);
  g_free (self->title);
  chess_puzzle_picker_clear (&self->picker);

  G_OBJECT_CLASS (chess_puzzle_source_parent_class)->finalize (object);
}

static void
chess_puzzle_source_class_init (ChessPuzzleSourceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_puzzle_source_finalize;
}

static void
chess_puzzle_source_init (ChessPuzzleSource *self)
{
}

ChessExerciseSource *
chess_puzzle_source_new (ChessModel *model, const ChessPuzzleRequest *request)
{
  ChessPuzzleSource *self = g_object_new (CHESS_TYPE_PUZZLE_SOURCE, NULL);

  chess_puzzle_picker_init (&self->picker, chess_model_get_puzzles (model));
  self->log = g_object_ref (chess_learner_get_log (chess_model_get_learner (model)));
  self->request = *request;
  self->request.title = self->title = g_strdup (request->title);
  g_signal_connect_object (self->log, "notify::loaded", G_CALLBACK (release_task), self,
                           G_CONNECT_SWAPPED);
  return CHESS_EXERCISE_SOURCE (self);
}
