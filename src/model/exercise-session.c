#include "model/exercise-session.h"

#include "core/notation.h"
#include "model/step-source.h"

/* How long an answer that was shown is taken to be remembered: until it is due for practice. */
#define SHOWN_SECONDS ((gint64) 16 * 3600)

/* A longer wait for an answer is a break, and is not counted as thought. */
#define MAX_THINKING_TIME (3 * G_TIME_SPAN_MINUTE)

#define MAX_WRONG_LENGTH 500

/* How an exercise first went in this session. */
typedef enum
{
  OUTCOME_OPEN,
  OUTCOME_SOLVED,
  OUTCOME_HELPED,
  OUTCOME_MISSED,
} Outcome;

struct _ChessExerciseSession
{
  GObject parent_instance;

  ChessCoach *coach;
  ChessLearner *learner;
  ChessExerciseSource *source;
  GPtrArray *exercises; /* of ChessExercise, as far as they are created */
  GArray *outcomes;     /* an Outcome for each */
  guint count;          /* 0 for no end */
  guint index;
  GCancellable *preparing;

  /* The try. */
  ChessRunner *runner;
  GCancellable *judging;
  ChessAnswer answer;
  ChessFeedback *feedback;
  GString *wrong;
  gboolean unrecorded; /* it has had an answer, and is not yet an attempt */
  GTimeSpan duration;
  gint64 last_event;
};

G_DEFINE_FINAL_TYPE (ChessExerciseSession, chess_exercise_session, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  N_PROPS,
};

enum
{
  STARTED,
  ANSWERED,
  FINISHED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static ChessExerciseSourceInterface *
get_iface (ChessExerciseSession *self)
{
  return CHESS_EXERCISE_SOURCE_GET_IFACE (self->source);
}

static ChessExercise *
get_exercise (ChessExerciseSession *self)
{
  return self->exercises->pdata[self->index];
}

/* Solving an exercise makes up for a miss in part, and nothing else changes an outcome. */
static void
note_outcome (ChessExerciseSession *self, Outcome outcome)
{
  Outcome *noted = &g_array_index (self->outcomes, Outcome, self->index);

  if (*noted == OUTCOME_OPEN || (*noted == OUTCOME_MISSED && outcome == OUTCOME_HELPED))
    *noted = outcome;
}

static void
count_time (ChessExerciseSession *self)
{
  gint64 now = g_get_monotonic_time ();

  self->duration += MIN (now - self->last_event, MAX_THINKING_TIME);
  self->last_event = now;
}

static ChessAttemptResult
get_result (const ChessRunner *runner)
{
  if (chess_runner_get_stars (runner) > 0)
    return chess_runner_is_unaided (runner) ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_HELPED;
  return chess_runner_get_slips (runner)->answer_shown ? CHESS_ATTEMPT_FAILED : CHESS_ATTEMPT_LEFT;
}

/* A step is played again for better stars. Whoever has solved anything else knows its answer. */
static gboolean
is_spent (const ChessExercise *exercise)
{
  return exercise->kind != CHESS_ATTEMPT_STEP && exercise->progress.stars > 0;
}

static void
record_attempt (ChessExerciseSession *self)
{
  ChessExercise *exercise = get_exercise (self);
  const ChessSlips *slips = chess_runner_get_slips (self->runner);
  g_autofree char *skills = chess_skill_set_dup_ids (exercise->step->skills);
  ChessAttempt attempt = {
    .kind = exercise->kind,
    .mode = exercise->mode,
    .rating = exercise->rating,
    .item = exercise->item,
    .skills = skills,
    .result = get_result (self->runner),
    .wrong_moves = self->wrong->str,
    .slips = slips->count,
    .hints = slips->hints,
    .answer_shown = slips->answer_shown,
    .stars = chess_runner_get_stars (self->runner),
    .time = g_get_real_time () / G_USEC_PER_SEC,
  };

  count_time (self);
  attempt.duration = self->duration / G_TIME_SPAN_MILLISECOND;
  self->unrecorded = FALSE;
  exercise->done |= attempt.stars > 0;
  if (is_spent (exercise))
    return;

  chess_progress_add_attempt (&exercise->progress, &attempt);
  if (exercise->item != NULL)
    chess_learner_record_attempt (self->learner, &attempt);
  if (exercise->review != NULL)
    chess_game_review_add_try (exercise->review, exercise->ply, &attempt);
}

static void
note_wrong (ChessExerciseSession *self, const char *text)
{
  if (self->wrong->len < MAX_WRONG_LENGTH)
    g_string_append_printf (self->wrong, "%s%s", self->wrong->len > 0 ? " " : "", text);
}

/* A move in coordinates, a square, or the number of a choice. */
static char *
name_answer (const ChessAnswer *answer, const ChessSetup *setup)
{
  char move[CHESS_MOVE_TEXT_SIZE];

  if (answer->kind == CHESS_ANSWER_MOVE)
    return g_strdup (chess_setup_write_coordinates (setup, answer->move, move));
  if (answer->kind == CHESS_ANSWER_SQUARE)
    return g_strdup (chess_square_name (answer->square));
  return g_strdup_printf ("%d", answer->choice + 1);
}

static void
take_feedback (ChessExerciseSession *self, ChessFeedback *feedback, const ChessSetup *before)
{
  g_clear_object (&self->judging);
  g_clear_pointer (&self->feedback, chess_feedback_free);
  self->feedback = feedback;
  if (feedback->kind == CHESS_FEEDBACK_IGNORED)
    return;

  if (feedback->kind == CHESS_FEEDBACK_WRONG)
    {
      g_autofree char *name = name_answer (&self->answer, before);

      note_wrong (self, name);
    }
  count_time (self);
  self->unrecorded = TRUE;
  if (feedback->kind == CHESS_FEEDBACK_WRONG || feedback->kind == CHESS_FEEDBACK_HINT)
    note_outcome (self, OUTCOME_MISSED);
  else if (feedback->kind == CHESS_FEEDBACK_RIGHT)
    {
      if (!chess_runner_get_slips (self->runner)->answer_shown)
        note_outcome (self,
                      chess_runner_is_unaided (self->runner) ? OUTCOME_SOLVED : OUTCOME_HELPED);
      record_attempt (self);
    }
  g_signal_emit (self, signals[ANSWERED], 0, feedback);
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessExerciseSession) self = data;
  ChessSetup before;

