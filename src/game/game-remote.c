/* A game that a server runs: its rulings, whether it allows help, and its notice. */

#include <string.h>

#include "core/fen.h"
#include "game/game-private.h"

static ChessGameEvent
classify_ruling (ChessGame *self, const ChessRuling *ruling, int shared)
{
  if (shared < chess_history_get_length (ruling->history))
    return CHESS_GAME_MOVED;
  if (shared < chess_history_get_length (self->record->history))
    return CHESS_GAME_TAKEN_BACK;
  if (ruling->outcome.ending != self->record->outcome.ending)
    return CHESS_GAME_ENDED;
  if (ruling->help_allowed != self->help_allowed)
    return CHESS_GAME_NOTICED;
  if (ruling->offer == self->offer)
    return CHESS_GAME_TICKED;
  return ruling->offer != CHESS_ACTION_NONE ? CHESS_GAME_OFFERED : CHESS_GAME_DECLINED;
}

/* A stored game and the server's need not have begun alike, and then they share no move. */
static gboolean
starts_alike (const ChessHistory *a, const ChessHistory *b)
{
  const ChessSetup *start_a = &chess_history_get_position (a, 0)->setup;
  const ChessSetup *start_b = &chess_history_get_position (b, 0)->setup;
  char fen_a[CHESS_FEN_SIZE], fen_b[CHESS_FEN_SIZE];

  return start_a->chess960 == start_b->chess960 &&
         g_str_equal (chess_setup_write_fen (start_a, fen_a),
                      chess_setup_write_fen (start_b, fen_b));
}

void
chess_game_set_authority (ChessGame *self, ChessAuthority *authority)
{
  g_return_if_fail (CHESS_IS_GAME (self));
  g_return_if_fail (chess_game_is_remote (self));
  g_return_if_fail (authority == NULL || CHESS_IS_AUTHORITY (authority));

  if (self->authority == authority)
    return;

  chess_game_end_turn (self);
  g_set_object (&self->authority, authority);
  self->paused = authority == NULL;
  self->clock_held = TRUE;
  self->offer = CHESS_ACTION_NONE;
  chess_game_begin_turn (self);
  g_object_notify (G_OBJECT (self), "authority");
  chess_game_emit (self, self->paused ? CHESS_GAME_PAUSED : CHESS_GAME_RESUMED);
}

ChessAuthority *
chess_game_get_authority (ChessGame *self)
{
  return self->authority;
}

void
chess_game_follow (ChessGame *self, const ChessRuling *ruling)
{
  ChessRecord *record = self->record;
  ChessGameEvent event;
  gboolean alike = starts_alike (record->history, ruling->history);
  int shared = alike ? chess_history_count_shared (record->history, ruling->history) : 0;

  g_return_if_fail (chess_game_is_remote (self) && self->authority != NULL);

  event = alike ? classify_ruling (self, ruling, shared) : CHESS_GAME_TAKEN_BACK;

  chess_game_end_turn (self);
  chess_record_truncate (record, shared);
  if (!alike)
    {
      chess_history_free (record->history);
      record->history = chess_history_new (chess_history_get_position (ruling->history, 0));
    }
  memcpy (record->remaining, ruling->remaining, sizeof record->remaining);
  for (int ply = shared; ply < chess_history_get_length (ruling->history); ply++)
    {
      /* The ruling's clocks tell only of its last move. */
      if (ply > shared)
        g_array_index (record->times, gint64, ply - 1) = CHESS_RECORD_UNKNOWN_TIME;
      chess_record_push (record, chess_history_get_move (ruling->history, ply));
    }
  record->outcome = ruling->outcome;
  self->offer = ruling->offer;
  self->offer_from = ruling->offer_from;
  self->help_allowed = ruling->help_allowed;
  self->clock_held = !ruling->clock_running;
  chess_game_begin_turn (self);
  chess_game_emit (self, event);
}

gboolean
chess_game_allows_help (ChessGame *self)
{
  return !chess_game_is_remote (self) || self->help_allowed || chess_game_is_over (self);
}

void
chess_game_set_notice (ChessGame *self, const char *notice)
{
  g_return_if_fail (CHESS_IS_GAME (self));

  if (g_strcmp0 (self->notice, notice) == 0)
    return;

  g_free (self->notice);
  self->notice = g_strdup (notice);
  g_object_notify (G_OBJECT (self), "notice");
  chess_game_emit (self, CHESS_GAME_NOTICED);
}

const char *
chess_game_get_notice (ChessGame *self)
{
  return self->notice;
}
