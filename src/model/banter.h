/* When a built-in opponent speaks. It says only what is true of the game, and seldom. */

#pragma once

#include "game/game.h"
#include "words/voices.h"

G_BEGIN_DECLS

/* What has been said in one game. All zero at first. */
typedef struct
{
  int quiet_until; /* a ply */
  struct
  {
    int count;
    int quiet_until;
  } cues[CHESS_N_CUES];
} ChessBanter;

/* What the opponent of the one person in @record has to speak of after @event, which is then
 * counted as said. A game that is taken up before its first move gets the greeting. */
ChessCue chess_banter_follow (ChessBanter *self, const ChessRecord *record, ChessGameEvent event);

G_END_DECLS
