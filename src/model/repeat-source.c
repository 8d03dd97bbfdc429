#include "model/repeat-source.h"

#include <glib/gi18n.h>

#include "model/dossier.h"
#include "model/puzzle-source.h"
#include "model/step-source.h"

/* Either a step or a repeat, whose item is its own. */
typedef struct
{
  const ChessStep *step;
  ChessRepeat repeat;
} Entry;

struct _ChessRepeatSource
{
  GObject parent_instance;

  ChessModel *model;
  ChessLearner *learner;
  ChessCourseProgress *course;
  ChessRepeatKinds kinds;
  GArray *entries; /* of Entry */

  ChessGameReview *review; /* of the error that was prepared last; NULL if its game is gone */
  ChessPuzzlePicker picker;
};

static void source_init (ChessExerciseSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessRepeatSource,
                               chess_repeat_source,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_EXERCISE_SOURCE, source_init))

static gboolean
is_own_position (const ChessRepeat *repeat)
{
  return repeat->kind == CHESS_ATTEMPT_MISTAKE && !repeat->fresh;
}

static void
clear_entry (gpointer data)
{
  g_free (((Entry *) data)->repeat.item);
}

static GArray *
list_entries (ChessLearner *learner, ChessCourseProgress *course, ChessRepeatKinds kinds)
{
  gint64 tonight = chess_find_end_of_day (g_get_real_time () / G_USEC_PER_SEC);
  g_autoptr (GPtrArray) steps = chess_course_progress_list_due (course, tonight);
  g_autoptr (GPtrArray) repeats = chess_schedule_list_due (
      chess_attempt_log_get_schedule (chess_learner_get_log (learner)), tonight);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, clear_entry);
  for (guint i = 0; kinds & CHESS_REPEATS_STEPS && i < steps->len; i++)
    g_array_append_vals (entries, &(Entry){ steps->pdata[i] }, 1);
  for (guint i = 0; i < repeats->len; i++)
    {
      Entry entry = { .repeat = *(ChessRepeat *) repeats->pdata[i] };

      if (kinds &
          (is_own_position (&entry.repeat) ? CHESS_REPEATS_MISTAKES : CHESS_REPEATS_PUZZLES))
        {
          entry.repeat.item = g_strdup (entry.repeat.item);
          g_array_append_val (entries, entry);
        }
    }
  return entries;
}

static gboolean
is_among (const Entry *entry, GHashTable *items)
{
  return g_hash_table_contains (items, entry->step != NULL ? entry->step->key : entry->repeat.item);
}

static int
compare_tried (gconstpointer a, gconstpointer b, gpointer tried)
{
  return is_among (a, tried) - is_among (b, tried);
}

/* What was skipped or given up today is still due, and must not hold up the rest. */
static void
put_tried_last (GArray *entries, ChessLearner *learner)
{
  const GPtrArray *attempts = chess_attempt_log_get_attempts (chess_learner_get_log (learner));
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);
  gint64 dawn = chess_day_begin (g_get_real_time () / G_USEC_PER_SEC, 0);

  for (guint i = 0; i < attempts->len; i++)
    {
      const ChessAttempt *attempt = attempts->pdata[i];

      if (attempt->time >= dawn && attempt->mode == CHESS_ATTEMPT_MODE_REPEAT)
        g_hash_table_add (tried, (gpointer) attempt->item);
    }
  g_array_sort_with_data (entries, compare_tried, tried);
}

guint
chess_count_repeats (ChessLearner *learner, ChessRepeatKinds kinds)
{
  g_autoptr (ChessCourseProgress) course = chess_course_progress_new (learner);
  g_autoptr (GArray) entries = list_entries (learner, course, kinds);

  return entries->len;
}

static const char *
get_title (ChessExerciseSource *source)
{
  return CHESS_REPEAT_SOURCE (source)->kinds == CHESS_REPEATS_MISTAKES ? _ ("My Mistakes")
                                                                       : _ ("Practise");
}

static guint
get_count (ChessExerciseSource *source)
{
  return CHESS_REPEAT_SOURCE (source)->entries->len;
}

/* The item of an error is "GAME/PLY". NULL if it is not. */
static char *
split_item (const char *item, int *ply)
{
  const char *slash = strrchr (item, '/');
  gint64 number;

  if (slash == NULL || !g_ascii_string_to_signed (slash + 1, 10, 0, G_MAXINT, &number, NULL))
    return NULL;
  *ply = (int) number;
  return g_strndup (item, slash - item);
}

static void
review_loaded_cb (GObject *review, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessRepeatSource *self = g_task_get_source_object (task);

  if (chess_game_review_load_finish (CHESS_GAME_REVIEW (review), result, NULL))
    g_set_object (&self->review, CHESS_GAME_REVIEW (review));
  g_task_return_boolean (task, TRUE);
}

static void
game_opened_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessRepeatSource *self = g_task_get_source_object (task);
  g_autoptr (ChessGame) game = chess_library_open_finish (CHESS_LIBRARY (library), result, NULL);
  g_autoptr (ChessGameReview) review = NULL;

  if (game == NULL || g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  review = chess_game_review_new (self->model, game);
  chess_game_review_load_async (review, g_task_get_cancellable (task), review_loaded_cb,
                                g_object_ref (task));
}