  if (g_task_had_error (G_TASK (result)))
    return;

  before = chess_runner_get_scene (self->runner)->setup;
  take_feedback (self, chess_runner_submit_finish (self->runner, result, NULL), &before);
}

static void
chess_exercise_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessExerciseSession *self = CHESS_EXERCISE_SESSION (object);

  g_value_set_string (value, get_iface (self)->get_title (self->source));
}

static void
chess_exercise_session_dispose (GObject *object)
{
  ChessExerciseSession *self = CHESS_EXERCISE_SESSION (object);

  chess_exercise_session_stop (self);
  g_clear_object (&self->coach);
  g_clear_object (&self->learner);
  g_clear_object (&self->source);

  G_OBJECT_CLASS (chess_exercise_session_parent_class)->dispose (object);
}

static void
chess_exercise_session_finalize (GObject *object)
{
  ChessExerciseSession *self = CHESS_EXERCISE_SESSION (object);

  g_clear_pointer (&self->feedback, chess_feedback_free);
  g_ptr_array_unref (self->exercises);
  g_array_unref (self->outcomes);
  g_string_free (self->wrong, TRUE);

  G_OBJECT_CLASS (chess_exercise_session_parent_class)->finalize (object);
}

static void
chess_exercise_session_class_init (ChessExerciseSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_exercise_session_get_property;
  object_class->dispose = chess_exercise_session_dispose;
  object_class->finalize = chess_exercise_session_finalize;

  properties[PROP_TITLE] =
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STARTED] = g_signal_new ("started", CHESS_TYPE_EXERCISE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[ANSWERED] = g_signal_new ("answered", CHESS_TYPE_EXERCISE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[FINISHED] = g_signal_new ("finished", CHESS_TYPE_EXERCISE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_exercise_session_init (ChessExerciseSession *self)
{
  self->exercises = g_ptr_array_new_with_free_func ((GDestroyNotify) chess_exercise_free);
  self->outcomes = g_array_new (FALSE, TRUE, sizeof (Outcome));
  self->wrong = g_string_new (NULL);
}

static gboolean
add_exercise (ChessExerciseSession *self)
{
  ChessExercise *exercise = get_iface (self)->create (self->source, self->exercises->len);

  if (exercise == NULL)
    return FALSE;
  g_ptr_array_add (self->exercises, exercise);
  g_array_set_size (self->outcomes, self->exercises->len);
  return TRUE;
}

ChessExerciseSession *
chess_exercise_session_new (ChessModel *model, ChessExerciseSource *source)
{
  ChessExerciseSession *self = g_object_new (CHESS_TYPE_EXERCISE_SESSION, NULL);

  self->coach = g_object_ref (chess_model_get_coach (model));
  self->learner = g_object_ref (chess_model_get_learner (model));
  self->source = g_object_ref (source);
  self->count = get_iface (self)->count (source);
  for (guint i = 0; get_iface (self)->prepare == NULL && i < self->count; i++)
    add_exercise (self);
  g_signal_connect_object (model, "closing", G_CALLBACK (chess_exercise_session_stop), self,
                           G_CONNECT_SWAPPED);
  return self;
}

ChessExerciseSession *
chess_exercise_session_new_for_lesson (ChessModel *model,
                                       ChessCourseProgress *progress,
                                       const ChessLesson *lesson)
{
  g_autoptr (ChessExerciseSource) source = chess_step_source_new (progress, lesson, lesson->steps);

  return chess_exercise_session_new (model, source);
}

ChessExerciseSession *
chess_exercise_session_new_for_practice (ChessModel *model, ChessCourseProgress *progress)
{
  g_autoptr (GPtrArray) due =
      chess_course_progress_list_due (progress, g_get_real_time () / G_USEC_PER_SEC);
  g_autoptr (ChessExerciseSource) source = chess_step_source_new (progress, NULL, due);

  return due->len > 0 ? chess_exercise_session_new (model, source) : NULL;
}

ChessExerciseSession *
chess_exercise_session_new_for_review (ChessGameReview *review, const int *plies, int count)
{
  g_autoptr (ChessExerciseSource) source = chess_step_source_new_for_review (review, plies, count);

  return chess_exercise_session_new (chess_game_review_get_model (review), source);
}

ChessLearner *
chess_exercise_session_get_learner (ChessExerciseSession *self)
{
  return self->learner;
}

const ChessLesson *
chess_exercise_session_get_lesson (ChessExerciseSession *self)
{
  return CHESS_IS_STEP_SOURCE (self->source)
             ? chess_step_source_get_lesson (CHESS_STEP_SOURCE (self->source))
             : NULL;
}

guint
chess_exercise_session_count_steps (ChessExerciseSession *self)
{
  return self->count;
}

gboolean
chess_exercise_session_is_done (ChessExerciseSession *self, guint index)
{
  return index < self->exercises->len && ((ChessExercise *) self->exercises->pdata[index])->done;
}

ChessExerciseSummary
chess_exercise_session_get_summary (ChessExerciseSession *self)
{
  ChessExerciseSummary summary = { .count = MAX (self->count, self->outcomes->len) };

  for (guint i = 0; i < self->outcomes->len; i++)
    {
      Outcome outcome = g_array_index (self->outcomes, Outcome, i);

      summary.solved += outcome == OUTCOME_SOLVED;
      summary.helped += outcome == OUTCOME_HELPED;
      summary.missed += outcome == OUTCOME_MISSED;
    }
  return summary;
}

/* What earlier tries have already cost, so that starting again gains nothing. */
static ChessSlips
get_earlier_slips (const ChessExercise *exercise)
{
  const ChessProgress *progress = &exercise->progress;
  gint64 since_shown = g_get_real_time () / G_USEC_PER_SEC - progress->shown;

  return (ChessSlips){ .count = is_spent (exercise) ? progress->slips : progress->open_slips,
                       .hints = progress->open_hints,
                       .answer_shown = ABS (since_shown) < SHOWN_SECONDS };
}

static void
begin_try (ChessExerciseSession *self, guint index)
{
  ChessExercise *exercise;

  self->index = index;
  exercise = get_exercise (self);
  self->runner = chess_runner_new (exercise->step);
  chess_runner_set_earlier_slips (self->runner, get_earlier_slips (exercise));
  g_string_truncate (self->wrong, 0);
  self->duration = 0;
  self->last_event = g_get_monotonic_time ();

  if (get_iface (self)->started != NULL)
    get_iface (self)->started (self->source, exercise);
  if (exercise->step->kind == CHESS_STEP_SHOW)
    {
      exercise->done = TRUE;
      chess_learner_mark_done (self->learner, exercise->item,
                               chess_runner_get_stars (self->runner));
    }
  g_signal_emit (self, signals[STARTED], 0);
}

static void
prepared_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessExerciseSession *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->preparing);
  if (add_exercise (self))
    begin_try (self, self->exercises->len - 1);
  else
    {
      self->count = self->exercises->len;
      chess_exercise_session_finish (self);
    }
}

gboolean
chess_exercise_session_can_start (ChessExerciseSession *self, guint index)
{
  return index <= self->exercises->len && (index < self->count || self->count == 0);
}

void
chess_exercise_session_start (ChessExerciseSession *self, guint index)
{
  g_return_if_fail (chess_exercise_session_can_start (self, index));

  chess_exercise_session_stop (self);
  if (index < self->exercises->len)
    {
      begin_try (self, index);
      return;
    }

  self->preparing = g_cancellable_new ();
  get_iface (self)->prepare (self->source, self->exercises->len,
                             g_task_new (self->source, self->preparing, prepared_cb, self));
}

void
chess_exercise_session_recall (ChessExerciseSession *self, guint index)
{
  for (guint i = 0; i < self->exercises->len; i++)
    {
      const ChessExercise *exercise = self->exercises->pdata[i];
      Outcome *outcome = &g_array_index (self->outcomes, Outcome, i);

      if (exercise->progress.stars == 3)
        *outcome = OUTCOME_SOLVED;
      else if (i < index)
        *outcome = exercise->progress.stars > 0 ? OUTCOME_HELPED : OUTCOME_MISSED;
    }
}

void
chess_exercise_session_next (ChessExerciseSession *self)
{
  if (self->preparing != NULL)
    return;

  if (self->runner != NULL && chess_runner_get_stars (self->runner) == 0)
    {
      self->unrecorded = TRUE;
      note_outcome (self, OUTCOME_MISSED);
    }

  if (self->count == 0 || self->index + 1 < self->count)
    chess_exercise_session_start (self, self->index + 1);
  else
    chess_exercise_session_finish (self);
}

void
chess_exercise_session_make_last (ChessExerciseSession *self)
{
  self->count = self->exercises->len;
}

void
chess_exercise_session_finish (ChessExerciseSession *self)
{
  chess_exercise_session_stop (self);
  g_signal_emit (self, signals[FINISHED], 0);
}

void
chess_exercise_session_stop (ChessExerciseSession *self)
{
  g_cancellable_cancel (self->preparing);
  g_clear_object (&self->preparing);
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
  if (self->unrecorded)
    record_attempt (self);
  g_clear_pointer (&self->runner, chess_runner_free);
}

guint
chess_exercise_session_get_index (ChessExerciseSession *self)
{
  return self->index;
}

const ChessStep *
chess_exercise_session_get_step (ChessExerciseSession *self)
{
  return self->exercises->len > 0 ? get_exercise (self)->step : NULL;
}

const ChessRunner *
chess_exercise_session_get_runner (ChessExerciseSession *self)
{
  return self->runner;
}

gboolean
chess_exercise_session_is_ready (ChessExerciseSession *self)
{
  return self->runner != NULL && self->judging == NULL;
}

/* Fair play's refusal stands in for the help that was asked for, and costs nothing. */
static void
refuse_help (ChessExerciseSession *self, const GError *error)
{
  g_clear_object (&self->judging);
  g_clear_pointer (&self->feedback, chess_feedback_free);
  self->feedback = chess_feedback_new (CHESS_FEEDBACK_HINT);
  self->feedback->text = g_strdup (error->message);
  g_signal_emit (self, signals[ANSWERED], 0, self->feedback);
}

static void
retried_cb (GObject *coach, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChessExerciseSession) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree ChessReviewedMove *verdict = NULL;
  ChessAnswer answer = self->answer;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  answer.verdict = verdict = chess_coach_retry_finish (CHESS_COACH (coach), result, &error);
  if (verdict != NULL)
    take_feedback (self, chess_runner_submit (self->runner, &answer),
                   &get_exercise (self)->step->start.setup);
  else
    refuse_help (self, error);
}

