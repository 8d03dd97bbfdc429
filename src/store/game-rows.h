/* A game as a row of the database. */

#pragma once

#include "game/record.h"
#include "store/database.h"

G_BEGIN_DECLS

#define CHESS_GAME_COLUMNS                                                                         \
  "id, started, white, white_name, black, black_name, fen, chess960, moves, times, base,"          \
  " increment, white_time, black_time, result, ending"

/* Makes it the game that @learner saved last. */
gboolean
chess_db_write_game (sqlite3 *db, const char *learner, const ChessRecord *record, GError **error);

/* The CHESS_GAME_COLUMNS of @learner's games, the last saved first. */
sqlite3_stmt *chess_db_query_games (sqlite3 *db, const char *learner, GError **error);

/* Reads a row of CHESS_GAME_COLUMNS. NULL if it makes no sense. */
ChessRecord *chess_db_read_game (sqlite3_stmt *row);

G_END_DECLS
