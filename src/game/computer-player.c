#include "game/computer-player.h"

#include "core/random.h"
#include "engine/levels.h"
#include "game/pace.h"

struct _ChessComputerPlayer
{
  GObject parent_instance;

  int rating;
  ChessRandom random;

  /* A turn ends when both its thought and its pause are over. */
  GCancellable *thinking;
  guint pause_id;
  ChessMove move;
  gboolean claims_draw;
};

/* All that the thinking thread reads. */
typedef struct
{
  ChessHistory *history;
  guint64 seed;
  int rating;
  int milliseconds;
  gint64 deadline;
  GCancellable *cancellable;
} Thought;

static void chess_computer_player_iface_init (ChessPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ChessComputerPlayer,
                               chess_computer_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (CHESS_TYPE_PLAYER,
                                                      chess_computer_player_iface_init))

static void
thought_free (gpointer data)
{
  Thought *thought = data;

  chess_history_free (thought->history);
  g_free (thought);
}

static bool
must_stop (void *data)
{
  Thought *thought = data;

  return g_get_monotonic_time () >= thought->deadline ||
         g_cancellable_is_cancelled (thought->cancellable);
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Thought *thought = data;
  ChessOpponent *opponent = chess_opponent_new (thought->seed);
  ChessMoveRequest request = {
    thought->rating, true, thought->milliseconds, { .stop = must_stop, .data = thought }
  };

  g_task_return_int (task, chess_opponent_choose (opponent, thought->history, &request));
  chess_opponent_free (opponent);
}

static void
answer_if_ready (ChessComputerPlayer *self)
{
  if (self->thinking != NULL || self->pause_id != 0)
    return;

  if (self->claims_draw)
    chess_player_act (CHESS_PLAYER (self), CHESS_ACTION_CLAIM_DRAW);
  else
    chess_player_move (CHESS_PLAYER (self), self->move);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ChessComputerPlayer *self = CHESS_COMPUTER_PLAYER (source);
  gssize move = g_task_propagate_int (G_TASK (result), NULL);

  if (move < 0)
    return;

  self->move = (ChessMove) move;
  g_clear_object (&self->thinking);
  answer_if_ready (self);
}

static void
pause_over_cb (gpointer data)
{
  ChessComputerPlayer *self = data;

  self->pause_id = 0;
  answer_if_ready (self);
}

static void
chess_computer_player_begin_turn (ChessPlayer *player, const ChessRecord *record)
{
  ChessComputerPlayer *self = CHESS_COMPUTER_PLAYER (player);
  ChessColor color = chess_history_get_current (record->history)->setup.turn;
  int milliseconds = chess_pace_get_thinking_time (record);
  int pause = 500 + chess_random_below (&self->random, 500);
  g_autoptr (GTask) task = NULL;
  Thought *thought;

  self->pause_id = g_timeout_add_once (MIN (pause, milliseconds), pause_over_cb, self);
  self->claims_draw = chess_opponent_claims_draw (self->rating, record->history, color);
  if (self->claims_draw)
    return;

  self->thinking = g_cancellable_new ();
  thought = g_new (Thought, 1);
  *thought = (Thought){
    .history = chess_history_dup (record->history),
    .seed = chess_random_next (&self->random),
    .rating = self->rating,
    .milliseconds = milliseconds,
    .deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND,
    .cancellable = self->thinking,
  };
  task = g_task_new (self, self->thinking, thought_cb, NULL);
  g_task_set_task_data (task, thought, thought_free);
  g_task_run_in_thread (task, think);
}

static void
chess_computer_player_end_turn (ChessPlayer *player)
{
  ChessComputerPlayer *self = CHESS_COMPUTER_PLAYER (player);

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_handle_id (&self->pause_id, g_source_remove);
}

static void
chess_computer_player_consider_draw (ChessPlayer *player,
                                     const ChessRecord *record,
                                     ChessColor color)
{
  gboolean accepts =
      chess_opponent_accepts_draw (CHESS_COMPUTER_PLAYER (player)->rating, record->history, color);

  chess_player_act (player, accepts ? CHESS_ACTION_ACCEPT : CHESS_ACTION_DECLINE);
}

static void
chess_computer_player_iface_init (ChessPlayerInterface *iface)
{
  iface->begin_turn = chess_computer_player_begin_turn;
  iface->end_turn = chess_computer_player_end_turn;
  iface->consider_draw = chess_computer_player_consider_draw;
}

static void
chess_computer_player_dispose (GObject *object)
{
  chess_computer_player_end_turn (CHESS_PLAYER (object));

  G_OBJECT_CLASS (chess_computer_player_parent_class)->dispose (object);
}

static void
chess_computer_player_class_init (ChessComputerPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_computer_player_dispose;
}

static void
chess_computer_player_init (ChessComputerPlayer *self)
{
}

ChessPlayer *
chess_computer_player_new (int rating, guint64 seed)
{
  ChessComputerPlayer *self = g_object_new (CHESS_TYPE_COMPUTER_PLAYER, NULL);

  self->rating = rating;
  self->random.state = seed;
  return CHESS_PLAYER (self);
}
