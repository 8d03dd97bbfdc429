#include "game/game-private.h"

#include "core/movegen.h"
#include "engine/opponents.h"
#include "game/computer-player.h"
#include "game/human-player.h"
#include "game/local-authority.h"
#include "game/uci-player.h"

/* A running clock is read every second, so a longer gap means that the program was stopped. */
#define LONGEST_GAP 5000

G_DEFINE_FINAL_TYPE (ChessGame, chess_game, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (ChessGameEvent,
                    chess_game_event,
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_RESUMED, "resumed"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_MOVED, "moved"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_TAKEN_BACK, "taken-back"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_ENDED, "ended"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_OFFERED, "offered"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_DECLINED, "declined"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_TICKED, "ticked"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_FAILED, "failed"),
                    G_DEFINE_ENUM_VALUE (CHESS_GAME_NOTICED, "noticed"))

enum
{
  PROP_0,
  PROP_AUTHORITY,
  PROP_NOTICE,
  PROP_ORIGIN,
  PROP_FAILURE,

  /* The states, which follow from the fields. */
  PROP_OVER,
  PROP_PAUSED,
  PROP_OFFER,
  PROP_TAKES_MOVES,
  PROP_ALLOWS_HELP,
  N_PROPS
};

G_STATIC_ASSERT (N_PROPS - PROP_OVER == CHESS_GAME_N_STATES);

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
notify_states (ChessGame *self)
{
  const guint states[CHESS_GAME_N_STATES] = {
    chess_game_is_over (self),     chess_game_is_paused (self),   self->offer,
    chess_game_takes_moves (self), chess_game_allows_help (self),
  };

  g_object_freeze_notify (G_OBJECT (self));
  for (guint i = 0; i < CHESS_GAME_N_STATES; i++)
    {
      if (self->notified[i] != states[i])
        g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVER + i]);
      self->notified[i] = states[i];
    }
  g_object_thaw_notify (G_OBJECT (self));
}

void
chess_game_emit (ChessGame *self, ChessGameEvent event)
{
  notify_states (self);
  g_signal_emit (self, changed_signal, 0, event);
}

static const ChessPosition *
get_position (ChessGame *self)
{
  return chess_history_get_current (self->record->history);
}

static gboolean
tick_cb (gpointer data)
{
  chess_game_tick (data);
  return G_SOURCE_REMOVE;
}

/* Wakes just after the running clock's face next changes. */
static void
schedule_tick (ChessGame *self)
{
  gint64 remaining = self->record->remaining[chess_game_get_turn (self)];
  gint64 step = remaining > CHESS_LOW_TIME || remaining == 0 ? 1000 : 100;

  g_clear_handle_id (&self->tick_id, g_source_remove);
  self->tick_id = g_timeout_add ((remaining + step - 1) % step + 1, tick_cb, self);
}

void
chess_game_begin_turn (ChessGame *self)
{
  if (self->paused || chess_game_is_over (self))
    return;

  if (self->record->control.base > 0 && !self->clock_held)
    {
      self->read_at = self->now () / 1000;
      schedule_tick (self);
    }
  chess_player_begin_turn (self->players[chess_game_get_turn (self)], self->record);
}

void
chess_game_end_turn (ChessGame *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  chess_player_end_turn (self->players[chess_game_get_turn (self)]);
}

void
chess_game_end (ChessGame *self, ChessOutcome outcome)
{
  chess_game_end_turn (self);
  self->record->outcome = outcome;
  self->offer = CHESS_ACTION_NONE;
  chess_game_emit (self, CHESS_GAME_ENDED);
}

/* Charges the side to move for the time since the last reading. FALSE if that ended the game. */
static gboolean
read_clock (ChessGame *self)
{
  ChessColor turn = chess_game_get_turn (self);
  gint64 *remaining = &self->record->remaining[turn];
  gint64 now, elapsed;
  ChessOutcome outcome;

  if (self->tick_id == 0)
    return TRUE;

  now = self->now () / 1000;
  elapsed = now - self->read_at;
  self->read_at = now;
  if (elapsed <= LONGEST_GAP || chess_game_is_remote (self))
    *remaining = MAX (*remaining - elapsed, 0);
  if (*remaining > 0)
    return TRUE;

  outcome = chess_authority_judge (self->authority, self);
  if (outcome.ending == CHESS_ENDING_NONE)
    return TRUE;

  chess_game_end (self, outcome);
  return FALSE;
}

static void
unpause (ChessGame *self)
{
  self->paused = FALSE;
  if (self->failure == NULL)
    return;

  g_clear_pointer (&self->failure, g_free);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAILURE]);
}

/* Whether the player of @color is heard here. A server's players are heard through its rulings. */
static gboolean
is_heard (ChessGame *self, ChessColor color)
{
  return self->authority != NULL &&
         (!chess_game_is_remote (self) || self->record->seats[color].kind == CHESS_SEAT_HUMAN);
}

static ChessColor
get_color (ChessGame *self, ChessPlayer *player)
{
  return player == self->players[CHESS_WHITE] ? CHESS_WHITE : CHESS_BLACK;
}

