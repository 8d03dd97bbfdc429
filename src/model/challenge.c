#include "model/challenge.h"

#include <glib/gi18n.h>

#include "model/puzzle-source.h"
#include "model/square-source.h"

static const struct
{
  const char *id;
  const char *title;
  guint seconds; /* 0 for no clock */

  /* The milliseconds for which a right and a wrong answer are shown, before the next exercise comes
   * by itself. With 0 it waits for the learner. */
  guint right_pause, wrong_pause;
} kinds[CHESS_N_CHALLENGES] = {
  [CHESS_CHALLENGE_RUN] = { "run", N_ ("Three Misses") },
  [CHESS_CHALLENGE_RACE] = { "race", N_ ("Three-Minute Race"), 180, 500, 2000 },
  [CHESS_CHALLENGE_SQUARES] = { "squares", N_ ("Find the Square"), 60, 200, 0 },
};

struct _ChessChallenge
{
  GObject parent_instance;

  ChessChallengeKind kind;
  ChessLearner *learner;
  ChessExerciseSession *session;

  guint seconds;
  guint clock, pause; /* timers */
  gboolean racing;    /* from the first answer to the end */
  gboolean paused;
  guint best;
  gboolean recorded;
};

G_DEFINE_FINAL_TYPE (ChessChallenge, chess_challenge, G_TYPE_OBJECT)

enum
{
  PROP_SCORE = 1,
  PROP_MISSES,
  PROP_SECONDS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

const char *
chess_challenge_kind_to_string (ChessChallengeKind kind)
{
  return kinds[kind].id;
}

ChessChallengeKind
chess_challenge_kind_from_string (const char *text)
{
  ChessChallengeKind kind = 0;

  while (kind < CHESS_N_CHALLENGES && !g_str_equal (kinds[kind].id, text))
    kind++;
  return kind;
}

const char *
chess_challenge_kind_get_title (ChessChallengeKind kind)
{
  return _ (kinds[kind].title);
}

guint
chess_challenge_find_best (ChessAttemptLog *log, ChessChallengeKind kind)
{
  const GPtrArray *attempts = chess_attempt_log_get_attempts (log);
  int best = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      const ChessAttempt *attempt = attempts->pdata[i];

      if (attempt->kind == CHESS_ATTEMPT_CHALLENGE && g_str_equal (attempt->item, kinds[kind].id))
        best = MAX (best, attempt->score);
    }
  return best;
}

/* A go that is left before it scores leaves no trace. */
static void
conclude (ChessChallenge *self, ChessAttemptResult result)
{
  ChessAttempt attempt = {
    .kind = CHESS_ATTEMPT_CHALLENGE,
    .item = kinds[self->kind].id,
    .mode = CHESS_ATTEMPT_MODE_CHALLENGE,
    .result = result,
    .score = (int) chess_challenge_get_score (self),
  };

  self->racing = FALSE;
  g_clear_handle_id (&self->clock, g_source_remove);
  g_clear_handle_id (&self->pause, g_source_remove);
  if (self->recorded || (result == CHESS_ATTEMPT_LEFT && attempt.score == 0))
    return;

  self->best = chess_challenge_get_best (self);
  self->recorded = TRUE;
  chess_learner_record_attempt (self->learner, &attempt);
}

static void
finished_cb (ChessChallenge *self)
{
  conclude (self, CHESS_ATTEMPT_SOLVED);
}

static void
leave (ChessChallenge *self)
{
  conclude (self, CHESS_ATTEMPT_LEFT);
}

static gboolean
clock_cb (gpointer self)
{
  chess_challenge_tick (self);
  return G_SOURCE_CONTINUE;
}

static void
update_clock (ChessChallenge *self)
{
  if (!self->racing || self->paused)
    g_clear_handle_id (&self->clock, g_source_remove);
  else if (self->clock == 0)
    self->clock = g_timeout_add (1000, clock_cb, self);
}

static void
move_on (gpointer data)
{
  g_autoptr (ChessChallenge) self = g_object_ref (data);

  self->pause = 0;
  chess_exercise_session_next (self->session);
}

static gboolean
is_out (ChessChallenge *self)
{
  return self->kind == CHESS_CHALLENGE_RUN &&
         chess_challenge_get_misses (self) >= CHESS_CHALLENGE_MAX_MISSES;
}

