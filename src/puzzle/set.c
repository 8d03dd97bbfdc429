#include "puzzle/set.h"

#include "puzzle/added.h"
#include "puzzle/shipped.h"

/* A pick is drawn from the band of its rating and this many on each side, if they have any left. */
#define NEAR_BANDS 1

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 10)

struct _ChessPuzzleSet
{
  GObject parent_instance;

  char *directory;

  /* Read on first use. */
  ChessShippedPuzzles *shipped;
  ChessAddedPuzzles *added; /* NULL when there are none */
  gboolean looked_for_added;
};

G_DEFINE_FINAL_TYPE (ChessPuzzleSet, chess_puzzle_set, G_TYPE_OBJECT)

enum
{
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
chess_puzzle_set_finalize (GObject *object)
{
  ChessPuzzleSet *self = CHESS_PUZZLE_SET (object);

  g_clear_pointer (&self->shipped, chess_shipped_puzzles_free);
  g_clear_pointer (&self->added, chess_added_puzzles_free);
  g_free (self->directory);

  G_OBJECT_CLASS (chess_puzzle_set_parent_class)->finalize (object);
}

static void
chess_puzzle_set_class_init (ChessPuzzleSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_puzzle_set_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_puzzle_set_init (ChessPuzzleSet *self)
{
}

ChessPuzzleSet *
chess_puzzle_set_new (const char *directory)
{
  ChessPuzzleSet *self = g_object_new (CHESS_TYPE_PUZZLE_SET, NULL);

  self->directory = g_strdup (directory);
  return self;
}

static ChessShippedPuzzles *
get_shipped (ChessPuzzleSet *self)
{
  if (!self->shipped)
    self->shipped = chess_shipped_puzzles_new ();
  return self->shipped;
}

static ChessAddedPuzzles *
get_added (ChessPuzzleSet *self)
{
  if (!self->looked_for_added && self->directory)
    {
      g_autofree char *path = g_build_filename (self->directory, CHESS_ADDED_PUZZLES_NAME, NULL);
      g_autoptr (GError) error = NULL;

      self->looked_for_added = TRUE;
      self->added = chess_added_puzzles_open (path, FALSE, &error);
      if (!self->added)
        g_debug ("No added puzzles: %s", error->message);
    }
  return self->added;
}

static const ChessBands *
get_shipped_bands (ChessPuzzleSet *self)
{
  return chess_shipped_puzzles_get_bands (get_shipped (self));
}

static const ChessBands *
get_added_bands (ChessPuzzleSet *self)
{
  static ChessBands empty;

  return get_added (self) ? chess_added_puzzles_get_bands (self->added) : &empty;
}

gboolean
chess_puzzle_set_find (ChessPuzzleSet *self, const char *id, ChessPuzzle *puzzle)
{
  ChessPuzzle found;

  g_return_val_if_fail (CHESS_IS_PUZZLE_SET (self), FALSE);
  g_return_val_if_fail (id != NULL, FALSE);

  if (chess_puzzle_id_is_shipped (id))
    {
      const ChessPuzzleRow *row = chess_shipped_puzzles_find (get_shipped (self), id);

      if (!row || chess_puzzle_row_parse (row, &found) != CHESS_PUZZLE_FAULT_NONE)
        return FALSE;
    }
  else if (!get_added (self) || !chess_added_puzzles_find (self->added, id, &found))
    return FALSE;

  *puzzle = found;
  return TRUE;
}

typedef struct
{
  ChessSkill skill;
  ChessPuzzleSkipFunc skip;
  gpointer user_data;
  int bands[2 * NEAR_BANDS + 1]; /* those being drawn from */
  int n_bands;
} Pick;

static guint
count_band (ChessPuzzleSet *self, ChessSkill skill, int band)
{
  return get_shipped_bands (self)->counts[skill][band] +
         get_added_bands (self)->counts[skill][band];
}

static gboolean
is_skipped (const Pick *pick, const char *id)
{
  return pick->skip && pick->skip (id, pick->user_data);
}

/* @place counts through the bands of @pick: in each, the shipped puzzles and then the added. */
static gboolean
try_place (ChessPuzzleSet *self, const Pick *pick, guint64 place, ChessPuzzle *puzzle)
{
  const int *band = pick->bands;
  const ChessPuzzleRow *row;
  guint n_shipped;

  for (; place >= count_band (self, pick->skill, *band); band++)
    place -= count_band (self, pick->skill, *band);

  n_shipped = get_shipped_bands (self)->counts[pick->skill][*band];
  if (place >= n_shipped)
    return !is_skipped (pick, chess_added_puzzles_get_id (self->added, pick->skill, *band,
                                                          place - n_shipped)) &&
           chess_added_puzzles_get (self->added, pick->skill, *band, place - n_shipped, puzzle);

  row = chess_shipped_puzzles_get (self->shipped, pick->skill, *band, place);
  return !is_skipped (pick, row->id) &&
         chess_puzzle_row_parse (row, puzzle) == CHESS_PUZZLE_FAULT_NONE;
}

static gboolean
try_bands (ChessPuzzleSet *self, const Pick *pick, GRand *rand, ChessPuzzle *puzzle)
{
  guint64 count = 0, start;

  for (int i = 0; i < pick->n_bands; i++)
    count += count_band (self, pick->skill, pick->bands[i]);
  start = count > 0 ? g_rand_int (rand) : 0;
  for (guint64 i = 0; i < count; i++)
    if (try_place (self, pick, (start + i) % count, puzzle))
      return TRUE;
  return FALSE;
}

gboolean
chess_puzzle_set_pick (ChessPuzzleSet *self,
                       ChessSkill skill,
                       int rating,
                       ChessPuzzleSkipFunc skip,
                       gpointer user_data,
                       GRand *rand,
                       ChessPuzzle *puzzle)
{
  Pick pick = { skill, skip, user_data };
  int middle = chess_band_of (rating);
  ChessPuzzle found;

  g_return_val_if_fail (CHESS_IS_PUZZLE_SET (self), FALSE);
  g_return_val_if_fail (skill < CHESS_N_SKILLS, FALSE);

  for (int distance = 0; distance < CHESS_N_BANDS; distance++)
    {
      if (middle - distance >= 0)
        pick.bands[pick.n_bands++] = middle - distance;
      if (distance > 0 && middle + distance < CHESS_N_BANDS)
        pick.bands[pick.n_bands++] = middle + distance;
      if (distance < NEAR_BANDS)
        continue;
      if (try_bands (self, &pick, rand, &found))
        {
          *puzzle = found;
          return TRUE;
        }
      pick.n_bands = 0;
    }
  return FALSE;
}

guint
chess_puzzle_set_count (ChessPuzzleSet *self, ChessSkill skill)
{
  g_return_val_if_fail (CHESS_IS_PUZZLE_SET (self), 0);
  g_return_val_if_fail (skill < CHESS_N_SKILLS, 0);

  return chess_bands_count (get_shipped_bands (self), skill, CHESS_N_BANDS) +
         chess_bands_count (get_added_bands (self), skill, CHESS_N_BANDS);
}

guint
chess_puzzle_set_count_added (ChessPuzzleSet *self)
{
  g_return_val_if_fail (CHESS_IS_PUZZLE_SET (self), 0);

  return chess_bands_count (get_added_bands (self), CHESS_SKILL_NONE, CHESS_N_BANDS);
}

void
chess_puzzle_set_foreach_shipped (ChessPuzzleSet *self,
                                  ChessSkill skill,
                                  ChessPuzzleFunc func,
                                  gpointer user_data)
{
  guint count;

  g_return_if_fail (CHESS_IS_PUZZLE_SET (self));
  g_return_if_fail (skill < CHESS_N_SKILLS);

  count = chess_bands_count (get_shipped_bands (self), skill, CHESS_N_BANDS);
  for (guint place = 0; place < count; place++)
    {
      const ChessPuzzleRow *row = chess_shipped_puzzles_get (self->shipped, skill, 0, place);
      ChessPuzzle puzzle;

      if (chess_puzzle_row_parse (row, &puzzle) == CHESS_PUZZLE_FAULT_NONE &&
          !func (&puzzle, user_data))
        break;
    }
}

typedef struct
{
  GFile *file;
  ChessPuzzleProgressFunc progress;
  gpointer progress_data;
  gint64 last_progress;     /* the worker's */
  ChessPuzzleReport report; /* the worker's until it ends */
} Addition;

typedef struct
{
  GTask *task;
  double fraction;
  guint n_rows;
} Progress;

static void
addition_free (gpointer data)
{
  Addition *addition = data;

  g_object_unref (addition->file);
  g_free (addition);
}

static gboolean
deliver_progress_cb (gpointer data)
{
  g_autofree Progress *progress = data;
  g_autoptr (GTask) task = progress->task;
  Addition *addition = g_task_get_task_data (task);

  if (!g_task_get_completed (task) && !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    addition->progress (progress->fraction, progress->n_rows, addition->progress_data);
  return G_SOURCE_REMOVE;
}

static void
send_progress_cb (double fraction, guint n_rows, gpointer task)
{
  Addition *addition = g_task_get_task_data (task);
  g_autoptr (GSource) source = NULL;
  gint64 now = g_get_monotonic_time ();

  if (!addition->progress || now < addition->last_progress + PROGRESS_INTERVAL)
    return;
  addition->last_progress = now;

  /* At the task's own priority, it comes before the result. */
  source = g_idle_source_new ();
  g_source_set_priority (source, g_task_get_priority (task));
  g_source_set_callback (
      source, deliver_progress_cb,
      g_memdup2 (&(Progress){ g_object_ref (task), fraction, n_rows }, sizeof (Progress)), NULL);
  g_source_attach (source, g_task_get_context (task));
}

/* Runs on a worker thread, so it reads only the directory, which never changes. */
static void
add_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Addition *addition = data;
  GError *error = NULL;

  if (chess_puzzle_import (CHESS_PUZZLE_SET (source)->directory, addition->file, cancellable,
                           send_progress_cb, task, &addition->report, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
chess_puzzle_set_add_async (ChessPuzzleSet *self,
                            GFile *file,
                            GCancellable *cancellable,
                            ChessPuzzleProgressFunc progress,
                            gpointer progress_data,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Addition *addition;

  g_return_if_fail (CHESS_IS_PUZZLE_SET (self));
  g_return_if_fail (self->directory != NULL);
  g_return_if_fail (G_IS_FILE (file));

  addition = g_new0 (Addition, 1);
  addition->file = g_object_ref (file);
  addition->progress = progress;
  addition->progress_data = progress_data;

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, chess_puzzle_set_add_async);
  g_task_set_task_data (task, addition, addition_free);

  /* A Cancel that comes once the puzzles are in must not be reported as if it had worked. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, add_worker);
}

gboolean
chess_puzzle_set_add_finish (ChessPuzzleSet *self,
                             GAsyncResult *result,
                             ChessPuzzleReport *report,
                             GError **error)
{
  Addition *addition;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  addition = g_task_get_task_data (G_TASK (result));
  *report = addition->report;
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  /* Another program may have added those that this file found there already. */
  g_clear_pointer (&self->added, chess_added_puzzles_free);
  self->looked_for_added = FALSE;
  g_signal_emit (self, signals[CHANGED], 0);
  return TRUE;
}
