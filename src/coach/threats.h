/* What the side to move should beware of. */

#pragma once

#include "coach/advice.h"
#include "core/position.h"

/* Names a check, a threat of mate, fork or promotion, and the pieces that are attacked and
 * unguarded or attacked by something worth less; or says that there is none. Needs no search, so
 * the main loop may call it. */
ChessAdvice chess_threats_find (const ChessPosition *position);
