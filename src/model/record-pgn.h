/* A game of ours as PGN, with its notes. @learner_name, which may be NULL, is given to the one
 * nameless person who played at this computer. */

#pragma once

#include "game/record.h"
#include "pgn/game.h"

G_BEGIN_DECLS

ChessPgnGame *chess_record_to_pgn (const ChessRecord *record, const char *learner_name);

/* The same game as text. */
char *chess_record_write_pgn (const ChessRecord *record, const char *learner_name);

G_END_DECLS
