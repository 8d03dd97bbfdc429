#include "game/game-private.h"

#include "core/movegen.h"
#include "game/computer-player.h"
#include "game/human-player.h"
#include "game/uci-player.h"

/* A running clock is read every second, so a longer gap means that the computer was asleep. */
#define SUSPEND_GAP 5000

G_DEFINE_FINAL_TYPE (ChessGame, chess_game, G_TYPE_OBJECT)

static guint changed_signal;

void
chess_game_emit (ChessGame *self, ChessGameEvent event)
{
  g_signal_emit (self, changed_signal, 0, (int) event);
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

static void
end_game (ChessGame *self, ChessOutcome outcome)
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

  if (self->tick_id == 0)
    return TRUE;

  now = self->now () / 1000;
  elapsed = now - self->read_at;
  self->read_at = now;
  if (elapsed <= SUSPEND_GAP || self->server != NULL)
    *remaining = MAX (*remaining - elapsed, 0);
  if (*remaining > 0 || self->server != NULL)
    return TRUE;

  end_game (self, chess_position_get_timeout (get_position (self), turn));
  return FALSE;
}

static void
unpause (ChessGame *self)
{
  self->paused = FALSE;
  g_clear_pointer (&self->failure, g_free);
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

  if (chess_game_is_over (self) || color != chess_game_get_turn (self) ||
      !chess_setup_is_legal (&get_position (self)->setup, move) || !read_clock (self))
    return;

  chess_game_end_turn (self);
  self->record->remaining[color] += self->record->control.increment;
  chess_record_push (self->record, move);
  if (self->server == NULL)
    self->record->outcome = chess_history_get_outcome (self->record->history);
  self->offer = CHESS_ACTION_NONE;
  unpause (self);
  chess_game_begin_turn (self);
  chess_game_emit (self, CHESS_GAME_MOVED);
  if (self->server != NULL)
    CHESS_PLAYER_GET_IFACE (self->server)->relay_move (self->server, self->record);
}

/* How many moves are left once @color has taken one back, or -1 if there is none to take. Two
 * people at one computer take back one move at a time, whoever made it. */
static int
get_length_after_take_back (ChessGame *self, ChessColor color)
{
  int length = chess_history_get_length (self->record->history);
  gboolean single =
      chess_record_count_humans (self->record) == 2 || chess_game_get_turn (self) != color;

  return MAX (length - (single ? 1 : 2), -1);
}

static void
take_back (ChessGame *self, ChessColor color)
{
  chess_game_end_turn (self);
  chess_record_truncate (self->record, get_length_after_take_back (self, color));
  self->record->outcome = (ChessOutcome){ CHESS_RESULT_NONE, CHESS_ENDING_NONE };
  self->offer = CHESS_ACTION_NONE;
  unpause (self);
  chess_game_begin_turn (self);
  chess_game_emit (self, CHESS_GAME_TAKEN_BACK);
}

static void
offer_draw (ChessGame *self, ChessColor color)
{
  ChessColor opponent = chess_color_other (color);

  self->offer = CHESS_ACTION_OFFER_DRAW;
  self->offer_from = color;
  chess_game_emit (self, CHESS_GAME_OFFERED);
  chess_player_consider_draw (self->players[opponent], self->record, opponent);
}

static void
acted_cb (ChessGame *self, ChessAction action, ChessPlayer *player)
{
  ChessColor color = get_color (self, player);
  gboolean threefold = chess_history_get_claims (self->record->history) & CHESS_CLAIM_THREEFOLD;

  if (!chess_game_allows (self, color, action) || !read_clock (self))
    return;

  if (self->server != NULL)
    {
      CHESS_PLAYER_GET_IFACE (self->server)->relay_action (self->server, action);
      return;
    }

  switch (action)
    {
    case CHESS_ACTION_RESIGN:
      /* As on time, nobody loses to an opponent who could never mate. */
      end_game (self,
                (ChessOutcome){ chess_position_get_timeout (get_position (self), color).result,
                                CHESS_ENDING_RESIGNATION });
      break;
    case CHESS_ACTION_OFFER_DRAW:
      offer_draw (self, color);
      break;
    case CHESS_ACTION_CLAIM_DRAW:
      end_game (self, (ChessOutcome){ CHESS_RESULT_DRAW, threefold ? CHESS_ENDING_THREEFOLD
                                                                   : CHESS_ENDING_FIFTY_MOVES });
      break;
    case CHESS_ACTION_TAKE_BACK:
      take_back (self, color);
      break;
    case CHESS_ACTION_ACCEPT:
      end_game (self, (ChessOutcome){ CHESS_RESULT_DRAW, CHESS_ENDING_AGREEMENT });
      break;
    default:
      self->offer = CHESS_ACTION_NONE;
      chess_game_emit (self, CHESS_GAME_DECLINED);
    }
}

static void
failed_cb (ChessGame *self, const char *message)
{
  chess_game_end_turn (self);
  self->paused = TRUE;
  g_free (self->failure);
  self->failure = g_strdup (message);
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
  g_clear_pointer (&self->record, chess_record_free);
  g_clear_pointer (&self->notice, g_free);
  g_clear_pointer (&self->failure, g_free);

  G_OBJECT_CLASS (chess_game_parent_class)->dispose (object);
}

static void
chess_game_class_init (ChessGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chess_game_dispose;

  changed_signal = g_signal_new ("changed", CHESS_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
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
      if (CHESS_PLAYER_GET_IFACE (self->players[color])->relay_move != NULL)
        self->server = self->players[color];
    }
  self->paused = self->server == NULL;
  self->clock_held = self->server != NULL;
  return self;
}

static ChessPlayer *
player_new (const ChessSeat *seat)
{
  if (seat->kind == CHESS_SEAT_LEVEL)
    return chess_computer_player_new (seat->level, g_random_int ());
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
  g_autofree char *old_learner = self->record->learner, *old_id = self->record->id;

  self->record->learner = g_strdup (learner);
  self->record->id = g_strdup (id);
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
  if (chess_game_is_remote (self))
    return self->server != NULL && self->record->seats[color].kind == CHESS_SEAT_HUMAN &&
           CHESS_PLAYER_GET_IFACE (self->server)->allows (self->server, action);
  if (action == CHESS_ACTION_TAKE_BACK)
    return get_length_after_take_back (self, color) >= 0;
  if (chess_game_is_over (self))
    return FALSE;

  switch (action)
    {
    case CHESS_ACTION_RESIGN:
      return TRUE;
    case CHESS_ACTION_OFFER_DRAW: /* only once each side has moved */
      return self->offer == CHESS_ACTION_NONE &&
             chess_history_get_length (self->record->history) >= 2;
    case CHESS_ACTION_CLAIM_DRAW:
      return chess_history_get_claims (self->record->history) != 0;
    case CHESS_ACTION_ACCEPT:
    case CHESS_ACTION_DECLINE:
      return self->offer != CHESS_ACTION_NONE && self->offer_from != color;
    default:
      return FALSE;
    }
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
  return self->record->seats[CHESS_WHITE].kind == CHESS_SEAT_REMOTE ||
         self->record->seats[CHESS_BLACK].kind == CHESS_SEAT_REMOTE;
}

gboolean
chess_game_takes_moves (ChessGame *self)
{
  return !chess_game_is_over (self) &&
         self->record->seats[chess_game_get_turn (self)].kind == CHESS_SEAT_HUMAN &&
         (self->server != NULL || !chess_game_is_remote (self));
}
