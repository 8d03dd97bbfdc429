/* What the unfinished Lichess games on this computer forbid. It is read from the store, so it holds
 * after a restart and with no connection. */

#pragma once

#include "core/history.h"
#include "store/database.h"

G_BEGIN_DECLS

#define CHESS_COACH_ERROR (chess_coach_error_quark ())

typedef enum
{
  CHESS_COACH_ERROR_BANNED,
  CHESS_COACH_ERROR_GAME_RUNNING, /* against someone who has not agreed to help */
  CHESS_COACH_ERROR_NO_MOVE,
} ChessCoachError;

GQuark chess_coach_error_quark (void);

/* Sets @error to one of the first two, and returns FALSE. */
gboolean chess_refuse_help (ChessCoachError code, GError **error);

typedef struct
{
  gint64 live_until; /* Unix time: when every game with a clock must have ended */
  GArray *positions; /* those that the games have reached */
} ChessFairPlay;

/* For every learner. */
ChessFairPlay *chess_fair_play_read (sqlite3 *db, GError **error);
void chess_fair_play_free (ChessFairPlay *self);

/* Both take a NULL @self, which forbids nothing. */
gboolean chess_fair_play_is_live (const ChessFairPlay *self);

/* Refuses all help while a game with a clock may be running, and otherwise help with a @history
 * that leads to or through the position of a running game. */
gboolean
chess_fair_play_check (const ChessFairPlay *self, const ChessHistory *history, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChessFairPlay, chess_fair_play_free)

G_END_DECLS
