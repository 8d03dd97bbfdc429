#include "model/fair-play.h"

#include <glib/gi18n.h>

#include "store/game-rows.h"

/* How many more moves are allowed for, in a game that is out of sight. */
#define PLIES_TO_COME 160

/* Many games pass through a position this early, so only the position itself is kept from help. */
#define COMMON_PLIES 10

typedef struct
{
  guint64 hash;
  gboolean common;
} Position;

G_DEFINE_QUARK (chess_coach_error, chess_coach_error)

gboolean
chess_refuse_help (ChessCoachError code, GError **error)
{
  g_set_error_literal (
      error, CHESS_COACH_ERROR, (int) code,
      code == CHESS_COACH_ERROR_BANNED
          ? _ ("Lichess allows no help during a game, so the coach and the engines are off until yours ends.")
          : _ ("The coach cannot help until this game ends."));
  return FALSE;
}

static void
add_game (ChessFairPlay *self, const ChessRecord *record)
{
  int length = chess_history_get_length (record->history);
  gint64 milliseconds =
      2 * record->control.base + (length + PLIES_TO_COME) * record->control.increment;
  Position position = { chess_setup_hash (&chess_history_get_current (record->history)->setup),
                        length < COMMON_PLIES };

  if (record->control.base > 0 && record->started <= g_get_real_time () / G_USEC_PER_SEC)
    self->live_until = MAX (self->live_until, record->started + milliseconds / 1000);
  if (length > 0)
    g_array_append_val (self->positions, position);
}

ChessFairPlay *
chess_fair_play_read (sqlite3 *db, GError **error)
{
  g_autoptr (ChessFairPlay) self = g_memdup2 (
      &(ChessFairPlay){ 0, g_array_new (FALSE, FALSE, sizeof (Position)) }, sizeof *self);
  GError *failure = NULL;
  g_autoptr (sqlite3_stmt) row =
      chess_db_query (db, &failure,
                      "SELECT " CHESS_GAME_COLUMNS
                      " FROM games WHERE id BETWEEN 'lichess:' AND 'lichess;' AND ending = 'none'",
                      "");

  while (chess_db_next (row, &failure))
    {
      g_autoptr (ChessRecord) record = chess_db_read_game (row);

      if (record != NULL)
        add_game (self, record);
    }
  return chess_db_propagate (failure, error) ? g_steal_pointer (&self) : NULL;
}

void
chess_fair_play_free (ChessFairPlay *self)
{
  g_array_unref (self->positions);
  g_free (self);
}

gboolean
chess_fair_play_is_live (const ChessFairPlay *self)
{
  return self != NULL && g_get_real_time () / G_USEC_PER_SEC < self->live_until;
}

gboolean
chess_fair_play_check (const ChessFairPlay *self, const ChessHistory *history, GError **error)
{
  int length = chess_history_get_length (history);

  if (chess_fair_play_is_live (self))
    return chess_refuse_help (CHESS_COACH_ERROR_BANNED, error);

  for (guint i = 0; self != NULL && i < self->positions->len; i++)
    {
      Position position = g_array_index (self->positions, Position, i);

      for (int ply = position.common ? length : 0; ply <= length; ply++)
        if (chess_setup_hash (&chess_history_get_position (history, ply)->setup) == position.hash)
          return chess_refuse_help (CHESS_COACH_ERROR_GAME_RUNNING, error);
    }
  return TRUE;
}
