/* What game.c shares with the code that changes a game: the local authority and game-remote.c. */

#pragma once

#include "game/game.h"

G_BEGIN_DECLS

#define CHESS_GAME_N_STATES 5

struct _ChessGame
{
  GObject parent_instance;

  ChessRecord *record;
  ChessPlayer *players[CHESS_N_COLORS];
  ChessAuthority *authority; /* NULL for a remote game with no connection */

  ChessAction offer;
  ChessColor offer_from;
  char *failure;
  gboolean paused;

  char *notice;
  gboolean help_allowed;
  gboolean clock_held;

  ChessTimeFunc now;
  gint64 read_at; /* when the running clock was last read, in milliseconds */
  guint tick_id;  /* set while a clock runs */

  guint notified[CHESS_GAME_N_STATES]; /* the properties that follow from the rest, as last told */
};

/* Notifies the properties that have changed, and then emits "changed". */
void chess_game_emit (ChessGame *self, ChessGameEvent event);

/* Start and stop the clock and the player of the side to move. */
void chess_game_begin_turn (ChessGame *self);
void chess_game_end_turn (ChessGame *self);

void chess_game_end (ChessGame *self, ChessOutcome outcome);
void chess_game_take_back (ChessGame *self, int length);
void chess_game_set_offer (ChessGame *self, ChessAction offer, ChessColor from);

G_END_DECLS
