/* What each built-in opponent says, in its own voice. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What an opponent has to speak of, from its own side of the board. */
typedef enum
{
  CHESS_CUE_NONE = -1,
  CHESS_CUE_GREETING,
  CHESS_CUE_LOST_PIECE,
  CHESS_CUE_THREAT,
  CHESS_CUE_LOST_GAME,
  CHESS_CUE_WON_GAME,
  CHESS_CUE_DRAW, /* the same from all */
  CHESS_N_CUES,
} ChessCue;

/* Translated. @opponent is an id of chess_opponents, and @cue is not CHESS_CUE_NONE. */
const char *chess_voice_get_line (const char *opponent, ChessCue cue);

G_END_DECLS
