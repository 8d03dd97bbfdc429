/* A game that a server runs: its rulings, whether it allows help, and its notice. */

#include <string.h>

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

void
chess_game_follow (ChessGame *self, const ChessRuling *ruling)
{
  ChessRecord *record = self->record;
  ChessGameEvent event;
  int shared;

  g_return_if_fail (self->server != NULL);

  shared = chess_history_count_shared (record->history, ruling->history);
  event = classify_ruling (self, ruling, shared);

  chess_game_end_turn (self);
  chess_record_truncate (record, shared);
  memcpy (record->remaining, ruling->remaining, sizeof record->remaining);
  for (int ply = shared; ply < chess_history_get_length (ruling->history); ply++)
    chess_record_push (record, chess_history_get_move (ruling->history, ply));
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
  chess_game_emit (self, CHESS_GAME_NOTICED);
}

const char *
chess_game_get_notice (ChessGame *self)
{
  return self->notice;
}
