/* How many puzzles of each kind have been found, and which are still wanted. */

#pragma once

#include "puzzle/puzzle.h"

typedef struct
{
  guint total;
  guint counts[CHESS_N_SKILLS][2]; /* on full boards, and with few men */
} Quota;

void quota_add (Quota *self, const ChessPuzzle *puzzle);

/* Whether there is room for one more on @skill with a board like @setup. */
bool quota_has_room (const Quota *self, ChessSkill skill, const ChessSetup *setup);

/* Whether @puzzle is hard, has a rare theme, or has none that is plentiful. */
bool quota_wants (const Quota *self, const ChessPuzzle *puzzle);
