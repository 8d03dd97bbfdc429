/* A "gameState" message, read into our own terms. */

#pragma once

#include "game/game.h"
#include "lichess/fields.h"

G_BEGIN_DECLS

typedef struct
{
  ChessHistory *history;
  gint64 remaining[CHESS_N_COLORS];
  gint64 read_at;       /* monotonic */
  gint64 time_to_start; /* milliseconds left for a first move; -1 if there is no limit */
  ChessOutcome outcome;
  ChessAction offers[CHESS_N_COLORS];
} ChessLichessState;

/* NULL unless there is a list of moves that can be played from @start. */
ChessLichessState *chess_lichess_state_new (JsonNode *message, const ChessPosition *start);
void chess_lichess_state_free (ChessLichessState *self);

/* Ends a game that is known to be over, whatever @status says. @winner may be "". */
void chess_lichess_state_conclude (ChessLichessState *self, const char *status, const char *winner);

/* The state as it stands now. The ruling borrows the history, and of two offers it has the
 * opponent's. */
ChessRuling
chess_lichess_state_rule (const ChessLichessState *self, ChessColor user, gboolean live);

G_END_DECLS
