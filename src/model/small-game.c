#include "model/small-game.h"

#include <glib/gi18n.h>

/* So that the learner sees their own move land before the reply, in milliseconds. */
#define REPLY_PAUSE 350

struct _ChessSmallGame
{
  GObject parent_instance;

  ChessCourseProgress *progress;
  const ChessStop *stop;
  guint level;
  gboolean flipped;
  guint64 seed;

  ChessSetup setup;
  ChessMove winning_move; /* CHESS_NO_MOVE while the game goes on */
  gint64 started;
  guint pause_id;
  GCancellable *thinking;
};

G_DEFINE_FINAL_TYPE (ChessSmallGame, chess_small_game, G_TYPE_OBJECT)

enum
{
  PROP_LEVEL = 1,
  PROP_FLIPPED,
  N_PROPS,
};

enum
{
  STARTED,
  MOVED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

typedef struct
{
  ChessSetup setup;
  ChessRaceLevel level;
  guint64 seed;
} Question;

static void play (ChessSmallGame *self, ChessMove move);

static gboolean
is_person (ChessSmallGame *self, ChessColor color)
{
  return self->level == CHESS_SMALL_GAME_FRIEND || self->flipped == (color == CHESS_BLACK);
}

static void
think_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;

  g_task_return_int (task,
                     chess_race_choose_at (&question->setup, question->level, question->seed));
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  gssize move = g_task_propagate_int (G_TASK (result), NULL);

  /* Otherwise it was cancelled, and the game may be gone. */
  if (move >= 0)
    play (self, (ChessMove) move);
}

static gboolean
think_cb (gpointer data)
{
  ChessSmallGame *self = data;
  Question question = { self->setup, self->level, self->seed++ };
  g_autoptr (GTask) task = NULL;

  self->pause_id = 0;
  self->thinking = g_cancellable_new ();
  task = g_task_new (NULL, self->thinking, thought_cb, self);
  g_task_set_source_tag (task, think_cb);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, think_worker);
  return G_SOURCE_REMOVE;
}

static void
stop_thinking (ChessSmallGame *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
}

static void
begin_turn (ChessSmallGame *self)
{
  stop_thinking (self);
  if (!chess_small_game_is_over (self) && !is_person (self, self->setup.turn))
    self->pause_id = g_timeout_add (REPLY_PAUSE, think_cb, self);
}

static void
record (ChessSmallGame *self)
{
  ChessTrack track = chess_course_progress_get_track (self->progress);
  g_autofree char *item = chess_track_dup_item (&track, self->stop->id);
  int stars = chess_small_game_get_stars (self);
  ChessAttempt attempt = {
    .kind = CHESS_ATTEMPT_CHALLENGE,
    .item = item,
    .result = stars > 0 ? CHESS_ATTEMPT_SOLVED : CHESS_ATTEMPT_FAILED,
    .score = stars,
    .duration = (g_get_monotonic_time () - self->started) / G_TIME_SPAN_MILLISECOND,
  };

  chess_learner_record_attempt (chess_course_progress_get_learner (self->progress), &attempt);
  chess_course_progress_finish (self->progress, self->stop, stars);
}

static void
play (ChessSmallGame *self, ChessMove move)
{
  gboolean promotes = chess_move_kind (move) == CHESS_MOVE_PROMOTION;

  chess_setup_play (&self->setup, move);
  if (!self->stop->en_passant)
    self->setup.en_passant = self->setup.skipped = CHESS_NO_SQUARE;
  if (promotes || chess_setup_count_moves (&self->setup) == 0)
    self->winning_move = move;

  if (chess_small_game_is_over (self) && self->level != CHESS_SMALL_GAME_FRIEND)
    record (self);
  begin_turn (self);
  g_signal_emit (self, signals[MOVED], 0, (guint) move);
}

static void
chess_small_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessSmallGame *self = CHESS_SMALL_GAME (object);

  switch (id)
    {
    case PROP_LEVEL:
      g_value_set_uint (value, self->level);
      break;
    case PROP_FLIPPED:
      g_value_set_boolean (value, self->flipped);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_small_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessSmallGame *self = CHESS_SMALL_GAME (object);

  switch (id)
    {
    case PROP_LEVEL:
      if (self->level == g_value_get_uint (value))
        return;
      self->level = g_value_get_uint (value);
      break;
    case PROP_FLIPPED:
      if (self->flipped == g_value_get_boolean (value))
        return;
      self->flipped = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }
  g_object_notify_by_pspec (object, pspec);
  chess_small_game_start (self);
}

static void
chess_small_game_dispose (GObject *object)
{
  ChessSmallGame *self = CHESS_SMALL_GAME (object);

  stop_thinking (self);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (chess_small_game_parent_class)->dispose (object);
}