static void
notify_count (ChessChallenge *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCORE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MISSES]);
}

/* The last miss may still be worked out, so that the learner sees why. */
static void
answered_cb (ChessChallenge *self, const ChessFeedback *feedback)
{
  guint pause = feedback->kind == CHESS_FEEDBACK_RIGHT   ? kinds[self->kind].right_pause
                : feedback->kind == CHESS_FEEDBACK_WRONG ? kinds[self->kind].wrong_pause
                                                         : 0;

  self->racing = self->seconds > 0;
  update_clock (self);
  if (pause > 0 && self->pause == 0)
    self->pause = g_timeout_add_once (pause, move_on, self);
  if (is_out (self))
    chess_exercise_session_make_last (self->session);
  notify_count (self);
}

/* Skipping is a miss too. */
static void
started_cb (ChessChallenge *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  notify_count (self);
  if (is_out (self) && chess_exercise_session_count_steps (self->session) == 0)
    chess_exercise_session_finish (self->session);
}

static void
chess_challenge_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessChallenge *self = CHESS_CHALLENGE (object);

  g_value_set_uint (value, id == PROP_SCORE    ? chess_challenge_get_score (self)
                           : id == PROP_MISSES ? chess_challenge_get_misses (self)
                                               : self->seconds);
}

static void
chess_challenge_dispose (GObject *object)
{
  ChessChallenge *self = CHESS_CHALLENGE (object);

  if (self->session != NULL)
    leave (self);
  g_clear_object (&self->session);
  g_clear_object (&self->learner);

  G_OBJECT_CLASS (chess_challenge_parent_class)->dispose (object);
}

static GParamSpec *
create_count (const char *name)
{
  return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static void
chess_challenge_class_init (ChessChallengeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = chess_challenge_get_property;
  object_class->dispose = chess_challenge_dispose;

  properties[PROP_SCORE] = create_count ("score");
  properties[PROP_MISSES] = create_count ("misses");
  properties[PROP_SECONDS] = create_count ("seconds");
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
chess_challenge_init (ChessChallenge *self)
{
}

ChessChallenge *
chess_challenge_new (ChessModel *model, ChessChallengeKind kind)
{
  ChessChallenge *self = g_object_new (CHESS_TYPE_CHALLENGE, NULL);
  ChessPuzzleRequest request = { chess_challenge_kind_get_title (kind),
                                 .mode = CHESS_ATTEMPT_MODE_CHALLENGE };
  g_autoptr (ChessExerciseSource) source = kind == CHESS_CHALLENGE_SQUARES
                                               ? chess_square_source_new ()
                                               : chess_puzzle_source_new (model, &request);

  self->kind = kind;
  self->seconds = kinds[kind].seconds;
  self->learner = g_object_ref (chess_model_get_learner (model));
  self->session = chess_exercise_session_new (model, source);
  g_signal_connect_object (self->session, "started", G_CALLBACK (started_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->session, "answered", G_CALLBACK (answered_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "finished", G_CALLBACK (finished_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "closing", G_CALLBACK (leave), self, G_CONNECT_SWAPPED);
  return self;
}

ChessChallengeKind
chess_challenge_get_kind (ChessChallenge *self)
{
  return self->kind;
}

ChessExerciseSession *
chess_challenge_get_session (ChessChallenge *self)
{
  return self->session;
}

guint
chess_challenge_get_score (ChessChallenge *self)
{
  return chess_exercise_session_get_summary (self->session).solved;
}

guint
chess_challenge_get_misses (ChessChallenge *self)
{
  ChessExerciseSummary summary = chess_exercise_session_get_summary (self->session);

  return summary.helped + summary.missed;
}

guint
chess_challenge_get_seconds (ChessChallenge *self)
{
  return self->seconds;
}

guint
chess_challenge_get_best (ChessChallenge *self)
{
  return self->recorded
             ? self->best
             : chess_challenge_find_best (chess_learner_get_log (self->learner), self->kind);
}

void
chess_challenge_tick (ChessChallenge *self)
{
  g_return_if_fail (self->seconds > 0);

  self->seconds--;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS]);
  if (self->seconds == 0)
    chess_exercise_session_finish (self->session);
}

void
chess_challenge_set_paused (ChessChallenge *self, gboolean paused)
{
  self->paused = paused;
  update_clock (self);
}
