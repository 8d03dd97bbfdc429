/* What game.c, which referees a game, shares with game-remote.c, which follows a server's. */

#pragma once

#include "game/game.h"

G_BEGIN_DECLS

struct _ChessGame
{
  GObject parent_instance;

  ChessRecord *record;
  ChessPlayer *players[CHESS_N_COLORS];
  ChessPlayer *server; /* the one of them that relays, if either does */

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
};

void chess_game_emit (ChessGame *self, ChessGameEvent event);

/* Start and stop the clock and the player of the side to move. */
void chess_game_begin_turn (ChessGame *self);
void chess_game_end_turn (ChessGame *self);

G_END_DECLS
