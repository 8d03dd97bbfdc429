#include "lichess/watch.h"

#include <glib/gi18n.h>

/* In seconds. The countdown goes in steps, since a screen reader speaks each. */
#define STEP 5
#define CONFIRM_WITHIN 5

struct _ChessLichessWatch
{
  GObject parent_instance;

  ChessLichessApi *api;
  char *notice;
  guint timeout_id;

  int length;
  gboolean users_turn;
  gint64 expires; /* monotonic; 0 once both have moved */
  ChessAction offer;
};

G_DEFINE_FINAL_TYPE (ChessLichessWatch, chess_lichess_watch, G_TYPE_OBJECT)

static guint changed_signal;

/* Takes @notice, and drops what was to follow the last. */
static void
set_notice (ChessLichessWatch *self, char *notice)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_free (self->notice);
  self->notice = notice;
}

static int
count_seconds_left (ChessLichessWatch *self)
{
  gint64 second = G_TIME_SPAN_MILLISECOND * chess_lichess_api_seconds (self->api, 1);

  return (int) ((self->expires - g_get_monotonic_time () + second / 2) / second);
}

static void step_cb (gpointer data);

static void
count_down (ChessLichessWatch *self)
{
  int left = MAX (count_seconds_left (self), 1);

  set_notice (
      self,
      g_strdup_printf (
          _ ("Make your first move, or Lichess will call the game off. Seconds left: %d."), left));
  if (left > STEP)
    self->timeout_id = g_timeout_add_once (
        chess_lichess_api_seconds (self->api, (left - 1) % STEP + 1), step_cb, self);
}

static void
step_cb (gpointer data)
{
  ChessLichessWatch *self = data;

  self->timeout_id = 0;
  count_down (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
dropped_cb (gpointer data)
{
  ChessLichessWatch *self = data;

  self->timeout_id = 0;
  set_notice (
      self,
      g_strdup (
          self->offer == CHESS_ACTION_OFFER_DRAW
              ? _ ("Lichess did not pass on your offer. It allows one every ten moves, and none against its computer.")
              : _ ("Lichess did not pass on your request. Taking back is switched off in this game.")));
  self->offer = CHESS_ACTION_NONE;
  g_signal_emit (self, changed_signal, 0);
}

static void
chess_lichess_watch_finalize (GObject *object)
{
  ChessLichessWatch *self = CHESS_LICHESS_WATCH (object);

  set_notice (self, NULL);
  g_object_unref (self->api);

  G_OBJECT_CLASS (chess_lichess_watch_parent_class)->finalize (object);
}

static void
chess_lichess_watch_class_init (ChessLichessWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chess_lichess_watch_finalize;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_LICHESS_WATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
chess_lichess_watch_init (ChessLichessWatch *self)
{
}

ChessLichessWatch *
chess_lichess_watch_new (ChessLichessApi *api)
{
  ChessLichessWatch *self = g_object_new (CHESS_TYPE_LICHESS_WATCH, NULL);

  self->api = g_object_ref (api);
  return self;
}

const char *
chess_lichess_watch_get_notice (ChessLichessWatch *self)
{
  return self->notice;
}

void
chess_lichess_watch_take_state (ChessLichessWatch *self,
                                const ChessLichessState *state,
                                ChessColor user)
{
  int length = chess_history_get_length (state->history);
  gboolean over = state->outcome.ending != CHESS_ENDING_NONE;

  if (over || state->offers[user] == self->offer || length < self->length)
    self->offer = CHESS_ACTION_NONE;
  if (self->offer == CHESS_ACTION_NONE)
    set_notice (self, NULL);

  if (over && self->expires != 0 && count_seconds_left (self) <= 1)
    set_notice (
        self,
        g_strdup (
            self->users_turn
                ? _ ("Your first move did not come in time. If that happens often, Lichess stops you from playing for a while.")
                : _ ("Your opponent did not make a first move in time.")));

  self->length = length;
  self->users_turn = chess_history_get_current (state->history)->setup.turn == user;
  self->expires = 0;
  if (!over && state->time_to_start >= 0)
    self->expires =
        state->read_at + state->time_to_start * chess_lichess_api_seconds (self->api, 1);
  if (self->expires != 0 && self->users_turn)
    count_down (self);
}

void
chess_lichess_watch_stop (ChessLichessWatch *self)
{
  self->offer = CHESS_ACTION_NONE;
  set_notice (self, NULL);
}

void
chess_lichess_watch_expect (ChessLichessWatch *self, ChessAction action)
{
  chess_lichess_watch_stop (self);
  if (action == CHESS_ACTION_OFFER_DRAW || action == CHESS_ACTION_TAKE_BACK)
    self->offer = action;
}

void
chess_lichess_watch_note_answer (ChessLichessWatch *self)
{
  if (self->offer != CHESS_ACTION_NONE && self->timeout_id == 0)
    self->timeout_id = g_timeout_add_once (chess_lichess_api_seconds (self->api, CONFIRM_WITHIN),
                                           dropped_cb, self);
}
