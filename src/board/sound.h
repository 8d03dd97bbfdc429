/* Quiet sounds. Nothing is loaded until one plays, and the main loop does not wait for that. */

#pragma once

#include <glib.h>

#include "core/setup.h"

G_BEGIN_DECLS

typedef enum
{
  CHESS_SOUND_MOVE,
  CHESS_SOUND_CAPTURE,
  CHESS_SOUND_CHECK,
  CHESS_SOUND_REFUSE,
  CHESS_SOUND_END,
  CHESS_SOUND_SUCCESS,
  CHESS_N_SOUNDS,
} ChessSound;

/* Does nothing when the appearance's "sounds" is off or GTK has no media backend. */
void chess_sound_play (ChessSound sound);

/* Check, capture or move. @move must be legal in @setup, the set-up before it. */
ChessSound chess_sound_for_move (const ChessSetup *setup, ChessMove move);

G_END_DECLS