void
chess_exercise_session_submit (ChessExerciseSession *self, ChessAnswer answer)
{
  g_autoptr (GError) error = NULL;
  ChessExercise *exercise;

  if (!chess_exercise_session_is_ready (self))
    return;

  exercise = get_exercise (self);
  self->answer = answer;
  self->judging = g_cancellable_new ();
  if ((answer.kind == CHESS_ANSWER_HINT || exercise->step->is_puzzle) &&
      !chess_coach_check (self->coach, NULL, &error))
    refuse_help (self, error);
  else if (answer.kind == CHESS_ANSWER_MOVE && exercise->review != NULL)
    chess_coach_retry_async (self->coach, chess_game_review_get_findings (exercise->review),
                             exercise->ply, answer.move, self->judging, retried_cb,
                             g_object_ref (self));
  else
    chess_runner_submit_async (self->runner, &answer, self->judging, judged_cb,
                               g_object_ref (self));
}

static const char *
name_square (ChessSquare square)
{
  return square != CHESS_NO_SQUARE ? chess_square_name (square) : "--";
}

void
chess_exercise_session_refuse (ChessExerciseSession *self, const ChessMoveAttempt *move)
{
  g_autofree char *name = g_strconcat (name_square (move->from), name_square (move->to), NULL);

  if (!chess_exercise_session_is_ready (self) ||
      chess_runner_get_wants (self->runner) != CHESS_WANTS_MOVE)
    return;

  chess_runner_refuse (self->runner);
  note_wrong (self, name);
  count_time (self);
  self->unrecorded = TRUE;
}
