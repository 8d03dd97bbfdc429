#include "model/exercise-session.h"

#include <glib/gi18n.h>

#include "core/notation.h"
#include "learn/retry.h"

/* How long an answer that was shown is taken to be remembered: until it is due for practice. */
#define SHOWN_SECONDS ((gint64) 16 * 3600)

/* A longer wait for an answer is a break, and is not counted as thought. */
#define MAX_THINKING_TIME (3 * G_TIME_SPAN_MINUTE)

#define MAX_WRONG_LENGTH 500

typedef struct
{
  ChessStep *step;
  char *item;
  ChessProgress progress; /* with this session's attempts */
  gboolean done;
  int ply; /* in a review */
} Exercise;

struct _ChessExerciseSession
{
  GObject parent_instance;

  ChessCoach *coach;
  ChessLearner *learner;
  ChessCourseProgress *course; /* either this, */
  ChessGameReview *review;     /* or this */
  const ChessLesson *lesson;
  GArray *exercises; /* of Exercise */
  guint index;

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

static void
clear_exercise (gpointer data)
{
  Exercise *exercise = data;

  chess_step_unref (exercise->step);
  g_free (exercise->item);
}

static Exercise *
get_exercise (ChessExerciseSession *self)
{
  return &g_array_index (self->exercises, Exercise, self->index);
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

static void
record_attempt (ChessExerciseSession *self)
{
  Exercise *exercise = get_exercise (self);
  const ChessSlips *slips = chess_runner_get_slips (self->runner);
  g_autofree char *skills = chess_skill_set_dup_ids (exercise->step->skills);
  ChessAttempt attempt = {
    .kind = self->review != NULL ? CHESS_ATTEMPT_PRACTICE : CHESS_ATTEMPT_STEP,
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
  chess_progress_add_attempt (&exercise->progress, &attempt);
  chess_learner_record_attempt (self->learner, &attempt);
  if (self->review != NULL)
    chess_game_review_add_try (self->review, exercise->ply, &attempt);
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
  if (feedback->kind == CHESS_FEEDBACK_RIGHT)
    record_attempt (self);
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
  const ChessLesson *lesson = CHESS_EXERCISE_SESSION (object)->lesson;

  g_value_set_string (value,
                      lesson != NULL ? chess_lesson_translate (lesson->title) : _ ("Practise"));
}

static void
chess_exercise_session_dispose (GObject *object)
{
  ChessExerciseSession *self = CHESS_EXERCISE_SESSION (object);

  chess_exercise_session_stop (self);
  g_clear_object (&self->coach);
  g_clear_object (&self->learner);
  g_clear_object (&self->course);
  g_clear_object (&self->review);

  G_OBJECT_CLASS (chess_exercise_session_parent_class)->dispose (object);
}

static void
chess_exercise_session_finalize (GObject *object)
{
  ChessExerciseSession *self = CHESS_EXERCISE_SESSION (object);

  g_clear_pointer (&self->feedback, chess_feedback_free);
  g_array_unref (self->exercises);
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
  self->exercises = g_array_new (FALSE, FALSE, sizeof (Exercise));
  g_array_set_clear_func (self->exercises, clear_exercise);
  self->wrong = g_string_new (NULL);
}

static ChessExerciseSession *
session_new (ChessModel *model)
{
  ChessExerciseSession *self = g_object_new (CHESS_TYPE_EXERCISE_SESSION, NULL);

  self->coach = g_object_ref (chess_model_get_coach (model));
  self->learner = g_object_ref (chess_model_get_learner (model));
  g_signal_connect_object (model, "closing", G_CALLBACK (chess_exercise_session_stop), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static ChessExerciseSession *
session_new_for_course (ChessModel *model,
                        ChessCourseProgress *course,
                        const ChessLesson *lesson,
                        const GPtrArray *steps)
{
  ChessExerciseSession *self = session_new (model);

  self->course = g_object_ref (course);
  self->lesson = lesson;
  for (guint i = 0; i < steps->len; i++)
    {
      Exercise exercise = {
        .step = chess_step_ref (steps->pdata[i]),
        .item = chess_course_progress_dup_item (course, steps->pdata[i]),
        .progress = *chess_course_progress_get_step (course, steps->pdata[i]),
      };

      exercise.done = lesson != NULL && exercise.progress.stars > 0;
      g_array_append_val (self->exercises, exercise);
    }
  return self;
}

ChessExerciseSession *
chess_exercise_session_new_for_lesson (ChessModel *model,
                                       ChessCourseProgress *progress,
                                       const ChessLesson *lesson)
{
  return session_new_for_course (model, progress, lesson, lesson->steps);
}

ChessExerciseSession *
chess_exercise_session_new_for_practice (ChessModel *model, ChessCourseProgress *progress)
{
  g_autoptr (GPtrArray) due =
      chess_course_progress_list_due (progress, g_get_real_time () / G_USEC_PER_SEC);

  return due->len > 0 ? session_new_for_course (model, progress, NULL, due) : NULL;
}

ChessExerciseSession *
chess_exercise_session_new_for_review (ChessGameReview *review, const int *plies, int count)
{
  ChessExerciseSession *self = session_new (chess_game_review_get_model (review));

  self->review = g_object_ref (review);
  for (int i = 0; i < count; i++)
    {
      Exercise exercise = {
        .step = chess_step_new_retry (chess_game_review_get_findings (review), plies[i]),
        .item = chess_game_review_dup_item (review, plies[i]),
        .progress = *chess_game_review_get_tries (review, plies[i]),
        .ply = plies[i],
      };

      g_array_append_val (self->exercises, exercise);
    }
  return self;
}

const ChessLesson *
chess_exercise_session_get_lesson (ChessExerciseSession *self)
{
  return self->lesson;
}

guint
chess_exercise_session_count_steps (ChessExerciseSession *self)
{
  return self->exercises->len;
}

gboolean
chess_exercise_session_is_done (ChessExerciseSession *self, guint index)
{
  g_return_val_if_fail (index < self->exercises->len, FALSE);

  return g_array_index (self->exercises, Exercise, index).done;
}

/* What earlier tries have already cost, so that starting again gains nothing. */
static ChessSlips
get_earlier_slips (const ChessProgress *progress)
{
  gint64 since_shown = g_get_real_time () / G_USEC_PER_SEC - progress->shown;

  return (ChessSlips){ .count = progress->open_slips,
                       .hints = progress->open_hints,
                       .answer_shown = ABS (since_shown) < SHOWN_SECONDS };
}

void
chess_exercise_session_start (ChessExerciseSession *self, guint index)
{
  Exercise *exercise;

  g_return_if_fail (index < self->exercises->len);

  chess_exercise_session_stop (self);
  self->index = index;
  exercise = get_exercise (self);
  self->runner = chess_runner_new (exercise->step);
  chess_runner_set_earlier_slips (self->runner, get_earlier_slips (&exercise->progress));
  g_string_truncate (self->wrong, 0);
  self->duration = 0;
  self->last_event = g_get_monotonic_time ();

  if (self->course != NULL)
    chess_course_progress_set_place (self->course, self->lesson != NULL ? exercise->step->key
                                                                        : CHESS_PLACE_PRACTICE);
  if (exercise->step->kind == CHESS_STEP_SHOW)
    {
      exercise->done = TRUE;
      chess_learner_mark_done (self->learner, exercise->item,
                               chess_runner_get_stars (self->runner));
    }
  g_signal_emit (self, signals[STARTED], 0);
}

void
chess_exercise_session_next (ChessExerciseSession *self)
{
  if (self->runner != NULL && chess_runner_get_stars (self->runner) == 0)
    self->unrecorded = TRUE;

  if (self->index + 1 < self->exercises->len)
    chess_exercise_session_start (self, self->index + 1);
  else
    {
      chess_exercise_session_stop (self);
      g_signal_emit (self, signals[FINISHED], 0);
    }
}

void
chess_exercise_session_stop (ChessExerciseSession *self)
{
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
  return get_exercise (self)->step;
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

  if (!chess_exercise_session_is_ready (self))
    return;

  self->answer = answer;
  self->judging = g_cancellable_new ();
  if (answer.kind == CHESS_ANSWER_HINT && !chess_coach_check (self->coach, NULL, &error))
    refuse_help (self, error);
  else if (answer.kind == CHESS_ANSWER_MOVE && self->review != NULL)
    chess_coach_retry_async (self->coach, chess_game_review_get_findings (self->review),
                             get_exercise (self)->ply, answer.move, self->judging, retried_cb,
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