static void
chess_small_game_class_init (ChessSmallGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = chess_small_game_get_property;
  object_class->set_property = chess_small_game_set_property;
  object_class->dispose = chess_small_game_dispose;

  properties[PROP_LEVEL] =
      g_param_spec_uint ("level", NULL, NULL, 0, CHESS_RACE_HARD, CHESS_RACE_EASY, flags);
  properties[PROP_FLIPPED] = g_param_spec_boolean ("flipped", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STARTED] = g_signal_new ("started", CHESS_TYPE_SMALL_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVED] = g_signal_new ("moved", CHESS_TYPE_SMALL_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
chess_small_game_init (ChessSmallGame *self)
{
}

ChessSmallGame *
chess_small_game_new (ChessCourseProgress *progress, const ChessStop *stop, guint64 seed)
{
  ChessSmallGame *self = g_object_new (CHESS_TYPE_SMALL_GAME, NULL);

  self->progress = g_object_ref (progress);
  self->stop = stop;
  self->seed = seed;
  self->setup = stop->start;
  self->level = MIN (chess_small_game_get_best (self) + 1, CHESS_RACE_HARD);
  return self;
}

void
chess_small_game_start (ChessSmallGame *self)
{
  self->setup = self->stop->start;
  self->winning_move = CHESS_NO_MOVE;
  self->started = g_get_monotonic_time ();
  begin_turn (self);
  g_signal_emit (self, signals[STARTED], 0);
}

const ChessStop *
chess_small_game_get_stop (ChessSmallGame *self)
{
  return self->stop;
}

const ChessSetup *
chess_small_game_get_setup (ChessSmallGame *self)
{
  return &self->setup;
}

guint
chess_small_game_get_level (ChessSmallGame *self)
{
  return self->level;
}

gboolean
chess_small_game_is_over (ChessSmallGame *self)
{
  return self->winning_move != CHESS_NO_MOVE;
}

int
chess_small_game_get_stars (ChessSmallGame *self)
{
  return chess_small_game_is_over (self) && !is_person (self, self->setup.turn) ? (int) self->level
                                                                                : 0;
}

int
chess_small_game_get_best (ChessSmallGame *self)
{
  return chess_course_progress_get_standing (self->progress, self->stop).stars;
}

gboolean
chess_small_game_can_move (ChessSmallGame *self, ChessColor color)
{
  return !chess_small_game_is_over (self) && is_person (self, color);
}

void
chess_small_game_play (ChessSmallGame *self, ChessMove move)
{
  if (chess_small_game_can_move (self, self->setup.turn))
    play (self, move);
}

static const char *
describe_turn (ChessSmallGame *self)
{
  if (self->level == CHESS_SMALL_GAME_FRIEND)
    return self->setup.turn == CHESS_WHITE ? _ ("White to move.") : _ ("Black to move.");
  return is_person (self, self->setup.turn) ? _ ("Your turn.") : _ ("Thinking…");
}

static const char *
describe_winner (ChessSmallGame *self)
{
  if (self->level == CHESS_SMALL_GAME_FRIEND)
    return self->setup.turn == CHESS_BLACK ? _ ("White wins.") : _ ("Black wins.");
  return chess_small_game_get_stars (self) > 0 ? _ ("You win!") : _ ("Not this time.");
}

ChessMessage *
chess_small_game_dup_message (ChessSmallGame *self)
{
  ChessBitboard stuck = self->setup.by_color[self->setup.turn];
  gboolean lost = chess_small_game_get_stars (self) == 0 && self->level != CHESS_SMALL_GAME_FRIEND;
  ChessMessage *message;

  if (!chess_small_game_is_over (self))
    return chess_message_new (CHESS_MESSAGE_PLAIN, describe_turn (self), NULL);

  message = chess_message_new (lost ? CHESS_MESSAGE_ADVICE : CHESS_MESSAGE_SUCCESS,
                               describe_winner (self), NULL);
  if (chess_move_kind (self->winning_move) == CHESS_MOVE_PROMOTION)
    {
      chess_message_append (message, _ ("A pawn reached the far end."));
      chess_marks_add (message->marks, CHESS_MARK_RING, lost ? CHESS_MARK_RED : CHESS_MARK_GREEN,
                       chess_bit (chess_move_to (self->winning_move)));
    }
  else if (stuck == 0)
    chess_message_append (message, _ ("One side has no pieces left."));
  else
    {
      chess_message_append (message, _ ("The pieces with a ring cannot move."));
      chess_marks_add (message->marks, CHESS_MARK_RING, CHESS_MARK_RED, stuck);
    }
  return message;
}
