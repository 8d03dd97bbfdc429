#include "model/game-review.h"

#include "core/notation.h"

typedef struct
{
  ChessProgress tries;
  gboolean found;
} Practice;

struct _ChessGameReview
{
  GObject parent_instance;

  ChessModel *model;
  ChessLearner *learner;
  ChessGame *game; /* may be NULL */
  ChessHistory *history;
  GArray *helped; /* of int */
  ChessColor side;
  gboolean both_sides;

  double fraction;
  ChessReview *findings;
  Practice *practice; /* for each move */
};

G_DEFINE_FINAL_TYPE (ChessGameReview, chess_game_review, G_TYPE_OBJECT)

enum
{
  PROP_FRACTION = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint tried_signal;

static void
chess_game_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, CHESS_GAME_REVIEW (object)->fraction);
}

static void
chess_game_review_finalize (GObject *object)
{
  ChessGameReview *self = CHESS_GAME_REVIEW (object);

  g_clear_object (&self->game);
  g_object_unref (self->learner);
  g_object_unref (self->model);
  chess_history_free (self->history);
  g_array_unref (self->helped);
  g_clear_pointer (&self->findings, chess_review_free);
  g_free (self->practice);

  G_OBJECT_CLASS (chess_game_review_parent_class)->finalize (object);
}

static void
chess_game_review_class_init (ChessGameReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_game_review_get_property;
  object_class->finalize = chess_game_review_finalize;

  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  tried_signal = g_signal_new ("tried", CHESS_TYPE_GAME_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
chess_game_review_init (ChessGameReview *self)
{
  self->helped = g_array_new (FALSE, FALSE, sizeof (int));
  self->both_sides = TRUE;
}

ChessGameReview *
chess_game_review_new_for_history (ChessModel *model, const ChessHistory *history)
{
  ChessGameReview *self = g_object_new (CHESS_TYPE_GAME_REVIEW, NULL);

  self->model = g_object_ref (model);
  self->learner = g_object_ref (chess_model_get_learner (model));
  self->history = chess_history_dup (history);
  self->practice = g_new0 (Practice, chess_history_get_length (history));
  return self;
}

ChessGameReview *
chess_game_review_new (ChessModel *model, ChessGame *game)
{
  const ChessRecord *record = chess_game_get_record (game);
  ChessGameReview *self = chess_game_review_new_for_history (model, record->history);

  self->game = g_object_ref (game);
  self->side = chess_record_get_home_color (record);
  self->both_sides = chess_record_count_humans (record) != 1;
  g_array_append_vals (self->helped, record->helped->data, record->helped->len);
  return self;
}

/* NULL unless the game is in the learner's library. */
static const char *
get_stored_id (ChessGameReview *self)
{
  const char *id = self->game != NULL ? chess_game_get_record (self->game)->id : NULL;

  if (id == NULL ||
      chess_library_lookup (chess_learner_get_library (self->learner), id) != self->game)
    return NULL;
  return id;
}

static const ChessSetup *
get_setup (ChessGameReview *self, int ply)
{
  return &chess_history_get_position (self->history, ply)->setup;
}

/* Where two people played at this computer, nothing says whose errors are the learner's. */
static gboolean
is_own_move (ChessGameReview *self, int ply)
{
  return get_stored_id (self) != NULL && !self->both_sides &&
         get_setup (self, ply)->turn == self->side;
}

/* Its id follows from what it is, so a second review adds nothing, even on another computer. */
static void
record_error (ChessGameReview *self, int ply)
{
  ChessSkill skill = chess_review_get_move (self->findings, ply)->reason.skill;
  char text[CHESS_MOVE_TEXT_SIZE];
  const char *move = chess_setup_write_coordinates (
      get_setup (self, ply), chess_history_get_move (self->history, ply), text);
  g_autofree char *item = chess_game_review_dup_item (self, ply);
  g_autofree char *id = g_strjoin ("/", item, move, NULL);
  ChessAttempt attempt = {
    .id = id,
    .kind = CHESS_ATTEMPT_MISTAKE,
    .item = item,
    .skills = skill != CHESS_SKILL_NONE ? chess_skill_to_string (skill) : NULL,
    .result = CHESS_ATTEMPT_FAILED,
    .wrong_moves = move,
  };

  chess_learner_record_attempt (self->learner, &attempt);
}

static void
store (ChessGameReview *self, const char *id)
{
  char *text = chess_review_write (self->findings);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (text, strlen (text), free, text);

  for (int ply = 0; ply < chess_history_get_length (self->history); ply++)
    if (is_own_move (self, ply) &&
        chess_reviewed_move_is_plain_error (chess_review_get_move (self->findings, ply)))
      record_error (self, ply);
  chess_library_save_review (chess_learner_get_library (self->learner), id, bytes);
}

static void
progress_cb (double fraction, gpointer task)
{
  ChessGameReview *self = g_task_get_source_object (task);

  self->fraction = fraction;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FRACTION]);
}