static void
prepare (ChessExerciseSource *source, guint index, GTask *task)
{
  ChessRepeatSource *self = CHESS_REPEAT_SOURCE (source);
  const ChessRepeat *repeat = &g_array_index (self->entries, Entry, index).repeat;
  int ply;
  g_autofree char *game = is_own_position (repeat) ? split_item (repeat->item, &ply) : NULL;

  g_clear_object (&self->review);
  if (game != NULL)
    chess_library_open_async (chess_learner_get_library (self->learner), game,
                              g_task_get_cancellable (task), game_opened_cb, task);
  else
    chess_exercise_source_prepare_at_once (source, index, task);
}

/* NULL if the game is gone, was taken back and played on otherwise, or was one for two. */
static ChessExercise *
create_error (ChessRepeatSource *self, const ChessRepeat *repeat)
{
  int ply = 0;
  g_autofree char *id = split_item (repeat->item, &ply);
  const ChessHistory *game;
  ChessExercise *exercise;

  if (id == NULL || self->review == NULL || chess_game_review_has_both_sides (self->review))
    return NULL;
  game = chess_game_review_get_history (self->review);
  if (ply >= chess_history_get_length (game) ||
      chess_review_get_move (chess_game_review_get_findings (self->review), ply)->verdict ==
          CHESS_VERDICT_GOOD)
    return NULL;

  exercise = chess_exercise_new_for_error (self->review, ply);
  if (ply > 0)
    {
      exercise->step->before = chess_history_get_position (game, ply - 1)->setup;
      exercise->step->start.last_move = chess_history_get_move (game, ply - 1);
    }
  return exercise;
}

static ChessExercise *
create_fresh (ChessRepeatSource *self, ChessSkill skill)
{
  ChessPuzzle puzzle;

  self->picker.ability = chess_attempt_log_get_ability (chess_learner_get_log (self->learner));
  if (!chess_pick_puzzle (&self->picker, chess_skill_set_of (skill), CHESS_DIFFICULTY_NORMAL,
                          &puzzle, &skill))
    return NULL;
  return chess_exercise_new_for_puzzle (&puzzle, CHESS_ATTEMPT_MODE_REPEAT, skill);
}

static ChessExercise *
create_same (ChessRepeatSource *self, const ChessRepeat *repeat)
{
  ChessPuzzle puzzle;

  if (repeat->kind == CHESS_ATTEMPT_MISTAKE)
    return create_error (self, repeat);
  if (!chess_puzzle_set_find (self->picker.puzzles, repeat->item, &puzzle))
    return NULL;
  return chess_exercise_new_for_puzzle (&puzzle, CHESS_ATTEMPT_MODE_REPEAT, repeat->skill);
}

/* A puzzle that is not on this computer, or an error whose game was deleted, would be due for ever.
 * Another puzzle is set in its name. */
static ChessExercise *
create_stand_in (ChessRepeatSource *self, const ChessRepeat *repeat)
{
  ChessExercise *exercise = create_fresh (self, repeat->skill);

  if (exercise == NULL)
    exercise = create_fresh (self, CHESS_SKILL_NONE);
  if (exercise != NULL)
    {
      g_free (exercise->item);
      exercise->item = g_strdup (repeat->item);
      exercise->rating = repeat->rating;
      if (repeat->kind == CHESS_ATTEMPT_MISTAKE)
        exercise->kind = CHESS_ATTEMPT_PRACTICE;
    }
  return exercise;
}

static ChessExercise *
create (ChessExerciseSource *source, guint index)
{
  ChessRepeatSource *self = CHESS_REPEAT_SOURCE (source);
  const Entry *entry = &g_array_index (self->entries, Entry, index);
  ChessExercise *exercise = NULL;

  if (entry->step != NULL)
    return chess_exercise_new_for_step (self->course, entry->step);

  if (entry->repeat.fresh)
    exercise = create_fresh (self, entry->repeat.skill);
  if (exercise == NULL)
    exercise = create_same (self, &entry->repeat);
  if (exercise == NULL)
    exercise = create_stand_in (self, &entry->repeat);
  if (exercise != NULL)
    exercise->mode = CHESS_ATTEMPT_MODE_REPEAT;
  return exercise;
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
chess_repeat_source_finalize (GObject *object)
{
  ChessRepeatSource *self = CHESS_REPEAT_SOURCE (object);

  g_clear_object (&self->review);
  g_array_unref (self->entries);
  g_object_unref (self->course);
  g_object_unref (self->learner);
  g_object_unref (self->model);
  chess_puzzle_picker_clear (&self->picker);

  G_OBJECT_CLASS (chess_repeat_source_parent_class)->finalize (object);
}

static void
chess_repeat_source_class_init (ChessRepeatSourceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_repeat_source_finalize;
}

static void
chess_repeat_source_init (ChessRepeatSource *self)
{
}

ChessExerciseSource *
chess_repeat_source_new (ChessModel *model, ChessRepeatKinds kinds, guint limit)
{
  g_autoptr (ChessRepeatSource) self = g_object_new (CHESS_TYPE_REPEAT_SOURCE, NULL);

  self->model = g_object_ref (model);
  self->learner = g_object_ref (chess_model_get_learner (model));
  self->course = chess_course_progress_new (self->learner);
  self->kinds = kinds;
  chess_puzzle_picker_init (&self->picker, chess_model_get_puzzles (model));
  self->entries = list_entries (self->learner, self->course, kinds);
  put_tried_last (self->entries, self->learner);
  g_array_set_size (self->entries, MIN (self->entries->len, limit));
  return self->entries->len > 0 ? CHESS_EXERCISE_SOURCE (g_steal_pointer (&self)) : NULL;
}