static void
moved_cb (ChessGame *self, guint move, ChessPlayer *player)
{
  ChessColor color = get_color (self, player);

  if (!is_heard (self, color) || chess_game_is_over (self) || color != chess_game_get_turn (self) ||
      !chess_setup_is_legal (&get_position (self)->setup, move) || !read_clock (self))
    return;

  chess_game_end_turn (self);
  self->record->remaining[color] += self->record->control.increment;
  chess_record_push (self->record, move);
  self->record->outcome = chess_authority_judge (self->authority, self);
  if (chess_game_is_over (self) ||
      !chess_offer_outlasts_move (self->offer, self->offer_from, color))
    self->offer = CHESS_ACTION_NONE;
  unpause (self);
  chess_game_begin_turn (self);
  chess_game_emit (self, CHESS_GAME_MOVED);
  if (self->authority != NULL)
    chess_authority_moved (self->authority, self);
}

void
chess_game_take_back (ChessGame *self, int length)
{
  chess_game_end_turn (self);
  chess_record_truncate (self->record, length);
  self->record->rated = FALSE;
  self->record->outcome = (ChessOutcome){ CHESS_RESULT_NONE, CHESS_ENDING_NONE };
  self->offer = CHESS_ACTION_NONE;
  unpause (self);
  chess_game_begin_turn (self);
  chess_game_emit (self, CHESS_GAME_TAKEN_BACK);
}

void
chess_game_set_offer (ChessGame *self, ChessAction offer, ChessColor from)
{
  self->offer = offer;
  self->offer_from = from;
  chess_game_emit (self, offer != CHESS_ACTION_NONE ? CHESS_GAME_OFFERED : CHESS_GAME_DECLINED);
}

static void
acted_cb (ChessGame *self, ChessAction action, ChessPlayer *player)
{
  ChessColor color = get_color (self, player);

  if (chess_game_allows (self, color, action) && read_clock (self))
    chess_authority_act (self->authority, self, color, action);
}

static void
failed_cb (ChessGame *self, const char *message)
{
  chess_game_end_turn (self);
  self->paused = TRUE;
  g_free (self->failure);
  self->failure = g_strdup (message);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAILURE]);
  chess_game_emit (self, CHESS_GAME_FAILED);
}

static void
chess_game_dispose (GObject *object)
{
  ChessGame *self = CHESS_GAME (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      if (self->players[color] != NULL)
        chess_player_end_turn (self->players[color]);
      g_clear_object (&self->players[color]);
    }
  g_clear_object (&self->authority);
  g_clear_pointer (&self->record, chess_record_free);
  g_clear_pointer (&self->notice, g_free);
  g_clear_pointer (&self->failure, g_free);

  G_OBJECT_CLASS (chess_game_parent_class)->dispose (object);
}