static void
reviewed_cb (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessGameReview *self = g_task_get_source_object (task);
  GError *error = NULL;

  self->findings = chess_coach_review_finish (CHESS_COACH (coach), result, &error);
  if (self->findings == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  if (get_stored_id (self) != NULL)
    store (self, get_stored_id (self));
  g_task_return_boolean (task, TRUE);
}

/* Takes @task. */
static void
ask_coach (ChessGameReview *self, GTask *task)
{
  chess_coach_review_async (chess_model_get_coach (self->model), self->game, self->history,
                            g_task_get_cancellable (task), progress_cb, reviewed_cb, task);
}

/* A stored review that cannot be read, or that the game has outgrown, is simply made again. */
static void
read_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ChessGameReview *self = g_task_get_source_object (task);
  g_autoptr (GBytes) bytes =
      chess_library_load_review_finish (CHESS_LIBRARY (library), result, NULL);

  if (bytes != NULL && g_bytes_get_size (bytes) > 0 &&
      chess_coach_check (chess_model_get_coach (self->model), self->game, NULL))
    {
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      self->findings = chess_review_read (self->history, text);
    }

  if (self->findings != NULL)
    g_task_return_boolean (task, TRUE);
  else
    ask_coach (self, g_steal_pointer (&task));
}

void
chess_game_review_load_async (ChessGameReview *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, chess_game_review_load_async);
  if (get_stored_id (self) != NULL)
    chess_library_load_review_async (chess_learner_get_library (self->learner),
                                     get_stored_id (self), cancellable, read_cb, task);
  else
    ask_coach (self, task);
}

gboolean
chess_game_review_load_finish (ChessGameReview *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

ChessModel *
chess_game_review_get_model (ChessGameReview *self)
{
  return self->model;
}

const ChessHistory *
chess_game_review_get_history (ChessGameReview *self)
{
  return self->history;
}

ChessColor
chess_game_review_get_side (ChessGameReview *self)
{
  return self->side;
}

gboolean
chess_game_review_has_both_sides (ChessGameReview *self)
{
  return self->both_sides;
}

const ChessReview *
chess_game_review_get_findings (ChessGameReview *self)
{
  return self->findings;
}

ChessStory
chess_game_review_tell (ChessGameReview *self, ChessColor side)
{
  return chess_story_tell (self->findings, side, (const int *) self->helped->data,
                           (int) self->helped->len);
}

int
chess_game_review_list_moments (ChessGameReview *self, int plies[CHESS_REVIEW_MAX_MOMENTS])
{
  return chess_review_list_moments (self->findings, self->side, self->both_sides, plies);
}

int
chess_game_review_count_moves (ChessGameReview *self, ChessColor side, int *n_good)
{
  int count = 0;

  *n_good = 0;
  for (int ply = 0; ply < chess_history_get_length (self->history); ply++)
    if (get_setup (self, ply)->turn == side)
      {
        count++;
        *n_good += chess_review_get_move (self->findings, ply)->verdict == CHESS_VERDICT_GOOD;
      }
  return count;
}

gboolean
chess_game_review_was_helped (ChessGameReview *self, int ply)
{
  for (guint i = 0; i < self->helped->len; i++)
    if (g_array_index (self->helped, int, i) == ply)
      return TRUE;
  return FALSE;
}

char *
chess_game_review_dup_item (ChessGameReview *self, int ply)
{
  if (is_own_move (self, ply))
    return g_strdup_printf ("%s/%d", get_stored_id (self), ply);
  return g_strdup_printf (CHESS_FOREIGN_ERROR_PREFIX "%016" G_GINT64_MODIFIER "x/%d",
                          (guint64) chess_setup_hash (get_setup (self, ply)), ply);
}

const ChessProgress *
chess_game_review_get_tries (ChessGameReview *self, int ply)
{
  return &self->practice[ply].tries;
}

void
chess_game_review_add_try (ChessGameReview *self, int ply, const ChessAttempt *attempt)
{
  Practice *practice = &self->practice[ply];
  const ChessProgress *before = &practice->tries;

  practice->found |= attempt->stars > 0 && attempt->hints == 0 && before->stars == 0 &&
                     before->open_hints == 0 && before->shown == 0;
  chess_progress_add_attempt (&practice->tries, attempt);
  g_signal_emit (self, tried_signal, 0);
}

void
chess_game_review_reveal (ChessGameReview *self, int ply)
{
  self->practice[ply].tries.shown = g_get_real_time () / G_USEC_PER_SEC;
}

gboolean
chess_game_review_would_spoil (ChessGameReview *self, int ply)
{
  const ChessProgress *tries = &self->practice[ply].tries;
  int moments[CHESS_REVIEW_MAX_MOMENTS];
  int count = chess_game_review_list_moments (self, moments);

  for (int i = 0; i < count && tries->stars == 0 && tries->shown == 0; i++)
    if (moments[i] == ply)
      return chess_advice_is_missed (&chess_review_get_move (self->findings, ply)->reason);
  return FALSE;
}

gboolean
chess_game_review_was_found (ChessGameReview *self, int ply)
{
  return self->practice[ply].found;
}
