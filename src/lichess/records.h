/* Lichess games as records. */

#pragma once

#include "game/record.h"
#include "lichess/fields.h"

G_BEGIN_DECLS

/* A record with no moves, from a "gameFull" message. */
ChessRecord *chess_lichess_record_new (JsonNode *message,
                                       const ChessPosition *start,
                                       ChessTimeControl control,
                                       ChessColor user);

/* The id becomes "lichess:GAME_ID:LEARNER". */
void chess_lichess_record_set_id (ChessRecord *record, const char *game_id, const char *learner);

/* The game's id in such a record's id, or NULL if it is not one of @learner's. */
char *chess_lichess_dup_game_id (const char *record_id, const char *learner);

G_END_DECLS