static void
chess_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ChessGame *self = CHESS_GAME (object);

  switch (id)
    {
    case PROP_AUTHORITY:
      g_value_set_object (value, self->authority);
      break;
    case PROP_NOTICE:
      g_value_set_string (value, self->notice);
      break;
    case PROP_ORIGIN:
      g_value_set_enum (value, self->record->origin);
      break;
    case PROP_FAILURE:
      g_value_set_string (value, self->failure);
      break;
    case PROP_OVER:
      g_value_set_boolean (value, chess_game_is_over (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, chess_game_is_paused (self));
      break;
    case PROP_OFFER:
      g_value_set_enum (value, self->offer);
      break;
    case PROP_TAKES_MOVES:
      g_value_set_boolean (value, chess_game_takes_moves (self));
      break;
    case PROP_ALLOWS_HELP:
      g_value_set_boolean (value, chess_game_allows_help (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ChessGame *self = CHESS_GAME (object);

  switch (id)
    {
    case PROP_AUTHORITY:
      chess_game_set_authority (self, g_value_get_object (value));
      break;
    case PROP_NOTICE:
      chess_game_set_notice (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
chess_game_class_init (ChessGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->dispose = chess_game_dispose;
  object_class->get_property = chess_game_get_property;
  object_class->set_property = chess_game_set_property;

  properties[PROP_AUTHORITY] =
      g_param_spec_object ("authority", NULL, NULL, CHESS_TYPE_AUTHORITY, writable);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, writable);
  properties[PROP_ORIGIN] =
      g_param_spec_enum ("origin", NULL, NULL, CHESS_TYPE_ORIGIN, CHESS_ORIGIN_LOCAL, readable);
  properties[PROP_FAILURE] = g_param_spec_string ("failure", NULL, NULL, NULL, readable);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, TRUE, readable);
  properties[PROP_OFFER] =
      g_param_spec_enum ("offer", NULL, NULL, CHESS_TYPE_ACTION, CHESS_ACTION_NONE, readable);
  properties[PROP_TAKES_MOVES] = g_param_spec_boolean ("takes-moves", NULL, NULL, FALSE, readable);
  properties[PROP_ALLOWS_HELP] = g_param_spec_boolean ("allows-help", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", CHESS_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, CHESS_TYPE_GAME_EVENT);
}

static void
chess_game_init (ChessGame *self)
{
}

ChessGame *
chess_game_new (ChessRecord *record, ChessPlayer *white, ChessPlayer *black, ChessTimeFunc now)
{
  ChessGame *self = g_object_new (CHESS_TYPE_GAME, NULL);

  self->record = record;
  self->now = now;
  self->players[CHESS_WHITE] = white;
  self->players[CHESS_BLACK] = black;

  for (ChessColor color = CHESS_WHITE; color <= CHESS_BLACK; color++)
    {
      g_signal_connect_object (self->players[color], "moved", G_CALLBACK (moved_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->players[color], "acted", G_CALLBACK (acted_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->players[color], "failed", G_CALLBACK (failed_cb), self,
                               G_CONNECT_SWAPPED);
    }
  if (!chess_game_is_remote (self))
    self->authority = chess_local_authority_new ();
  self->paused = TRUE;
  notify_states (self);
  return self;
}

static ChessPlayer *
player_new (const ChessSeat *seat)
{
  if (seat->kind == CHESS_SEAT_LEVEL)
    return chess_computer_player_new (chess_opponents[seat->opponent].rating, g_random_int ());
  if (seat->kind == CHESS_SEAT_ENGINE)
    return chess_uci_player_new (seat->program, CHESS_UCI_PATIENCE);
  return chess_human_player_new ();
}

ChessGame *
chess_game_new_for_record (ChessRecord *record)
{
  return chess_game_new (record, player_new (&record->seats[CHESS_WHITE]),
                         player_new (&record->seats[CHESS_BLACK]), g_get_monotonic_time);
}

const ChessRecord *
chess_game_get_record (ChessGame *self)
{
  return self->record;
}

void
chess_game_set_owner (ChessGame *self, const char *learner, const char *id)
{
  /* Either may be the record's own text. */
  char *new_learner = g_strdup (learner), *new_id = g_strdup (id);

  g_free (self->record->learner);
  g_free (self->record->id);
  self->record->learner = new_learner;
  self->record->id = new_id;
}

void
chess_game_set_notes (ChessGame *self, const char *notes)
{
  char *copy = g_strdup (notes);

  g_free (self->record->notes);
  self->record->notes = copy;
}

ChessPlayer *
chess_game_get_player (ChessGame *self, ChessColor color)
{
  return self->players[color];
}

ChessColor
chess_game_get_turn (ChessGame *self)
{
  return get_position (self)->setup.turn;
}

gboolean
chess_game_is_over (ChessGame *self)
{
  return self->record->outcome.ending != CHESS_ENDING_NONE;
}

ChessColor
chess_game_get_user_color (ChessGame *self)
{
  if (chess_record_count_humans (self->record) < 2)
    return chess_record_get_home_color (self->record);
  return self->offer != CHESS_ACTION_NONE ? chess_color_other (self->offer_from)
                                          : chess_game_get_turn (self);
}

gboolean
chess_game_allows (ChessGame *self, ChessColor color, ChessAction action)
{
  return is_heard (self, color) && chess_authority_allows (self->authority, self, color, action);
}

ChessActionContext
chess_game_get_action_context (ChessGame *self, ChessColor color)
{
  return (ChessActionContext){ self->record, color, self->offer, self->offer_from,
                               chess_game_allows_help (self) };
}

ChessAction
chess_game_get_offer (ChessGame *self, ChessColor *from)
{
  if (from != NULL)
    *from = self->offer_from;
  return self->offer;
}

const char *
chess_game_get_failure (ChessGame *self)
{
  return self->failure;
}

gboolean
chess_game_is_paused (ChessGame *self)
{
  return self->paused && !chess_game_is_over (self);
}

void
chess_game_set_paused (ChessGame *self, gboolean paused)
{
  g_return_if_fail (CHESS_IS_GAME (self));

  if (self->paused == !!paused || chess_game_is_over (self) || chess_game_is_remote (self) ||
      !read_clock (self))
    return;

  if (paused)
    {
      chess_game_end_turn (self);
      self->paused = TRUE;
    }
  else
    {
      unpause (self);
      chess_game_begin_turn (self);
    }
  chess_game_emit (self, paused ? CHESS_GAME_PAUSED : CHESS_GAME_RESUMED);
}

void
chess_game_tick (ChessGame *self)
{
  g_return_if_fail (CHESS_IS_GAME (self));

  if (self->tick_id == 0 || !read_clock (self))
    return;

  schedule_tick (self);
  chess_game_emit (self, CHESS_GAME_TICKED);
}

gboolean
chess_game_is_remote (ChessGame *self)
{
  return self->record->origin != CHESS_ORIGIN_LOCAL;
}

gboolean
chess_game_takes_moves (ChessGame *self)
{
  return !chess_game_is_over (self) &&
         self->record->seats[chess_game_get_turn (self)].kind == CHESS_SEAT_HUMAN &&
         self->authority != NULL;
}

void
chess_game_note_help (ChessGame *self)
{
  int ply;

  g_return_if_fail (CHESS_IS_GAME (self));

  self->record->rated = FALSE;
  ply = chess_history_get_length (self->record->history);
  if (!chess_record_was_helped (self->record, ply))
    g_array_append_val (self->record->helped, ply);
}
